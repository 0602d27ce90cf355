#include "server/statistics.hpp"

#include <fmt/format.h>

namespace server {

void Statistics::count(const lobby::Event& event) {
  using lobby::Departure;
  if (const auto* ended = std::get_if<lobby::event::GameEnded>(&event)) {
    ++games_[fmt::format("{}.{}.{}", ended->game, ended->mode, ended->outcome)];
  } else if (std::holds_alternative<lobby::event::Refused>(event)) {
    ++refusals_;
  } else if (const auto* left = std::get_if<lobby::event::Left>(&event)) {
    const Departure reason = left->reason;
    if (reason == Departure::refused) {
      ++refusals_;
    } else if (reason == Departure::start_timeout || reason == Departure::partner_timeout ||
               reason == Departure::turn_timeout || reason == Departure::idle_timeout) {
      ++timeouts_;
    }
  }
}

std::string Statistics::status(const lobby::Census& now, std::size_t dropped_log_lines) const {
  std::size_t total = 0;
  std::string by_kind;
  for (const auto& [kind, count] : games_) {
    total += count;
    by_kind += fmt::format(" {}={}", kind, count);
  }
  return fmt::format(
      "status: players={} waiting={} games_ended={}{} refusals={} timeouts={} dropped_log_lines={}",
      now.players, now.waiting, total, by_kind, refusals_, timeouts_, dropped_log_lines);
}

}  // namespace server
