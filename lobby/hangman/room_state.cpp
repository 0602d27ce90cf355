#include "lobby/hangman/room_state.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "lobby/text/text.hpp"

namespace hangman {
namespace {

// Each in the order of its enum.
constexpr auto role_names = std::to_array<std::string_view>(
    {"guessing", "watching", "setting", "undecided", "ready", "away"});
constexpr auto phase_names = std::to_array<std::string_view>({"waiting", "playing", "resting"});
constexpr auto outcome_names = std::to_array<std::string_view>({"undecided", "won", "lost"});

constexpr auto number_fields = std::to_array<std::pair<std::string_view, int RoomState::*>>(
    {{"you", &RoomState::you},
     {"turn", &RoomState::turn},
     {"setter", &RoomState::setter},
     {"heard", &RoomState::heard},
     {"won", &RoomState::won},
     {"lost", &RoomState::lost},
     {"misses", &RoomState::max_misses}});

constexpr auto clock_fields =
    std::to_array<std::pair<std::string_view, RoomState::TimeLeft RoomState::*>>(
        {{"turn_ms", &RoomState::turn_clock},
         {"room_ms", &RoomState::room_clock},
         {"idle_ms", &RoomState::idle_clock}});

/// More than any room has, so that a server cannot fill a client's memory.
constexpr std::size_t most_members = 256;

template <typename Enum>
std::string_view name_in(const auto& names, Enum value) {
  return names.at(static_cast<std::size_t>(value));
}

template <typename Enum>
void read_name(const auto& names, std::string_view name, Enum& value) {
  if (const auto* found = std::ranges::find(names, name); found != names.end()) {
    value = static_cast<Enum>(found - names.begin());
  }
}

}  // namespace

const Member* RoomState::member(int number) const {
  const auto found = std::ranges::find(members, number, &Member::number);
  return found == members.end() ? nullptr : &*found;
}

std::vector<std::string> describe(const RoomState& state) {
  std::vector<std::string> messages;
  messages.reserve(state.members.size() + 3);
  for (const Member& member : state.members) {
    messages.push_back(fmt::format("@seat {} {} {}", member.number,
                                   name_in(role_names, member.role), member.name));
  }
  if (!state.clue.empty()) {
    messages.push_back("@clue " + state.clue);
  }
  if (!state.revealed_word.empty()) {
    messages.push_back("@word " + state.revealed_word);
  }
  std::string last =
      fmt::format("@room phase={} outcome={} lasts={:d} list={}", name_in(phase_names, state.phase),
                  name_in(outcome_names, state.outcome), state.lasts, state.list);
  for (const auto& [key, field] : number_fields) {
    last += fmt::format(" {}={}", key, state.*field);
  }
  for (const auto& [key, field] : clock_fields) {
    if (const RoomState::TimeLeft& left = state.*field) {
      last += fmt::format(" {}={}", key, left->count());
    }
  }
  messages.push_back(std::move(last));
  return messages;
}

std::optional<RoomState> RoomStateReader::take(std::string_view message) {
  const std::string_view kind = text::take_until(message, ' ');
  if (kind == "@seat" && draft_.members.size() < most_members) {
    Member& member = draft_.members.emplace_back();
    member.number = text::to_number<int>(text::take_until(message, ' ')).value_or(0);
    read_name(role_names, text::take_until(message, ' '), member.role);
    member.name = message;
  } else if (kind == "@clue") {
    draft_.clue = message;
  } else if (kind == "@word") {
    draft_.revealed_word = message;
  } else if (kind == "@room") {
    while (!message.empty()) {
      std::string_view value = text::take_until(message, ' ');
      const std::string_view key = text::take_until(value, '=');
      take_field(key, value);
    }
    draft_.max_misses = std::clamp(draft_.max_misses, 1, most_misses);
    return std::exchange(draft_, {});
  }
  return std::nullopt;
}

void RoomStateReader::take_field(std::string_view key, std::string_view value) {
  const int number = text::to_number<int>(value).value_or(0);
  if (key == "phase") {
    read_name(phase_names, value, draft_.phase);
  } else if (key == "outcome") {
    read_name(outcome_names, value, draft_.outcome);
  } else if (key == "lasts") {
    draft_.lasts = number != 0;
  } else if (key == "list") {
    draft_.list = value;
  }
  for (const auto& [name, field] : number_fields) {
    draft_.*field = name == key ? number : draft_.*field;
  }
  for (const auto& [name, field] : clock_fields) {
    draft_.*field = name == key ? std::chrono::milliseconds{number} : draft_.*field;
  }
}

}  // namespace hangman
