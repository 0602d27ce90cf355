#include "client/hangman/dialogue/dialogue.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "client/hangman/dialogue/solution.hpp"
#include "lobby/hangman/chat.hpp"
#include "lobby/hangman/phrases.hpp"
#include "lobby/hangman/trace.hpp"
#include "lobby/hangman/word.hpp"
#include "lobby/text/refusals.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

/// Enough to know another protocol by.
constexpr std::size_t opening_bytes = 8;

Message::Kind kind_of(std::string_view text) {
  if (text.starts_with(phrase::notice)) {
    return Message::Kind::notice;
  }
  return text.starts_with('<') && text::contains(text, "> ") ? Message::Kind::chat
                                                             : Message::Kind::game;
}

}  // namespace

void Dialogue::start(const Start& request, bool bare) {
  request_ = request;
  sent_bare_start_ = bare && request.two_players;
  prose_.note_start(request, standing_);
  if (!game_begun()) {
    // Some servers that expect a bare start say nothing until a partner comes.
    standing_.stage = sent_bare_start_ ? Stage::answered : Stage::asked;
  }
  Start shown = request;
  shown.key.assign(request.key.size(), '*');  // people paste traces
  send(sent_bare_start_ ? std::string{bare_two_player_start} : encode(request));
  trace_sent(sent_bare_start_ ? std::string{bare_two_player_start} : encode(shown));
  trace_the_wait();
}

bool Dialogue::waits_for_others() const {
  const bool for_one_to_come = request_ && request_->two_players && !game_begun() && !is_cut_off_;
  return (for_one_to_come && !ended() && cues_.has_answered_every_move(standing_)) ||
         is_settled_at(Stage::their_turn);
}

std::size_t Dialogue::company() const {
  const auto is_another = [this](const Member& member) {
    return member.role != Role::away && member.number != room()->you;
  };
  return room() ? static_cast<std::size_t>(std::ranges::count_if(room()->members, is_another)) : 0;
}

std::string Dialogue::whose_turn() const {
  const Member* guesser = room() ? room()->member(room()->turn) : nullptr;
  return guesser != nullptr ? guesser->name : "";
}

bool Dialogue::may_start_the_countdown() const {
  const Member* self = is_between_words() ? room()->member(room()->you) : nullptr;
  return self != nullptr && self->role == Role::ready && waits_for_others() &&
         !room()->room_clock && std::ranges::none_of(room()->members, &Member::is_typing);
}

void Dialogue::send_packet(std::string_view packet) {
  send(packet);
  trace_sent(packet);
}

void Dialogue::trace_sent(std::string_view packet) {
  if (is_tracing_) {
    const bool is_bare = packet == std::string{bare_two_player_start};
    updates_.emplace_back(
        Aside{"sent " + (is_bare ? "02: the bare start for two players" : trace::packet(packet))});
  }
}

void Dialogue::trace_the_wait() {
  // In the order of Stage.
  constexpr auto awaited = std::to_array<std::string_view>(
      {"the player to choose a game", "the server to answer the start",
       "the server to send a board", "a partner to come", "the others to play",
       "the server to send this turn's board", "the player to guess",
       "the server to send a board or the ending", "the player to join in",
       "the player to say whether to play again"});
  if (is_tracing_ && !ended()) {
    updates_.emplace_back(Aside{
        fmt::format("waiting for {}", awaited.at(static_cast<std::size_t>(standing_.stage)))});
  }
}

/// The run of zeros before the packet just read or, with no `packet_size`, at the stream's end.
void Dialogue::trace_padding(std::size_t packet_size) {
  const std::size_t unread = packet_size > 0 || reader_.mid_packet() ? reader_.unread().size() : 0;
  const std::size_t bytes = std::exchange(bytes_since_last_packet_, unread);
  if (is_tracing_ && bytes > packet_size + unread) {
    updates_.emplace_back(Aside{"received " + trace::padding(bytes - packet_size - unread)});
  }
}

void Dialogue::conclude(const std::optional<Ending>& ending) {
  if (ending && !ended()) {
    short_failure_ = ending->failure;
    end(ending->servers_reason.empty() ? ending->failure
                                       : *ending->failure + ": " + ending->servers_reason);
  }
}

