#include "lobby/hangman/host/game.hpp"
#include "tests/fuzz/fuzzed_lobby.hpp"
#include "tests/support/hangman_bytes.hpp"

void fuzz(std::string_view input) {
  FuzzedLobby fuzzed{[](std::string_view packet) {
    const std::string shown = test::readable(std::string{packet});
    return shown != packet && text::is_plain(shown);
  }};
  hangman::Rules rules;
  rules.lists = {{"default", {{"green", "A colour"}, {"é-b a"}}},
                 {"accents", {{"niño", "A child"}}}};
  rules.default_is_built_in = true;
  hangman::Game game{fuzzed.lobby, std::make_shared<hangman::Rules>(rules)};
  fuzzed.play(game, input);
}
