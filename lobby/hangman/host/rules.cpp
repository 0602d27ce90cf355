#include "lobby/hangman/host/rules.hpp"

#include <algorithm>

#include "lobby/text/text.hpp"

namespace hangman {

const NamedList* find_list(const Rules& rules, std::string_view name) {
  if (name.empty()) {
    return &rules.lists.front();
  }
  const std::string wanted = text::lower(name);
  const auto list = std::find_if(rules.lists.begin(), rules.lists.end(),
                                 [&wanted](const NamedList& each) { return each.name == wanted; });
  return list == rules.lists.end() ? nullptr : &*list;
}

Round draw_word(const Rules& rules, const NamedList& list, lobby::Random& random) {
  return {list.words[random.below(list.words.size())], rules.max_misses};
}

}  // namespace hangman
