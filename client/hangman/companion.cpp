#include "client/hangman/companion.hpp"

#include <algorithm>
#include <utility>

namespace hangman {
namespace {

/// So that a person can follow its turns.
constexpr std::chrono::milliseconds thinking_time{700};

}  // namespace

Companion::Companion(const client::ConnectionFactory& connect, const std::string& room,
                     std::function<void(const std::string&)> failed)
    : connection_{connect(dialogue_, [this] { react(); })}, failed_{std::move(failed)} {
  dialogue_.start(
      {.two_players = true, .extended = true, .room = room, .name = "Bot", .stay = true});
}

bool Companion::is_someone_ready() const {
  return std::ranges::any_of(dialogue_.room()->members, [](const Member& member) {
    return member.role == Role::ready || member.role == Role::setting;
  });
}

void Companion::react() {
  dialogue_.take_updates();
  if (dialogue_.ended() || dialogue_.queued()) {  // if it has to wait, a person came first
    thinking_.cancel();
    connection_.reset();
    if (dialogue_.failure() && !dialogue_.game_begun()) {
      failed_(*dialogue_.failure());
    }
    return;
  }
  // It never starts the countdown: the next word comes when a person wants it.
  if (dialogue_.may_join_in() || (dialogue_.asks_to_play_again() && is_someone_ready())) {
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
