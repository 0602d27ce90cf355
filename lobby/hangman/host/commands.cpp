#include "lobby/hangman/host/commands.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "lobby/hangman/chat.hpp"
#include "lobby/hangman/host/room.hpp"
#include "lobby/hangman/phrases.hpp"
#include "lobby/lobby.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

/// Whether the seat's player is here, or may soon be again.
bool expects_chat(const lobby::Seat& seat, const Participant& sender) {
  return &seat != sender.seat() &&
         (seat.player != nullptr || seat.awaited_until > sender.lobby().now());
}

std::optional<std::string_view> obstacle_to_chat(Participant& sender, Room& room,
                                                 std::string_view line) {
  if (!sender.latest_rules()->chat) {
    return "the host has turned chat off";
  }
  if (room.is_solo()) {
    return "you are playing alone";
  }
  if (std::ranges::none_of(room.seats(), [&](const lobby::Seat& seat) {
        return expects_chat(seat, sender) && !room.has_stand_in(seat);
      })) {
    return "your partner is not here";
  }
  if (!room.is_lasting()) {
    return "your partner's client is a plain one; --screen or --name would give them chat";
  }
  if (const auto problem = chat_problem(line)) {
    return problem;
  }
  if (!room.chat_of(*sender.seat()).allowance.spend(sender.lobby().now())) {
    return "at most 10 lines in 10 seconds";
  }
  return std::nullopt;
}

void deliver(const std::string& packet, const Participant& sender, Room& room) {
  for (const lobby::Seat& seat : room.seats()) {
    if (expects_chat(seat, sender) && seat.by_key) {
      room.chat_of(seat).mailbox.add(packet, seat.is_linked());
    }
    if (expects_chat(seat, sender) && seat.is_linked()) {
      participant_at(seat)->tell(packet);
    }
  }
}

void chat(Participant& sender, Room& room, std::string_view line) {
  if (const auto obstacle = obstacle_to_chat(sender, room, line)) {
    sender.notify(std::string{phrase::chat_not_sent}.append(*obstacle));
    return;
  }
  const std::string from = fmt::format("<{}> ", sender.seat()->label());
  while (!line.empty()) {  // with a name of many bytes before it, a full line needs two packets
    const std::string_view part = text::first_bytes(line, max_message_bytes - from.size());
    deliver(from + std::string{part}, sender, room);
    line.remove_prefix(part.size());
  }
  std::vector<std::string> absent;
  for (const lobby::Seat& seat : room.seats()) {
    if (expects_chat(seat, sender) && !seat.is_linked() && !room.has_stand_in(seat)) {
      absent.push_back(seat.label());
    }
  }
  if (!absent.empty()) {
    sender.notify(fmt::format("{} will get that line only if the connection comes back",
                              fmt::join(absent, ", ")));
  }
}

void guess(Participant& member, Room& room, std::string_view letter) {
  if (!room.is_playing()) {
    return;
  }
  if (room.turn() != member.seat()) {
    member.tell(phrase::not_your_turn);
  } else if (!room.match().is_new_letter(letter)) {
    member.narrator().guess_rejected();
  } else {
    room.apply(change::Guess{member, letter});
  }
}

void solve(Participant& member, Room& room, std::string_view attempt) {
  if (room.turn() != member.seat()) {
    member.notify("You can solve only on your turn");
  } else if (flaw_of(spelling_of(attempt), {1, longest_word})) {
    member.notify("To solve, give the word: letters, with any spaces, hyphens or apostrophes");
  } else {
    room.apply(change::Guess{member, attempt, true});
  }
}

void hint(Participant& member, Room& room, std::string_view) {
  if (!room.is_playing()) {
    member.notify("There is a clue only while a word is in play");
  } else if (!room.match().has_clue()) {
    member.notify("This word has no clue");
  } else if (const std::string_view shown = room.match().clue(); !shown.empty()) {
    member.notify(std::string{phrase::clue}.append(shown));
  } else if (room.level() == Level::hard) {
    member.notify("There are no clues on Hard");
  } else if (room.level() == Level::normal && room.clues_left() == 0) {
    member.notify("This round's clues are all spent");
  } else if (room.level() == Level::normal && room.turn() != member.seat()) {
    member.notify("You can spend a clue only on your turn");
  } else {
    room.apply(change::ShowClue{member});
  }
}

void skip(Participant& member, Room& room, std::string_view) {
  const RoomState::TimeLeft wait = room.time_until_skip(member);
  if (!wait) {
    member.notify("You can skip only someone else's turn");
  } else if (wait->count() > 0 && room.is_being_solved()) {
    member.notify(fmt::format("Not skipped: {} is typing a solution", room.turn()->label()));
  } else if (wait->count() > 0) {
    member.notify(fmt::format("A turn can be skipped once it has lasted {} s; that is in {} s",
                              time_before_a_skip.count(),
                              std::chrono::ceil<std::chrono::seconds>(*wait).count()));
  } else {
    room.apply(change::EndTurn{&member});
  }
}

