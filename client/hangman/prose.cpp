// How a game stands, worked out from the sentences of other people's servers and of version 1.0.

#include <algorithm>

#include "client/hangman/dialogue.hpp"
#include "lobby/hangman/phrases.hpp"
#include "lobby/text/text.hpp"

namespace hangman {

Outcome Dialogue::outcome_on_board() const {
  if (board_ && board_->solved()) {
    return Outcome::won;
  }
  const bool hanged = board_ && std::cmp_greater_equal(board_->misses.size(), max_misses_);
  return hanged ? Outcome::lost : Outcome::undecided;
}

void Dialogue::infer_from_board() {
  // An extended client is shown the board on its partner's turns too.
  const bool sees_every_turn = request_ && request_->extended && request_->two_players;
  const bool mine = !sees_every_turn || stage_ == Stage::turn_announced || stage_ == Stage::my_turn;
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

}  // namespace hangman
