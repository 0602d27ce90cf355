#include "lobby/numlock/host/game.hpp"
#include "tests/fuzz/fuzzed_lobby.hpp"

void fuzz(std::string_view input) {
  FuzzedLobby fuzzed{[](std::string_view reply) {
    bool good = reply.ends_with('\n');
    while (!reply.empty()) {
      std::string_view line = text::take_until(reply, '\n');
      good = good && text::is_plain(text::take_until(line, '\t')) && text::is_plain(line);
    }
    return good;
  }};
  numlock::Game game{
      fuzzed.lobby, {numlock::Dialect::report, 20}, {}, [](const std::string& content) {
        require(std::holds_alternative<numlock::HighScores>(numlock::parse_score_file(content)));
        return std::nullopt;
      }};
  fuzzed.play(game, input);
}