std::optional<std::string> obstacle_to_setting(const Participant& member, const Room& room) {
  if (!member.latest_rules()->player_words) {
    return "the host has turned players' words off";
  }
  if (room.is_solo()) {
    return "you are playing alone, so nobody could guess it";
  }
  if (!member.request.stay) {
    return "setting a word needs --stay or --screen";
  }
  if (room.is_playing()) {
    return "a word is set between words; wait until this one is over";
  }
  if (const SetWord* next = room.next_word();
      next != nullptr && !next->is_known_to(member.identity())) {
    return next->setter_label + " has set the next word already";
  }
  return std::nullopt;
}

void set_word(Participant& member, Room& room, std::string_view given) {
  const WordLengths lengths = member.latest_rules()->word_lengths;
  Word word{spelling_of(text::take_until(given, ':'))};
  word.clue = text::trim(given);
  if (const auto obstacle = obstacle_to_setting(member, room)) {
    member.notify("Word not set: " + *obstacle);
  } else if (flaw_of(word.spelling, lengths)) {
    member.notify(fmt::format(
        "Word not set: give WORD or WORD: CLUE, where the word has {} to {} letters, some of them "
        "a to z, and nothing else but apostrophes and single spaces or hyphens",
        lengths.min, lengths.max));
  } else if (word.clue.size() > max_clue_bytes || !text::is_plain(word.clue)) {
    member.notify(
        fmt::format("Word not set: a clue is plain text of at most {} bytes", max_clue_bytes));
  } else {
    room.apply(change::SetNextWord{member, word});
  }
}

void set_typing(Participant& member, Room& room, std::string_view argument) {
  const std::string value = text::lower(argument);
  const auto obstacle = obstacle_to_setting(member, room);
  const bool is_solving = value == request::a_solution;
  if (is_solving || (value == "off" && room.is_playing())) {
    if (room.turn() == member.seat() && room.is_being_solved() != is_solving) {
      room.apply(change::Solving{is_solving});
    }
  } else if (value != "on" && value != "off") {
    member.notify("Give typing on or typing off");
  } else if (value == "on" && obstacle) {
    member.notify("No word can be set now: " + *obstacle);
  } else if (member.is_typing != (value == "on")) {
    room.apply(change::Typing{member, value == "on"});
  }
}

void choose_list(Participant& member, Room& room, std::string_view name) {
  constexpr std::size_t space = max_message_bytes - phrase::notice.size();
  const Rules& rules = *member.latest_rules();
  const std::optional<Selection> selection = find_selection(rules, name);
  if (name.empty()) {
    const std::string in_play = room.state_for(member).list;
    member.notify(name_the_lists(
        offered_lists(rules), fmt::format("The list in play is {}. On offer: ", in_play), space));
  } else if (!selection) {
    member.notify(name_the_lists(offered_lists(rules), "No such word list. On offer: ", space));
  } else if (!member.request.stay && room.is_playing()) {
    member.notify("A list is chosen for the next word, which needs --stay or --screen");
  } else {
    room.apply(change::ChooseList{member, selection->name});
  }
}

void choose_level(Participant& member, Room& room, std::string_view name) {
  if (const std::optional<Level> level = level_called(name)) {
    room.apply(change::ChooseLevel{member, *level});
  } else {
    member.notify(fmt::format("This round is on {}. To change that, give /level and {}",
                              title_of(room.level()), level_rule));
  }
}

template <bool IsOpen>
void set_open(Participant& member, Room& room, std::string_view) {
  if (room.code().empty()) {
    member.notify("Only a room with a code can be opened or closed");
  } else if (room.is_open() == IsOpen) {
    member.notify(IsOpen ? "The room is open already" : "The room is private already");
  } else {
    room.apply(change::SetOpen{member, IsOpen});
  }
}

struct Handler {
  std::string_view name;
  void (*carry_out)(Participant& member, Room& room, std::string_view argument);
};

/// The commands of a lasting room, which share one allowance.
constexpr auto handlers = std::to_array<Handler>({{request::solve, solve},
                                                  {request::hint, hint},
                                                  {request::skip, skip},
                                                  {request::word, set_word},
                                                  {request::typing, set_typing},
                                                  {request::list, choose_list},
                                                  {request::level, choose_level},
                                                  {request::open, set_open<true>},
                                                  {request::close, set_open<false>}});

void command(Participant& member, Room& room, std::string_view message) {
  const bool has_argument = text::contains(message, " ");
  const std::string name = text::lower(text::take_until(message, ' '));
  const auto* handler = std::ranges::find(handlers, name, &Handler::name);
  if (name == request::say && has_argument) {
    chat(member, room, message);
  } else if (name == request::ready) {
    if (is_idle(member.role) || member.has_only_arrived) {
      room.apply(change::JoinIn{member});
    }
  } else if (!member.commands.spend(member.lobby().now())) {
    member.notify("Not done: at most 30 commands in 10 seconds");
  } else if (!room.is_lasting()) {
    member.notify("That command is not on offer: your partner's client is a plain one");
  } else if (handler == handlers.end()) {
    std::string names;
    for (const Handler& each : handlers) {
      names.append(", ").append(each.name);
    }
    member.notify(fmt::format("No such command. There are say{} and ready", names));
  } else {
    handler->carry_out(member, room, text::trim(message));
  }
}

}  // namespace

void obey(Participant& member, std::string_view message) {
  Room& room = *room_of(member);
  if (member.request.extended && message.size() > 1) {
    command(member, room, message);
  } else {
    guess(member, room, message);
  }
}

}  // namespace hangman
