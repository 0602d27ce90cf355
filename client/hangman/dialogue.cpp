#include "client/hangman/dialogue.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "lobby/hangman/chat.hpp"
#include "lobby/hangman/phrases.hpp"
#include "lobby/hangman/round.hpp"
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

bool Dialogue::waits_for_partner() const {
  const bool for_one_to_come = request_ && request_->two_players && !game_begun();
  return (for_one_to_come || stage_ == Stage::their_turn) && !ended();
}

std::optional<std::string> Dialogue::guess(std::string_view typed) {
  const std::string letter = text::lower(text::trim(typed));
  if (letter.size() != 1 || !text::is_lower(letter.front())) {
    return "Error! Please guess one letter.";
  }
  if (board_->shows(letter.front())) {
    return fmt::format("Error! Letter {} has been guessed before, please guess another letter.",
                       text::upper(letter.front()));
  }
  send(encode_message(letter));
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
  send(encode_message(std::string{phrase::say}.append(line)));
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

Outcome Dialogue::outcome_on_board() const {
  if (board_ && board_->solved()) {
    return Outcome::won;
  }
  const bool hanged = board_ && std::cmp_greater_equal(board_->misses.size(), max_misses_);
  return hanged ? Outcome::lost : Outcome::undecided;
}

void Dialogue::take_board(const Board& board) {
  updates_.emplace_back(board);
  board_ = board;
  // An extended client is shown the board on its partner's turns too.
  const bool sees_every_turn = request_ && request_->extended && request_->two_players;
  const bool playable = outcome_ == Outcome::undecided && outcome_on_board() == Outcome::undecided;
  const bool mine = !sees_every_turn || stage_ == Stage::turn_announced || stage_ == Stage::my_turn;
  stage_ = mine ? Stage::my_turn : Stage::their_turn;
  if (!playable) {
    stage_ = Stage::servers_turn;
  }
}

void Dialogue::take_message(const std::string& text) {
  const Message::Kind kind = kind_of(text);
  updates_.emplace_back(Message{kind, text});
  if (kind == Message::Kind::notice) {
    take_notice(text);
  } else if (kind == Message::Kind::game) {
    take_game_message(text);
  }
}

void Dialogue::take_notice(std::string_view notice) {
  text::consume(notice, phrase::notice);
  if (const std::size_t at = notice.find(phrase::partner_is); at != std::string_view::npos) {
    partner_ = notice.substr(at + phrase::partner_is.size());
    partner_present_ = true;
  } else if (notice.ends_with(phrase::is_back)) {
    partner_ = notice.substr(0, notice.size() - phrase::is_back.size());
    partner_present_ = true;
  }
}

void Dialogue::take_game_message(std::string_view text) {
  std::string_view value = text;
  if (text == phrase::your_turn) {
    stage_ = stage_ == Stage::my_turn ? stage_ : Stage::turn_announced;
  } else if (text.starts_with(phrase::waiting_on)) {
    stage_ = Stage::their_turn;
  } else if (text == phrase::waiting_for_partner) {
    stage_ = std::max(stage_, Stage::queued);
  } else if (text == phrase::game_starting) {
    stage_ = std::max(stage_, Stage::their_turn);
  } else if (text.ends_with(phrase::left)) {
    partner_present_ = false;
  } else if (text::consume(value, phrase::misses_allowed)) {
    max_misses_ = std::clamp(text::to_number<int>(value).value_or(max_misses_), 1, most_misses);
  } else if (text::consume(value, phrase::word_was) &&
             std::all_of(value.begin(), value.end(), text::is_letter)) {
    revealed_word_ = value;
  } else {
    look_for_ending(text);
    last_message_ = text;
    return;
  }
  last_message_.clear();
}

// Other people's servers word these in their own ways, and run them together.
void Dialogue::look_for_ending(std::string_view text) {
  const std::string words = text::lower(text);
  const auto says = [&words](std::string_view part) { return text::contains(words, part); };
  if (reader_.is_at_first_packet() && says("overload") && !text.starts_with(phrase::error)) {
    end("the server is full; try again when a game has ended");
  }
  if (game_begun() && (says("you win") || says("you won"))) {
    outcome_ = Outcome::won;
  } else if (game_begun() && (says("you lose") || says("you lost"))) {
    outcome_ = Outcome::lost;
  }
  if (says("game over")) {
    outcome_ = outcome_ == Outcome::undecided ? outcome_on_board() : outcome_;
    if (outcome_ == Outcome::undecided) {
      end("the game ended without a result" + (last_message_.empty() ? "" : ": " + last_message_));
    }
    end();
  }
  if (outcome_ != Outcome::undecided) {
    stage_ = Stage::servers_turn;
  }
}

void Dialogue::disconnected(const std::string& how) {
  std::string_view refusal = last_message_;
  const bool has_room = request_ && !request_->room.empty() && game_begun();
  const std::string_view remedy = has_room ? "; run the same command to take your seat back" : "";
  if (outcome_ == Outcome::undecided && !reader_.mid_packet()) {
    outcome_ = outcome_on_board();
  }
  if (outcome_ != Outcome::undecided) {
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
  const bool owed = stage_ == Stage::asked || first_packet_begun || outcome_ != Outcome::undecided;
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