std::optional<std::string> Dialogue::guess(std::string_view typed) {
  // Only an extended game has words with accents.
  const std::string letter =
      room() ? text::folded(text::trim(typed)) : text::lower(text::trim(typed));
  if (letter.size() != 1 || !text::is_lower(letter.front())) {
    return "Error! Please guess one letter.";
  }
  if (board()->shows(letter.front())) {
    return fmt::format("Error! Letter {} has been guessed before, please guess another letter.",
                       text::upper(letter.front()));
  }
  send_packet(encode_message(letter));
  cues_.count_move();
  standing_.stage = Stage::servers_turn;
  trace_the_wait();
  return std::nullopt;
}

std::optional<std::string> Dialogue::say(std::string_view line) {
  auto problem = chat_problem(line);
  if (!request_ || !request_->extended) {
    problem = "chat needs --name, --room, --list or --screen";
  } else if (ended()) {
    problem = "the game is over";
  } else if (is_cut_off_) {
    problem = "the connection is lost";
  }
  if (problem) {
    return fmt::format("{}{}{}", phrase::notice, phrase::chat_not_sent, *problem);
  }
  send_packet(encode_message(fmt::format("{} {}", request::say, line)));
  if (const int number = cues_.count_remark(); cues_.is_spoken()) {
    unconfirmed_chat_.emplace_back(number, line);
  }
  return std::nullopt;
}

void Dialogue::report_unconfirmed_chat() {
  for (const auto& [number, line] : std::exchange(unconfirmed_chat_, {})) {
    updates_.emplace_back(Message{Message::Kind::notice, "* This may not have been sent: " + line});
  }
}

void Dialogue::cut_off() {
  if (is_looking()) {  // with no seat, there is nothing to come back to
    stop_looking("the connection was lost");
  }
  is_cut_off_ = true;
  report_unconfirmed_chat();
}

std::optional<std::string> Dialogue::command(std::string_view name, std::string_view argument) {
  const std::string message = fmt::format("{}{}{}", name, argument.empty() ? "" : " ", argument);
  if (standing_.stage <= Stage::asked) {
    return "* The server has not answered yet";
  }
  if (!cues_.is_spoken()) {
    return fmt::format("* /{} is not on offer: this server is a plain one", name);
  }
  if (ended()) {
    return fmt::format("* /{} is not on offer: the game is over", name);
  }
  if (is_cut_off_) {
    return "* Not sent: the connection is lost";
  }
  if (message.size() > max_message_bytes) {
    return fmt::format("* Too long: /{} takes at most {} bytes, of which a clue may be {}", name,
                       max_message_bytes - name.size() - 1, max_clue_bytes);
  }
  if (name == request::solve) {
    if (const auto objection = objection_to_solving(argument)) {
      return fmt::format("* No miss spent: \"{}\" {}", text::shortened(argument, 32), *objection);
    }
  }
  if (name == request::typing) {
    cues_.count_remark();
  } else {
    cues_.count_move();
  }
  send_packet(encode_message(message));
  return std::nullopt;
}

void Dialogue::report_typing(Typing typing) {
  const bool is_of_use =
      room_lasts() &&
      (typing == Typing::word ? is_between_words() : room()->turn == room()->you && company() > 0);
  typing = is_of_use ? typing : Typing::nothing;
  if (std::exchange(typing_, typing) != typing) {
    // In the order of Typing.
    constexpr auto values = std::to_array<std::string_view>({"off", "on", request::a_solution});
    command(request::typing, values.at(static_cast<std::size_t>(typing)));
  }
}

void Dialogue::ping() { send_packet(encode_message(is_looking() ? look_request : request::ping)); }

void Dialogue::say_goodbye() {
  if (cues_.is_spoken() && !ended()) {
    send_packet(encode_message(request::goodbye));
  }
}

// Out of turn, or for what is no word at all, the server has its own answer, which costs nothing.
std::optional<std::string> Dialogue::objection_to_solving(std::string_view attempt) const {
  const bool would_be_judged = room() && room()->turn == room()->you && board() &&
                               !flaw_of(spelling_of(attempt), {1, longest_word});
  return !is_unattended_ && would_be_judged
             ? why_not_the_word(attempt, *board(), room()->wrong_solutions)
             : std::nullopt;
}

