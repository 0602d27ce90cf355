#include "lobby/hangman/host/commands.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lobby/hangman/chat.hpp"
#include "lobby/hangman/host/room.hpp"
#include "lobby/hangman/phrases.hpp"
#include "lobby/lobby.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

bool answer(Session& member, std::string_view sentence) {
  member.notify(sentence);
  return false;
}

std::optional<std::string_view> obstacle_to_chat(Session& sender, std::string_view line) {
  Room& room = *sender.room();
  if (!sender.hangman().rules()->chat) {
    return "the host has turned chat off";
  }
  if (room.is_solo()) {
    return "you are playing alone";
  }
  if (room.headcount() == 1) {
    return "your partner is not here";
  }
  if (std::ranges::any_of(room.members(),
                          [](const Session* each) { return !each->request().extended; })) {
    return "your partner's client has no chat";
  }
  if (const auto problem = chat_problem(line)) {
    return problem;
  }
  if (!room.chat_allowance(*sender.seat()).spend(sender.lobby().now())) {
    return "at most 10 lines in 10 seconds";
  }
  return std::nullopt;
}

bool chat(Session& sender, std::string_view line) {
  if (const auto obstacle = obstacle_to_chat(sender, line)) {
    return answer(sender, fmt::format("Chat not sent: {}", *obstacle));
  }
  const std::string from = fmt::format("<{}> ", name_at(*sender.seat()));
  while (!line.empty()) {  // a long name in a wide script can push a full line past one packet
    const std::string_view part = text::first_bytes(line, max_message_bytes - from.size());
    for (Session* member : sender.room()->members()) {
      if (member != &sender) {
        member->tell(from + std::string{part});
      }
    }
    line.remove_prefix(part.size());
  }
  return false;
}

bool guess(Session& member, std::string_view letter) {
  Room& room = *member.room();
  if (!room.is_playing()) {
    return false;
  }
  if (room.turn() != member.seat()) {
    member.tell(phrase::not_your_turn);
  } else if (room.guess(member, letter)) {
    return true;
  } else {
    member.narrator().guess_rejected();
  }
  return false;
}

bool solve(Session& member, std::string_view attempt) {
  if (member.room()->turn() != member.seat()) {
    return answer(member, "You can solve only on your turn");
  }
  if (flaw_of(spelling_of(attempt), {1, longest_word})) {
    return answer(member, "To solve, give the word: letters, with any spaces or hyphens");
  }
  member.room()->solve(member, attempt);
  return true;
}

bool get_ready(Session& member) {
  const bool is_out = member.role == Role::undecided || member.role == Role::watching;
  if (is_out) {
    member.room()->join_in(member);
  }
  return is_out;
}

bool hint(Session& member) {
  Room& room = *member.room();
  if (!room.is_playing()) {
    return answer(member, "There is a clue only while a word is in play");
  }
  if (room.show_clue(member)) {
    return true;
  }
  const std::string_view clue = room.match()->clue();
  return answer(member, clue.empty() ? "This word has no clue" : fmt::format("Clue: {}", clue));
}

std::optional<std::string> obstacle_to_setting(const Session& member, const Word& word) {
  const Room& room = *member.room();
  const Rules& rules = *member.hangman().rules();
  if (!rules.player_words) {
    return "the host has turned players' words off";
  }
  if (room.is_solo()) {
    return "you are playing alone, so nobody could guess it";
  }
  if (!member.stays()) {
    return "setting a word needs --stay or --screen";
  }
  if (room.is_playing()) {
    return "a word is set between words; wait until this one is over";
  }
  if (room.has_word_from_another(member)) {
    return room.setter_name() + " has set the next word already";
  }
  if (flaw_of(word.spelling, rules.word_lengths)) {
    return fmt::format(
        "give WORD or WORD: CLUE, where the word has {} to {} letters, some of them a to z, and "
        "nothing else but single spaces or hyphens",
        rules.word_lengths.min, rules.word_lengths.max);
  }
  if (word.clue.size() > max_clue_bytes || !text::is_plain(word.clue)) {
    return fmt::format("a clue is plain text of at most {} bytes", max_clue_bytes);
  }
  return std::nullopt;
}

bool set_word(Session& member, std::string_view given) {
  Word word{spelling_of(text::take_until(given, ':'))};
  word.clue = text::trim(given);
  if (const auto obstacle = obstacle_to_setting(member, word)) {
    return answer(member, "Word not set: " + *obstacle);
  }
  member.room()->set_word(member, std::move(word));
  return true;
}

bool choose_list(Session& member, std::string_view name) {
  constexpr std::size_t space = max_message_bytes - phrase::notice.size();
  const Rules& rules = *member.hangman().rules();
  Room& room = *member.room();
  if (name.empty()) {
    return answer(member, lists_on_offer(rules,
                                         fmt::format("The list in play is {}. On offer: ",
                                                     room.state_for(member).list),
                                         space));
  }
  const NamedList* list = find_list(rules, name);
  if (list == nullptr) {
    return answer(member, lists_on_offer(rules, "No such word list. On offer: ", space));
  }
  if (!member.stays() && room.is_playing()) {
    return answer(member, "A list is chosen for the next word, which needs --stay or --screen");
  }
  room.choose_list(member, list->name);
  return true;
}

bool command(Session& member, std::string_view message) {
  const std::string_view name = text::take_until(message, ' ');
  const std::string_view argument = text::trim(message);
  if (name == request::ready) {
    return get_ready(member);
  }
  if (!member.commands.spend(member.lobby().now())) {
    return answer(member, "Not done: at most 30 commands in 10 seconds");
  }
  if (!member.room()->lasts()) {
    return answer(member, "That command is not on offer: your partner's client is an older one");
  }
  if (name == request::solve) {
    return solve(member, argument);
  }
  if (name == request::word) {
    return set_word(member, argument);
  }
  if (name == request::list) {
    return choose_list(member, argument);
  }
  if (name == request::hint) {
    return hint(member);
  }
  return answer(member, "No such command. There are say, solve, hint, word, list and ready");
}

}  // namespace

bool obey(Session& member, std::string_view message) {
  if (member.request().extended && text::consume(message, phrase::say)) {
    return chat(member, message);
  }
  return member.is_current() && message.size() > 1 ? command(member, message)
                                                   : guess(member, message);
}

}  // namespace hangman
