#include "server/event_log.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>

#include "lobby/text/text.hpp"

namespace server {
namespace {

using lobby::Departure;
namespace event = lobby::event;

std::string to_string(const lobby::Address& address) {
  std::array<char, INET6_ADDRSTRLEN> buffer{};
  std::string_view written = inet_ntop(AF_INET6, address.data(), buffer.data(), buffer.size());
  if (text::contains(written, ".")) {
    text::consume(written, "::ffff:");
  }
  return std::string{written};
}

std::string_view to_string(Departure reason) {
  switch (reason) {
    case Departure::game_over:
      return "left: game over";
    case Departure::goodbye:
      return "left: quit";
    case Departure::disconnected:
      return "left: disconnected";
    case Departure::not_reading:
      return "dropped: over 64 KiB of replies unread";
    case Departure::refused:
      return "refused";
    case Departure::start_timeout:
      return "timed out (limits.start_timeout_s)";
    case Departure::partner_timeout:
      return "timed out (limits.partner_timeout_s)";
    case Departure::idle_timeout:
      return "timed out while sitting out (limits.partner_timeout_s)";
    case Departure::turn_timeout:
      return "timed out (limits.turn_timeout_s)";
    case Departure::replaced:
      return "left: replaced by a new connection";
    case Departure::displaced:
      return "left: gave way to a player who came back";
    case Departure::shutdown:
      return "left: the server is shutting down";
    case Departure::fault:
      break;
  }
  return "dropped: internal error";
}

struct Describer {
  std::string operator()(const event::Joined& e) const {
    return fmt::format("{}: #{} joined from {}; slots in use: {}", e.game, e.player,
                       to_string(e.address), e.slots_used);
  }
  std::string operator()(const event::Refused& e) const {
    const bool full = e.reason == lobby::Refusal::server_full;
    return fmt::format("{}: refused {}: server-overloaded (limits.{} = {})", e.game,
                       to_string(e.address), full ? "max_clients" : "max_clients_per_address",
                       e.limit);
  }
  std::string operator()(const event::Paired& e) const {
    return fmt::format("{}: paired #{} with #{} {}", e.game, e.first, e.second,
                       e.in_room ? "in a room" : "from the open queue");
  }
  std::string operator()(const event::Seated& e) const {
    return fmt::format("{}: #{} took a seat {}", e.game, e.player,
                       e.is_back ? "back" : "in a room");
  }
  std::string operator()(const event::GameEnded& e) const {
    return fmt::format("{}: {} game of #{} ended: {}", e.game, e.mode, e.player, e.outcome);
  }
  std::string operator()(const event::Left& e) const {
    return fmt::format("{}: #{} {}{}{}", e.game, e.player, to_string(e.reason),
                       e.detail.empty() ? "" : ": ", e.detail);
  }
  std::string operator()(const event::Traced& e) const {
    return fmt::format("{}: #{} {}", e.game, e.player, e.line);
  }
  std::string operator()(const event::Trouble& e) const { return std::string{e.what}; }
};

}  // namespace

LogLevel level_of(const lobby::Event& event) {
  if (const auto* left = std::get_if<event::Left>(&event)) {
    if (left->reason == Departure::game_over) {
      return LogLevel::debug;  // the game's end has its own line
    }
    return left->reason == Departure::fault ? LogLevel::err : LogLevel::info;
  }
  if (std::holds_alternative<event::Traced>(event)) {
    return LogLevel::debug;
  }
  if (std::holds_alternative<event::Trouble>(event)) {
    return LogLevel::err;
  }
  return std::holds_alternative<event::Refused>(event) ? LogLevel::warn : LogLevel::info;
}

std::string describe(const lobby::Event& event) { return std::visit(Describer{}, event); }

}  // namespace server
