#include "client/hangman/dialogue.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "lobby/hangman/chat.hpp"
#include "lobby/hangman/phrases.hpp"
#include "lobby/hangman/trace.hpp"
#include "lobby/hangman/word.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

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
  sees_every_turn_ = request.extended && request.two_players;
  if (!game_begun()) {
    // Some of those servers say nothing until a partner comes.
    stage_ = sent_bare_start_ ? Stage::answered : Stage::asked;
    last_message_.clear();
  }
  send_packet(sent_bare_start_ ? std::string{bare_two_player_start} : encode(request));
  trace_the_wait();
}

bool Dialogue::waits_for_others() const {
  const bool for_one_to_come = request_ && request_->two_players && !game_begun();
  return (for_one_to_come || stage_ == Stage::their_turn) && is_settled() && !ended();
}

std::size_t Dialogue::company() const {
  if (!room_) {
    return partner_present_ ? 1 : 0;
  }
  return static_cast<std::size_t>(
      std::ranges::count_if(room_->members, [this](const Member& member) {
        return member.role != Role::away && member.number != room_->you;
      }));
}

std::string Dialogue::whose_turn() const {
  if (!room_) {
    return partner_;
  }
  const Member* member = room_->member(room_->turn);
  return member != nullptr ? member->name : "";
}

void Dialogue::send_packet(std::string_view packet) {
  send(packet);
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
    updates_.emplace_back(
        Aside{fmt::format("waiting for {}", awaited.at(static_cast<std::size_t>(stage_)))});
  }
}

void Dialogue::end_quoting(std::string_view summary, std::string_view words) {
  if (!ended()) {
    const std::string quotation = words.empty() ? "" : fmt::format(": {}", words);
    quoted_bytes_ = quotation.size();
    end(std::string{summary} + quotation);
  }
}

std::string Dialogue::failure_in_short() const {
  return failure()->substr(0, failure()->size() - quoted_bytes_);
}

void Dialogue::send_message(std::string_view text) {
  send_packet(encode_message(text));
  ++sent_;
}

std::optional<std::string> Dialogue::guess(std::string_view typed) {
  // Only a server with lasting rooms has words with accents.
  const std::string letter =
      room_ ? text::folded(text::trim(typed)) : text::lower(text::trim(typed));
  if (letter.size() != 1 || !text::is_lower(letter.front())) {
    return "Error! Please guess one letter.";
  }
  if (board_->shows(letter.front())) {
    return fmt::format("Error! Letter {} has been guessed before, please guess another letter.",
                       text::upper(letter.front()));
  }
  send_message(letter);
  awaited_ = sent_;
  stage_ = Stage::servers_turn;
  trace_the_wait();
  return std::nullopt;
}

std::optional<std::string> Dialogue::say(std::string_view line) {
  auto problem = chat_problem(line);
  if (!request_ || !request_->extended) {
    problem = "chat needs --name, --room, --list or --screen";
  } else if (ended()) {
    problem = "the game is over";
  }
  if (problem) {
    return fmt::format("* Chat not sent: {}", *problem);
  }
  send_message(std::string{phrase::say}.append(line));
  return std::nullopt;
}

std::optional<std::string> Dialogue::command(std::string_view name, std::string_view argument) {
  const std::string message = fmt::format("{}{}{}", name, argument.empty() ? "" : " ", argument);
  if (stage_ <= Stage::asked) {
    return "* The server has not answered yet";
  }
  if (!room_reader_) {
    return fmt::format("* /{} is not on offer: this server is an older one", name);
  }
  if (ended()) {
    return fmt::format("* /{} is not on offer: the game is over", name);
  }
  if (message.size() > max_message_bytes) {
    return fmt::format("* Too long: /{} takes at most {} bytes, of which a clue may be {}", name,
                       max_message_bytes - name.size() - 1, max_clue_bytes);
  }
  send_message(message);
  awaited_ = sent_;
  return std::nullopt;
}

void Dialogue::receive(std::string_view bytes) {
  opening_ += bytes.substr(0, opening_bytes - opening_.size());
  reader_.feed(bytes);
  for (check_unframed_bytes(); !ended(); check_unframed_bytes()) {
    const auto packet = reader_.next();
    if (!packet) {
      break;
    }
    if (is_tracing_) {
      updates_.emplace_back(Aside{"received " + trace::packet(reader_.last_packet())});
    }
    if (const auto* message = std::get_if<std::string>(&*packet)) {
      take_message(*message);
    } else if (const auto* board = std::get_if<Board>(&*packet)) {
      take_board(*board);
    } else {
      give_up_on(fmt::format("the server sent a board that is not text ({})",
                             trace::quote(reader_.last_packet())));
    }
    stage_ = stage_ == Stage::asked ? Stage::answered : stage_;
  }
  if (const std::string_view rest = reader_.unread(); is_tracing_ && !rest.empty()) {
    updates_.emplace_back(
        Aside{"received " +
              (ended() ? trace::hex(rest) + ": left over, and ignored" : trace::unfinished(rest))});
  }
  trace_the_wait();
}

void Dialogue::take_board(const Board& board) {
  updates_.emplace_back(board);
  board_ = board;
  if (!room_reader_) {
    infer_from_board();
  }
}

void Dialogue::take_message(const std::string& text) {
  if (text == cue::hello && request_ && request_->stay.has_value()) {
    room_reader_.emplace();
    reader_.expect_spelled_boards();
  }
  if (room_reader_ && text.starts_with('@')) {
    take_cue(text);
    return;
  }
  const Message::Kind kind = kind_of(text);
  updates_.emplace_back(Message{kind, text});
  if (!room_reader_ && kind == Message::Kind::notice) {
    infer_from_notice(text);
  } else if (!room_reader_ && kind == Message::Kind::game) {
    infer_from_message(text);
  }
}

void Dialogue::take_cue(std::string_view cue) {
  if (const auto room = room_reader_->take(cue)) {
    take_room(*room);
  } else if (cue == cue::ping) {
    send_packet(encode_message(request::pong));
  } else if (text::take_until(cue, ' ') == cue::end) {
    if (cue.empty() && is_between_words()) {
      end();
    } else {
      end_quoting(is_between_words() ? "no more words" : "the game ended without a result", cue);
    }
  }
}

void Dialogue::take_room(const RoomState& room) {
  updates_.emplace_back(room);
  room_ = room;
  max_misses_ = room.max_misses;
  outcome_ = room.outcome;
  revealed_word_ = room.revealed_word;
  const Member* self = room.member(room.you);
  const Role role = self != nullptr ? self->role : Role::away;
  if (room.phase == RoomState::Phase::waiting) {
    stage_ = Stage::queued;
    board_.reset();
  } else if (room.phase == RoomState::Phase::resting) {
    const bool is_in = role == Role::ready || role == Role::setting;
    const Stage otherwise = room.lasts ? Stage::undecided : Stage::servers_turn;
    stage_ = is_in ? Stage::their_turn : otherwise;
  } else if (role == Role::watching) {
    stage_ = Stage::watching;
  } else {
    stage_ = room.turn == room.you && board_ ? Stage::my_turn : Stage::their_turn;
  }
}

}  // namespace hangman
