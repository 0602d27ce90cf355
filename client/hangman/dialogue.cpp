#include "client/hangman/dialogue.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "lobby/hangman/chat.hpp"
#include "lobby/hangman/phrases.hpp"
#include "lobby/hangman/word.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

constexpr std::chrono::seconds answer_limit{5};
constexpr std::size_t opening_bytes = 8;
constexpr std::string_view check_address = "check the host and the port";

/// Any text passes for a Hangman message, so the likeliest wrong servers are known by sight.
std::optional<std::string_view> other_protocol(std::string_view opening) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 7> known{
      {{"NumLock ", "a NumLock server"},
       {"server-o", "a NumLock server"},
       {"HTTP/", "a web server"},
       {"<!DOCTYP", "a web server"},
       {"SSH-", "an SSH server"},
       {"220 ", "a mail or FTP server"},
       {"\x15\x03", "a TLS server"}}};
  for (const auto& [start, kind] : known) {
    if (opening.starts_with(start)) {
      return kind;
    }
  }
  return std::nullopt;
}

Message::Kind kind_of(std::string_view text) {
  if (text.starts_with(phrase::notice)) {
    return Message::Kind::notice;
  }
  return text.starts_with('<') && text::contains(text, "> ") ? Message::Kind::chat
                                                             : Message::Kind::game;
}

}  // namespace

void Dialogue::start(const Start& request, bool bare) {
  const bool bare_start = bare && request.two_players;
  request_ = request;
  if (!game_begun()) {
    // Some of those servers say nothing until a partner comes.
    stage_ = bare_start ? Stage::answered : Stage::asked;
  }
  send(bare_start ? std::string{bare_two_player_start} : encode(request));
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

void Dialogue::send_message(std::string_view text) {
  send(encode_message(text));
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
  if (const auto kind = other_protocol(opening_)) {
    end(fmt::format("that is {}, not a Hangman server; {}", *kind, check_address));
  }
  reader_.feed(bytes);
  while (!ended()) {
    const auto packet = reader_.next();
    if (!packet) {
      break;
    }
    if (const auto* message = std::get_if<std::string>(&*packet)) {
      take_message(*message);
    } else if (const auto* board = std::get_if<Board>(&*packet)) {
      take_board(*board);
    } else {
      end(fmt::format("the server does not speak Hangman; {}", check_address));
    }
    stage_ = stage_ == Stage::asked ? Stage::answered : stage_;
  }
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
    send(encode_message(request::pong));
  } else if (text::take_until(cue, ' ') == cue::end) {
    if (cue.empty() && is_between_words()) {
      end();
    } else {
      end(fmt::format(
          "{}: {}", is_between_words() ? "no more words" : "the game ended without a result", cue));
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

void Dialogue::disconnected(const std::string& how) {
  std::string_view refusal = last_message_;
  const bool has_room = request_ && !request_->room.empty() && game_begun();
  const std::string_view remedy = has_room ? "; run the same command to take your seat back" : "";
  if (!room_ && outcome_ == Outcome::undecided && !reader_.mid_packet()) {
    outcome_ = outcome_on_board();
  }
  if (room_lasts() && is_between_words()) {
    end(fmt::format("no more words: {}{}", how, remedy));
  } else if (outcome_ != Outcome::undecided && (!room_ || stage_ == Stage::servers_turn)) {
    end();
  } else if (reader_.mid_packet()) {
    end(fmt::format("the connection was lost in the middle of a packet{}",
                    reader_.has_read_a_packet() ? remedy : "; is that a Hangman server?"));
  } else if (text::consume(refusal, phrase::error)) {
    end(fmt::format("the server refused: {}", refusal));
  } else {
    end(fmt::format("{} before the game ended{}", how, remedy));
  }
}

std::optional<std::chrono::seconds> Dialogue::patience() const {
  // Later in a game, a stall may be the network's, and may pass.
  const bool first_packet_begun = !reader_.has_read_a_packet() && reader_.mid_packet();
  const bool owed =
      stage_ == Stage::asked || first_packet_begun || (!room_ && outcome_ != Outcome::undecided);
  return owed ? std::optional{answer_limit} : std::nullopt;
}

void Dialogue::server_stalled() {
  if (outcome_ != Outcome::undecided) {
    end();
  } else {
    end(fmt::format("no Hangman answer came in {} seconds; {}", answer_limit.count(),
                    check_address));
  }
}

}  // namespace hangman
