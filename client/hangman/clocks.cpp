#include "client/hangman/clocks.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hangman {
namespace {
constexpr std::chrono::seconds shown_from{30};
}  // namespace

std::string Clocks::Reading::text() const { return fmt::format("{} in {} s", event, left.count()); }

void Clocks::set(const RoomState& room) {
  running_.clear();
  const auto add = [this](RoomState::TimeLeft left, const std::string& event) {
    if (left) {
      running_.emplace_back(event, Clock::now() + *left);
    }
  };
  if (const Member* guesser = room.member(room.turn)) {
    add(room.turn_clock, room.turn == room.you ? "Your turn ends" : guesser->name + "'s turn ends");
  }
  const bool is_alone = std::ranges::all_of(room.members, [&room](const Member& member) {
    return member.number == room.you || member.role == Role::away;
  });
  const char* after_a_break = is_alone ? "The wait for your partner ends" : "The next word starts";
  add(room.room_clock, room.phase == RoomState::Phase::playing ? "This word ends" : after_a_break);
  add(room.idle_clock,
      room.phase == RoomState::Phase::waiting ? "The wait ends" : "You lose your seat");
  skip_from_ = room.skip_clock ? std::optional{Clock::now() + *room.skip_clock} : std::nullopt;
  grace_ends_ = room.grace_clock ? std::optional{Clock::now() + *room.grace_clock} : std::nullopt;
  await_tick();
}

std::string Clocks::skip_warning() const {
  if (!grace_ends_ || Clock::now() < *grace_ends_ - warning_before_a_skip) {
    return "";
  }
  return Clock::now() < *grace_ends_ ? "Are you there? The others can soon skip your turn."
                                     : "The others can now skip your turn.";
}

std::vector<Clocks::Reading> Clocks::readings() const {
  std::vector<Reading> shown;
  for (const auto& [event, due] : running_) {
    const auto left = std::chrono::ceil<std::chrono::seconds>(due - Clock::now());
    if (left.count() > 0 && left <= shown_from) {
      shown.push_back({event, left});
    }
  }
  return shown;
}

void Clocks::await_tick() {
  auto soonest = Clock::duration::max();
  const Clock::time_point now = Clock::now();
  const Clock::time_point grace_ends = grace_ends_.value_or(now);
  for (const Clock::time_point moment :
       {skip_from_.value_or(now), grace_ends - warning_before_a_skip, grace_ends}) {
    soonest = moment > now ? std::min(soonest, moment - now) : soonest;
  }
  for (const auto& [event, due] : running_) {
    const auto left = due - now;
    if (left.count() > 0) {
      soonest =
          std::min(soonest, left > shown_from ? left - shown_from : left % std::chrono::seconds{1});
    }
  }
  timer_.cancel();
  if (soonest != Clock::duration::max()) {
    timer_.start(soonest, [this] {
      await_tick();
      tick_();
    });
  }
}

}  // namespace hangman