void Dialogue::receive(std::string_view bytes) {
  opening_ += bytes.substr(0, opening_bytes - opening_.size());
  reader_.feed(bytes);
  bytes_since_last_packet_ += bytes.size();
  const bool is_only_padding = !reader_.mid_packet();
  for (check_unframed_bytes(); !ended(); check_unframed_bytes()) {
    const auto packet = reader_.next();
    if (!packet) {
      break;
    }
    has_noted_half_packet_ = false;
    trace_padding(reader_.last_packet().size());
    if (is_tracing_) {
      updates_.emplace_back(Aside{"received " + trace::packet(reader_.last_packet())});
    }
    if (const auto* message = std::get_if<std::string>(&*packet)) {
      take_message(*message);
    } else if (is_looking()) {  // the server took the request for a start
      stop_looking("the server began a game");
    } else if (const auto* board = std::get_if<Board>(&*packet)) {
      take_board(*board);
    } else {
      give_up_on(fmt::format("the server sent a board that is not text ({})",
                             trace::quote(reader_.last_packet())));
    }
    if (standing_.stage == Stage::asked) {
      standing_.stage = Stage::answered;
    }
  }
  if (const std::string_view rest = reader_.unread(); is_tracing_ && reader_.mid_packet()) {
    updates_.emplace_back(
        Aside{"received " +
              (ended() ? trace::hex(rest) + ": left over, and ignored" : trace::unfinished(rest))});
  }
  if (ended()) {
    trace_padding();
  } else if (!is_only_padding) {
    trace_the_wait();
  }
}

void Dialogue::take_board(const Board& board) {
  updates_.emplace_back(board);
  standing_.board = board;
  if (!cues_.is_spoken()) {
    look_for_a_solo_game();
    prose_.take_board(standing_);
  }
}

void Dialogue::take_message(const std::string& text) {
  if (text == cue::hello && request_ && request_->extended) {
    cues_.take_hello();
    reader_.expect_spelled_boards();
  }
  if (cues_.is_spoken() && text.starts_with('@')) {
    take_cue(text);
    return;
  }
  if (take_while_looking(text)) {
    return;
  }
  has_noted_silence_ = false;
  const Message::Kind kind = kind_of(text);
  updates_.emplace_back(Message{kind, text});
  // The server answers in order, and a state follows each answer.
  if (!unconfirmed_chat_.empty() && kind == Message::Kind::notice &&
      text.substr(phrase::notice.size()).starts_with(phrase::chat_not_sent)) {
    unconfirmed_chat_.pop_front();
  }
  if (!cues_.is_spoken() && kind == Message::Kind::game) {
    conclude(prose_.take_message(text, reader_.is_at_first_packet(), standing_));
  }
}

void Dialogue::take_cue(std::string_view cue) {
  if (const bool is_first = !room(); cues_.take(cue, standing_)) {
    take_state(is_first);
  } else if (cue == cue::ping) {
    send_packet(encode_message(request::pong));
  } else if (const auto ending = CueFollower::ending_in(cue, standing_)) {
    was_sent_away_ = true;
    has_server_shut_down_ = ending->servers_reason == text::shutting_down;
    report_unconfirmed_chat();
    conclude(ending);
  }
}

void Dialogue::take_state(bool is_first) {
  for (; !unconfirmed_chat_.empty() && unconfirmed_chat_.front().first <= room()->heard;
       unconfirmed_chat_.pop_front()) {
    updates_.emplace_back(Message{Message::Kind::own_chat, unconfirmed_chat_.front().second});
  }
  // After a short drop, the room still holds what the last connection said was being typed.
  if (const Member* self = room()->member(room()->you); is_first && self != nullptr) {
    const Typing unless_a_word = self->is_solving ? Typing::solution : Typing::nothing;
    typing_ = self->is_typing ? Typing::word : unless_a_word;
  }
  updates_.emplace_back(*room());
}

}  // namespace hangman
