#include "client/hangman/bot/companion.hpp"

#include <utility>

namespace hangman {
namespace {

/// The bot pauses before each move, so that a person can follow its turns.
constexpr std::chrono::milliseconds thinking_time{700};

}  // namespace

Companion::Companion(const client::ConnectionFactory& connect, const std::string& room,
                     std::function<bool()> caller_is_there,
                     std::function<void(const std::string&)> failed)
    : link_{connect,
            {.comes_back = true, .may_try = std::move(caller_is_there)},
            [this] { react(); }},
      failed_{std::move(failed)} {
  link_.start({.two_players = true,
               .extended = true,
               .room = room,
               .name = "Bot",
               .stay = true,
               .is_bot = true});
}

void Companion::leave() {
  has_left_ = true;
  thinking_.cancel();
  link_.leave();
}

void Companion::react() {
  link_.take_updates();
  Dialogue& game = link_.game();
  // A bot that is queued has no part to play: its caller has found a partner, or has gone.
  if (game.ended() || game.queued()) {
    leave();
    if (game.failure() && !game.game_begun()) {
      failed_(*game.failure());
    }
  } else if (!Bot::has_a_move(game) || game.company() == 0) {  // it waits for its caller's return
    thinking_.cancel();
  } else if (!thinking_.is_running()) {
    thinking_.start(thinking_time, [this] {
      bot_.move(link_.game());
      link_.flush();
    });
  }
}

}  // namespace hangman
