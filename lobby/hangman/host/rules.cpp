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
  const auto with_clues =
      std::ranges::count_if(words, [](const Word& word) { return !word.clue.empty(); });
  has_clues = with_clues * 2 >= std::ssize(words);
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

std::size_t Selection::size() const {
  std::size_t count = 0;
  for (const NamedList* list : lists) {
    count += list->words.size();
  }
  return count;
}

std::optional<Selection> find_selection(const Rules& rules, std::string_view name) {
  if (const NamedList* list = find_list(rules, name)) {
    return Selection{*list};
  }
  Selection mix{mix_name, {}};
  for (const NamedList& list : rules.lists) {
    if (list.has_clues) {
      mix.lists.push_back(&list);
    }
  }
  const bool differs_from_default = !mix.lists.empty() && mix.lists.back() != &rules.lists.front();
  return differs_from_default && text::lower(name) == mix_name ? std::optional{mix} : std::nullopt;
}

Selection select_words(const Rules& rules, std::string_view name) {
  std::optional<Selection> found = name.empty() ? std::nullopt : find_selection(rules, name);
  if (!found && rules.default_is_built_in) {
    found = find_selection(rules, mix_name);
  }
  return found.value_or(Selection{rules.lists.front()});
}

std::vector<OfferedList> offered_lists(const Rules& rules) {
  std::vector<OfferedList> offers;
  if (const auto mix = find_selection(rules, mix_name);
      mix && find_list(rules, mix_name) == nullptr) {
    offers.push_back({std::string{mix->name}, mix->size()});
  }
  for (const NamedList& list : rules.lists) {
    if (offers.size() < most_lists_offered) {
      offers.push_back({list.name, list.words.size(), !list.has_clues,
                        rules.default_is_built_in && &list == &rules.lists.front()});
    }
  }
  return offers;
}

std::string name_the_lists(const std::vector<OfferedList>& lists, std::string before,
                           std::size_t max_bytes) {
  constexpr std::string_view more = ", ...";
  std::string_view separator;
  for (const OfferedList& list : lists) {
    if (before.size() + separator.size() + list.name.size() + more.size() > max_bytes) {
      return before.append(more);
    }
    before.append(std::exchange(separator, ", ")).append(list.name);
  }
  return before;
}

}  // namespace hangman
