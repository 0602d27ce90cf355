#include "lobby/hangman/host/rules.hpp"

#include <algorithm>
#include <utility>

#include "lobby/text/text.hpp"

namespace hangman {

NamedList::NamedList(std::string its_name, WordList its_words)
    : name{std::move(its_name)}, words{std::move(its_words)} {
  for (std::size_t place = 0; place < words.size(); ++place) {
    if (is_a_to_z(words[place].spelling)) {
      a_to_z.push_back(place);
    }
  }
}

const NamedList* find_list(const Rules& rules, std::string_view name) {
  if (name.empty()) {
    return &rules.lists.front();
  }
  const std::string wanted = text::lower(name);
  const auto list = std::find_if(rules.lists.begin(), rules.lists.end(),
                                 [&wanted](const NamedList& each) { return each.name == wanted; });
  return list == rules.lists.end() ? nullptr : &*list;
}

std::string lists_on_offer(const Rules& rules, std::string before, std::size_t max_bytes) {
  constexpr std::string_view more = ", ...";
  std::string_view separator;
  for (const NamedList& list : rules.lists) {
    if (before.size() + separator.size() + list.name.size() + more.size() > max_bytes) {
      return before.append(more);
    }
    before.append(std::exchange(separator, ", ")).append(list.name);
  }
  return before;
}

}  // namespace hangman
