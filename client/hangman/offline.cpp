#include "client/hangman/offline.hpp"

#include <memory>
#include <utility>

#include "client/hangman/shipped_lists.hpp"
#include "client/offline/own_lobby.hpp"
#include "config/reader/words/built_in_words.hpp"
#include "config/reader/words/word_file.hpp"
#include "lobby/hangman/host/game.hpp"

namespace hangman {

client::ConnectionFactory connect_offline(WordList words) {
  const auto parse = [](std::string_view name, std::string_view file) {
    return config::parse_word_file(std::string{file}, name, offline_word_lengths).list;
  };
  Rules rules;
  rules.default_is_built_in = words.empty();
  rules.lists.emplace_back(std::string{default_list_name},
                           rules.default_is_built_in
                               ? parse(default_list_name, config::built_in_words)
                               : std::move(words));
  for (const ShippedList& list : shipped_lists()) {
    rules.lists.emplace_back(std::string{list.name}, parse(list.name, list.file));
  }
  return client::connect_to_own_lobby(
      [shared = std::make_shared<const Rules>(std::move(rules))](lobby::Lobby& lobby) {
        return std::make_unique<Game>(lobby, shared);
      });
}

}  // namespace hangman
