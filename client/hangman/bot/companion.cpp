#include "client/hangman/bot/companion.hpp"

#include <utility>

namespace hangman {
namespace {

/// The bot pauses before each guess, so that a person can follow its turns.
constexpr std::chrono::milliseconds thinking_time{700};

}  // namespace

Companion::Companion(const client::ConnectionFactory& connect, const std::string& room,
                     std::function<void(const std::string&)> failed)
    : connection_{connect(dialogue_, [this] { react(); })}, failed_{std::move(failed)} {
  dialogue_.start({.two_players = true,
                   .extended = true,
                   .room = room,
                   .name = "Bot",
                   .stay = true,
                   .is_bot = true});
}

void Companion::react() {
  dialogue_.take_updates();
  // A bot that is queued has no part to play: its caller has found a partner, or has gone.
  if (dialogue_.ended() || dialogue_.queued()) {
    thinking_.cancel();
    connection_.reset();
    if (dialogue_.failure() && !dialogue_.game_begun()) {
      failed_(*dialogue_.failure());
    }
    return;
  }
  if (should_bot_get_ready(dialogue_)) {
    dialogue_.command(request::ready);
    connection_->flush();
  } else if (!dialogue_.wants_guess()) {
    thinking_.cancel();
  } else if (!thinking_.is_running()) {
    thinking_.start(thinking_time, [this] {
      if (const auto letter = bot_.choose(*dialogue_.board())) {
        dialogue_.guess({&*letter, 1});
        connection_->flush();
      }
    });
  }
}

}  // namespace hangman
