#include "client/hangman/dialogue/prose.hpp"

#include <algorithm>
#include <utility>

#include "lobby/hangman/phrases.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

bool says(std::string_view message, std::string_view part) {
  return text::contains(text::lower(message), part);
}

}  // namespace

bool is_plainly_overloaded(std::string_view message) {
  const std::string words = text::lower(message.substr(0, phrase::overloaded.size()));
  return words == phrase::overloaded || words == "server overloaded";
}

Outcome outcome_on_board(const Standing& standing) {
  const std::optional<Board>& board = standing.board;
  if (board && board->solved()) {
    return Outcome::won;
  }
  const bool hanged =
      board && std::cmp_greater_equal(board->misses.size(), standing.gathered.max_misses);
  return hanged ? Outcome::lost : Outcome::undecided;
}

void ProseReader::note_start(const Start& request, const Standing& standing) {
  sees_every_turn_ = request.extended && request.two_players;
  if (!standing.game_begun()) {
    words_before_start_ = std::exchange(last_words_, {});
  }
}

bool ProseReader::last_said(std::string_view part) const { return says(last_words_, part); }

bool ProseReader::last_asked_a_question() const {
  return (last_said("?") || last_said("y/n")) && !last_said("wait");
}

const std::string& ProseReader::parting_words(const Standing& standing) const {
  return last_words_.empty() && standing.stage < Stage::queued ? words_before_start_ : last_words_;
}

void ProseReader::take_board(Standing& standing) const {
  Stage& stage = standing.stage;
  const bool mine = !sees_every_turn_ || stage == Stage::turn_announced || stage == Stage::my_turn;
  if (standing.gathered.outcome != Outcome::undecided ||
      outcome_on_board(standing) != Outcome::undecided) {
    stage = Stage::servers_turn;
  } else {
    stage = mine ? Stage::my_turn : Stage::their_turn;
  }
}

std::optional<Ending> ProseReader::take_message(std::string_view text, bool may_be_a_greeting,
                                                Standing& standing) {
  Stage& stage = standing.stage;
  std::string_view value = text;
  if (text == phrase::your_turn) {
    stage = stage == Stage::my_turn ? stage : Stage::turn_announced;
  } else if (text.starts_with(phrase::waiting_on)) {
    stage = Stage::their_turn;
  } else if (text == phrase::waiting_for_partner) {
    stage = std::max(stage, Stage::queued);
  } else if (text == phrase::game_starting) {
    stage = std::max(stage, Stage::their_turn);
  } else if (text::consume(value, phrase::misses_allowed)) {
    standing.gathered.max_misses = std::clamp(
        text::to_number<int>(value).value_or(standing.gathered.max_misses), 1, most_misses);
  } else if (text::consume(value, phrase::word_was) &&
             std::all_of(value.begin(), value.end(), text::is_letter)) {
    standing.gathered.revealed_word = value;
  } else if (!text.ends_with(phrase::left)) {
    auto ending = look_for_ending(text, may_be_a_greeting, standing);
    last_words_ = text;
    return ending;
  }
  last_words_.clear();
  return std::nullopt;
}

// Other people's servers word their endings in their own ways, and may put several in one message.
std::optional<Ending> ProseReader::look_for_ending(std::string_view text, bool may_be_a_greeting,
                                                   Standing& standing) const {
  Outcome& outcome = standing.gathered.outcome;
  if (!standing.game_begun() && is_plainly_overloaded(text)) {
    return Ending{std::string{server_is_full}};
  }
  if (standing.game_begun() && (says(text, "you win") || says(text, "you won"))) {
    outcome = Outcome::won;
  } else if (standing.game_begun() && (says(text, "you lose") || says(text, "you lost"))) {
    outcome = Outcome::lost;
  }
  const bool is_over = says(text, "game over") && !may_be_a_greeting;
  if (is_over && outcome == Outcome::undecided) {
    outcome = outcome_on_board(standing);
  }
  if (outcome != Outcome::undecided) {
    standing.stage = Stage::servers_turn;
  }
  if (!is_over) {
    return std::nullopt;
  }
  return outcome == Outcome::undecided
             ? Ending{"the game ended without a result", parting_words(standing)}
             : Ending{};
}

}  // namespace hangman
