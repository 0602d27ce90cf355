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
     {"clues", &RoomState::clues_left},
     {"won", &RoomState::won},
     {"lost", &RoomState::lost},
     {"misses", &RoomState::max_misses}});

constexpr auto clock_fields =
    std::to_array<std::pair<std::string_view, RoomState::TimeLeft RoomState::*>>(
        {{"turn_ms", &RoomState::turn_clock},
         {"room_ms", &RoomState::room_clock},
         {"idle_ms", &RoomState::idle_clock},
         {"skip_ms", &RoomState::skip_clock},
         {"grace_ms", &RoomState::grace_clock}});

// Each mark follows the `@seat`, `@list` or `@played` that it is true of.
constexpr auto member_marks =
    std::to_array<std::pair<std::string_view, bool Member::*>>({{"@bot", &Member::is_bot},
                                                                {"@typing", &Member::is_typing},
                                                                {"@solving", &Member::is_solving},
                                                                {"@awaited", &Member::is_awaited}});
constexpr auto list_marks = std::to_array<std::pair<std::string_view, bool OfferedList::*>>(
    {{"@noclues", &OfferedList::lacks_clues}, {"@builtin", &OfferedList::is_built_in}});
constexpr auto word_marks = std::to_array<std::pair<std::string_view, bool PlayedWord::*>>(
    {{"@unaided", &PlayedWord::is_unaided}});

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

void add_marks(const auto& marks, const auto& thing, std::vector<std::string>& messages) {
  for (const auto& [mark, field] : marks) {
    if (thing.*field) {
      messages.emplace_back(mark);
    }
  }
}

/// If `kind` is one of the `marks`, it is true of the last of the `things`.
void read_mark(const auto& marks, std::string_view kind, auto& things) {
  for (const auto& [mark, field] : marks) {
    if (mark == kind && !things.empty()) {
      things.back().*field = true;
    }
  }
}

template <typename Number = int>
Number take_number(std::string_view& text) {
  return text::to_number<Number>(text::take_until(text, ' ')).value_or(0);
}

void describe_round(const Round& round, std::vector<std::string>& messages) {
  messages.push_back(fmt::format("@round {}", round.number));
  if (round.length != words_in_a_round) {
    messages.push_back(fmt::format("@length {}", round.length));
  }
  if (const std::optional<Score>& best = round.best) {
    messages.push_back(fmt::format("@best {} {} {}", best->words, best->found, best->unaided));
  }
  for (const PlayedWord& word : round.words) {
    messages.push_back(fmt::format("@played {} {} {}", name_in(outcome_names, word.outcome),
                                   word.misses, word.spelling));
    add_marks(word_marks, word, messages);
  }
  for (const Contribution& player : round.players) {
    messages.push_back(fmt::format("@brought {} {} {} {}", player.letters_found,
                                   player.words_solved, player.words_set, player.name));
  }
}

void read_part_of_round(std::string_view kind, std::string_view rest, Round& round) {
  read_mark(word_marks, kind, round.words);
  if (kind == "@length") {
    round.length = std::clamp(take_number<std::size_t>(rest), std::size_t{1}, words_in_a_round);
  } else if (kind == "@best") {
    Score& best = round.best.emplace();
    best.words = take_number(rest);
    best.found = take_number(rest);
    best.unaided = take_number(rest);
  } else if (kind == "@played" && !round.is_over()) {
    PlayedWord& word = round.words.emplace_back();
    read_name(outcome_names, text::take_until(rest, ' '), word.outcome);
    word.misses = take_number(rest);
    word.spelling = rest;
  } else if (kind == "@brought" && round.players.size() < most_members) {
    Contribution& player = round.players.emplace_back();
    player.letters_found = take_number(rest);
    player.words_solved = take_number(rest);
    player.words_set = take_number(rest);
    player.name = rest;
  }
}

}  // namespace

const Member* RoomState::member(int number) const {
  const auto found = std::ranges::find(members, number, &Member::number);
  return found == members.end() ? nullptr : &*found;
}

