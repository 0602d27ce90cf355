// How a game stands, worked out from the sentences of other people's servers and of version 1.0;
// and what to say when a server stops short.

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "client/hangman/dialogue.hpp"
#include "lobby/hangman/phrases.hpp"
#include "lobby/hangman/trace.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

constexpr std::chrono::seconds answer_limit{5};

/// In mid-game a stall may be the network's, and may pass. By now TCP would have given up.
constexpr std::chrono::seconds mid_game_limit{120};

constexpr std::string_view check_address = "check the host and the port";
constexpr std::string_view server_is_full = "the server is full; try again when a game has ended";
constexpr std::string_view try_bare_start = "some servers give a partner only to --bare-start";

/// Any text passes for a Hangman message, so the likeliest wrong servers are known by sight.
std::optional<std::string_view> other_protocol(std::string_view opening) {
  constexpr auto known = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"NumLock ", "a NumLock server"},
       {"HTTP/", "a web server"},
       {"<!DOCTYP", "a web server"},
       {"SSH-", "an SSH server"},
       {"220 ", "a mail or FTP server"},
       {"\x15\x03", "a TLS server"}});
  for (const auto& [start, kind] : known) {
    if (opening.starts_with(start)) {
      return kind;
    }
  }
  return std::nullopt;
}

bool says(std::string_view message, std::string_view part) {
  return text::contains(text::lower(message), part);
}

bool is_a_question(std::string_view message) {
  return (says(message, "?") || says(message, "y/n")) && !says(message, "wait");
}

/// A greeting may well mention the word, so anything less counts only if nothing follows it.
bool is_plainly_overloaded(std::string_view message) {
  const std::string words = text::lower(message.substr(0, phrase::overloaded.size()));
  return words == phrase::overloaded || words == "server overloaded";
}

}  // namespace

void Dialogue::check_unframed_bytes() {
  if (const auto kind = other_protocol(opening_)) {
    end(fmt::format("that is {}, not a Hangman server; {}", *kind, check_address));
  } else if (!game_begun() && is_plainly_overloaded(reader_.unread())) {
    end(std::string{server_is_full});
  }
}

void Dialogue::give_up_on(std::string_view what_came) {
  const bool may_want_bare =
      request_ && request_->two_players && !sent_bare_start_ && stage_ < Stage::queued;
  end(fmt::format("{}; {}", what_came,
                  may_want_bare ? try_bare_start : "--trace shows every packet"));
}

Outcome Dialogue::outcome_on_board() const {
  if (board_ && board_->solved()) {
    return Outcome::won;
  }
  const bool hanged = board_ && std::cmp_greater_equal(board_->misses.size(), max_misses_);
  return hanged ? Outcome::lost : Outcome::undecided;
}

void Dialogue::infer_from_board() {
  const bool is_the_answer =
      stage_ == Stage::asked || (stage_ == Stage::answered && is_a_question(last_message_));
  if (is_the_answer && request_->two_players && !sent_bare_start_) {
    updates_.emplace_back(Aside{fmt::format("this looks like a solo game; {}", try_bare_start)});
    sees_every_turn_ = false;
  }
  const bool mine =
      !sees_every_turn_ || stage_ == Stage::turn_announced || stage_ == Stage::my_turn;
  if (outcome_ != Outcome::undecided || outcome_on_board() != Outcome::undecided) {
    stage_ = Stage::servers_turn;
  } else {
    stage_ = mine ? Stage::my_turn : Stage::their_turn;
  }
}

void Dialogue::infer_from_notice(std::string_view notice) {
  text::consume(notice, phrase::notice);
  if (const std::size_t at = notice.find(phrase::partner_is); at != std::string_view::npos) {
    partner_ = notice.substr(at + phrase::partner_is.size());
    partner_present_ = true;
  } else if (notice.ends_with(phrase::is_back)) {
    partner_ = notice.substr(0, notice.size() - phrase::is_back.size());
    partner_present_ = true;
  }
}

