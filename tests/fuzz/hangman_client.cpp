#include "client/hangman/bot/bot.hpp"
#include "client/hangman/dialogue/dialogue.hpp"
#include "client/hangman/screen/gallows.hpp"
#include "client/hangman/summary.hpp"
#include "tests/fuzz/fuzz.hpp"

void fuzz(std::string_view input) {
  hangman::Bot bot{{{"green"}}};
  hangman::Dialogue dialogue;
  if (input.size() % 5 == 0) {
    dialogue.look();
  }
  dialogue.start(
      {.two_players = input.size() % 2 == 0, .extended = input.size() % 4 < 2, .stay = true});
  if (input.size() % 8 < 4) {
    dialogue.trace();
  }
  for (const char byte : input) {
    dialogue.receive({&byte, 1});
    for (const hangman::Update& update : dialogue.take_updates()) {
      if (const auto* room = std::get_if<hangman::RoomState>(&update);
          room != nullptr && room->round) {
        require(hangman::Summary{*room->round}.words.size() == room->round->words.size());
      }
    }
    if (hangman::should_bot_get_ready(dialogue)) {
      require(!dialogue.command(hangman::request::ready));
    }
    if (dialogue.wants_guess() && input.size() % 3 == 0) {
      dialogue.command(hangman::request::solve, "green");
    }
    if (const auto letter = dialogue.wants_guess() ? bot.choose(*dialogue.board()) : std::nullopt) {
      require(!dialogue.guess({&*letter, 1}));
      hangman::gallows(static_cast<int>(dialogue.board()->misses.size()), dialogue.max_misses());
    }
  }
  dialogue.server_closed();
  require(dialogue.failure() || dialogue.outcome() != hangman::Outcome::undecided ||
          dialogue.is_between_words());
}