std::vector<std::string> describe(const RoomState& state) {
  std::vector<std::string> messages;
  if (!state.lists.empty()) {
    messages.emplace_back("@lists");
  }
  for (const OfferedList& list : state.lists) {
    messages.push_back(fmt::format("@list {} {}", list.size, list.name));
    add_marks(list_marks, list, messages);
  }
  if (state.round) {
    describe_round(*state.round, messages);
  }
  for (const Member& member : state.members) {
    messages.push_back(fmt::format("@seat {} {} {}", member.number,
                                   name_in(role_names, member.role), member.name));
    add_marks(member_marks, member, messages);
  }
  if (!state.source.empty()) {
    messages.push_back("@from " + state.source);
  }
  if (!state.topic.empty()) {
    messages.push_back("@topic " + state.topic);
  }
  if (!state.clue.empty()) {
    messages.push_back("@clue " + state.clue);
  }
  if (state.next_level) {
    messages.push_back(fmt::format("@next {}", name_of(*state.next_level)));
  }
  if (state.is_open) {
    messages.emplace_back("@open");
  }
  for (const std::string& spelling : state.wrong_solutions) {
    messages.push_back("@tried " + spelling);
  }
  if (!state.revealed_word.empty()) {
    messages.push_back("@word " + state.revealed_word);
  }
  std::string last =
      fmt::format("@room phase={} outcome={} lasts={:d} list={} level={}",
                  name_in(phase_names, state.phase), name_in(outcome_names, state.outcome),
                  state.has_more_words, state.list, name_of(state.level));
  for (const auto& [key, field] : number_fields) {
    last += fmt::format(" {}={}", key, state.*field);
  }
  for (const auto& [key, field] : clock_fields) {
    if (const RoomState::TimeLeft& left = state.*field) {
      last += fmt::format(" {}={}", key, left->count());
    }
  }
  messages.push_back(last + (state.has_clue ? "" : " clue=0"));
  return messages;
}

std::optional<RoomState> RoomStateReader::take(std::string_view message) {
  const std::string_view kind = text::take_until(message, ' ');
  if (kind != "@room") {
    take_part(kind, message);
    return std::nullopt;
  }
  while (!message.empty()) {
    std::string_view value = text::take_until(message, ' ');
    const std::string_view key = text::take_until(value, '=');
    take_field(key, value);
  }
  draft_.max_misses = std::clamp(draft_.max_misses, 1, most_misses);
  if (!draft_.has_more_words) {  // a plain client has come, and the room has no rounds any more
    draft_.round.reset();
  } else if (draft_.round) {
    draft_.round->level = draft_.level;
  }
  RoomState state = std::exchange(draft_, {});
  draft_.round = state.round;
  draft_.lists = state.lists;
  return state;
}

// Each list has its limit, so that a server cannot fill a client's memory.
void RoomStateReader::take_part(std::string_view kind, std::string_view rest) {
  std::vector<Member>& members = draft_.members;
  read_mark(member_marks, kind, members);
  read_mark(list_marks, kind, draft_.lists);
  if (kind == "@seat" && members.size() < most_members) {
    Member& member = members.emplace_back();
    member.number = take_number(rest);
    read_name(role_names, text::take_until(rest, ' '), member.role);
    member.name = rest;
  } else if (kind == "@from") {
    draft_.source = rest;
  } else if (kind == "@topic") {
    draft_.topic = rest;
  } else if (kind == "@next") {
    draft_.next_level = level_called(rest);
  } else if (kind == "@open") {
    draft_.is_open = true;
  } else if (kind == "@clue") {
    draft_.clue = rest;
  } else if (kind == "@word") {
    draft_.revealed_word = rest;
  } else if (kind == "@tried" && std::ssize(draft_.wrong_solutions) < most_misses) {
    draft_.wrong_solutions.emplace_back(rest);
  } else if (kind == "@lists") {
    draft_.lists.clear();
  } else if (kind == "@list" && draft_.lists.size() < most_lists_offered) {
    const auto size = take_number<std::size_t>(rest);
    draft_.lists.push_back({std::string{rest}, size});
  } else if (kind == "@round") {
    draft_.round = Round{take_number(rest)};
  } else if (draft_.round) {
    read_part_of_round(kind, rest, *draft_.round);
  }
}

void RoomStateReader::take_field(std::string_view key, std::string_view value) {
  const int number = text::to_number<int>(value).value_or(0);
  if (key == "phase") {
    read_name(phase_names, value, draft_.phase);
  } else if (key == "outcome") {
    read_name(outcome_names, value, draft_.outcome);
  } else if (key == "lasts") {
    draft_.has_more_words = number != 0;
  } else if (key == "clue") {
    draft_.has_clue = number != 0;
  } else if (key == "list") {
    draft_.list = value;
  } else if (key == "level") {
    draft_.level = level_called(value).value_or(draft_.level);
  }
  for (const auto& [name, field] : number_fields) {
    draft_.*field = name == key ? number : draft_.*field;
  }
  for (const auto& [name, field] : clock_fields) {
    draft_.*field = name == key ? std::chrono::milliseconds{number} : draft_.*field;
  }
}

}  // namespace hangman