void Dialogue::infer_from_message(std::string_view text) {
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
  if (!game_begun() && is_plainly_overloaded(text)) {
    end(std::string{server_is_full});
  }
  if (game_begun() && (says(text, "you win") || says(text, "you won"))) {
    outcome_ = Outcome::won;
  } else if (game_begun() && (says(text, "you lose") || says(text, "you lost"))) {
    outcome_ = Outcome::lost;
  }
  if (says(text, "game over") && !reader_.is_at_first_packet()) {  // the first may be a greeting
    outcome_ = outcome_ == Outcome::undecided ? outcome_on_board() : outcome_;
    if (outcome_ == Outcome::undecided) {
      end_quoting("the game ended without a result", last_message_);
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
  if (!room_ && outcome_ == Outcome::undecided && !reader_.mid_packet()) {
    outcome_ = outcome_on_board();
  }
  if (room_lasts() && is_between_words()) {
    end(fmt::format("no more words: {}{}", how, remedy));
  } else if (outcome_ != Outcome::undecided && (!room_ || stage_ == Stage::servers_turn)) {
    end();
  } else if (reader_.mid_packet() && game_begun()) {
    end(fmt::format("the connection was lost in the middle of a packet{}", remedy));
  } else if (reader_.mid_packet()) {
    give_up_on(
        fmt::format("{} in the middle of a packet ({})", how, trace::quote(reader_.unread())));
  } else if (text::consume(refusal, phrase::error)) {
    end_quoting("the server refused", refusal);
  } else if (!game_begun() && says(last_message_, "overload")) {
    end(std::string{server_is_full});
  } else {
    end(fmt::format("{} before the game ended{}", how, remedy));
  }
}

/// Whether what the server has said to the start is no reason for it to keep us waiting.
bool Dialogue::awaits_first_board() const {
  if (stage_ != Stage::answered || room_reader_ || says(last_message_, "wait")) {
    return false;
  }
  return !request_->two_players || is_a_question(last_message_) || says(last_message_, "overload");
}

std::optional<std::chrono::seconds> Dialogue::patience() const {
  const bool has_result =
      !room_ && (outcome_ != Outcome::undecided || outcome_on_board() != Outcome::undecided);
  if (stage_ == Stage::asked || awaits_first_board() || has_result ||
      (reader_.mid_packet() && !game_begun())) {
    return answer_limit;
  }
  const bool guessed_alone = stage_ == Stage::servers_turn && request_ && !request_->two_players;
  return guessed_alone || reader_.mid_packet() ? std::optional{mid_game_limit} : std::nullopt;
}

void Dialogue::server_stalled() {
  const auto seconds = patience().value_or(answer_limit).count();
  if (!room_ && outcome_ == Outcome::undecided && outcome_on_board() != Outcome::undecided) {
    outcome_ = outcome_on_board();
    updates_.emplace_back(
        Message{Message::Kind::game,
                std::string{outcome_ == Outcome::won ? phrase::you_win : phrase::you_lose}});
  }
  if (!room_ && outcome_ != Outcome::undecided) {
    end();
  } else if (reader_.mid_packet()) {
    give_up_on(fmt::format("the server began a packet ({}), but did not finish it in {} seconds",
                           trace::quote(reader_.unread()), seconds));
  } else if (game_begun()) {
    give_up_on(fmt::format("the server has not answered the guess in {} seconds", seconds));
  } else if (says(last_message_, "overload")) {
    end(std::string{server_is_full});
  } else if (!last_message_.empty()) {
    const std::string account = fmt::format(
        "the server said \"{}\", and then nothing for {} seconds, while this client was waiting "
        "for a board",
        text::shortened(text::trim(last_message_), 80), seconds);
    if (sent_bare_start_) {  // that may have been a greeting, and the partner may yet come
      updates_.emplace_back(Aside{account + "; it goes on waiting, in case a partner comes"});
      last_message_.clear();
    } else {
      give_up_on(account);
    }
  } else if (!opening_.empty()) {
    give_up_on(fmt::format("the server began with {}, but has not answered the start in {} seconds",
                           trace::quote(opening_), seconds));
  } else {
    end(fmt::format("no Hangman answer came in {} seconds; {}{}", seconds, check_address,
                    request_->two_players ? fmt::format(", though {}", try_bare_start) : ""));
  }
}

}  // namespace hangman
