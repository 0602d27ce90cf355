#include "client/hangman/verify/rules.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>
#include <variant>

#include "client/hangman/verify/guesses.hpp"
#include "client/hangman/verify/tally.hpp"
#include "lobby/hangman/phrases.hpp"
#include "lobby/hangman/trace.hpp"
#include "lobby/hangman/word.hpp"
#include "lobby/text/text.hpp"

namespace hangman::verify {
namespace {

struct Kept {};
struct Untried {
  std::string reason;
};
using Finding = std::variant<Kept, Untried, Fault>;

Finding kept_if(bool was_tried, std::string reason) {
  return was_tried ? Finding{Kept{}} : Untried{std::move(reason)};
}

/// For a rule that is judged in full as the games are played.
template <Rule Judged>
Finding as_played(const Evidence& evidence) {
  return kept_if(evidence.kept.contains(Judged), "no game came that far");
}

/// The word that the server told, if it agrees with the letters that it showed.
bool tells_its_word(const Record& game) {
  return std::ranges::equal(game.board.pattern, game.word, [](char shown, char letter) {
    return shown == hidden_letter || shown == letter;
  });
}

bool has_a_right_guess(const Evidence& evidence) {
  return evidence.kept.contains(Rule::right_guess) || evidence.tally.wins > 0;
}

/// Advice on the words would mislead if no guess is ever right.
std::string about_the_words(const Evidence& evidence, const char* advice) {
  return has_a_right_guess(evidence) ? advice : "no guess was right";
}

Finding right_guesses_count(const Evidence& evidence) {
  for (const Record& game : evidence.games) {
    const std::size_t place = game.word.find_first_of(game.board.misses);
    if (tells_its_word(game) && place != std::string::npos) {
      return Fault{Rule::right_guess, game.last,
                   fmt::format(R"('{}' shown in "{}", and not among the misses "{}".)",
                               game.word[place], game.word, game.board.misses),
                   "A right guess was counted as a miss. Guesses come in lower case, so the words "
                   "must be too. Compare the guess with every letter, from the first to the last."};
    }
  }
  const bool was_seen = has_a_right_guess(evidence);
  if (!was_seen && evidence.games.size() >= 12) {  // by when every letter has been tried
    return Fault{Rule::right_guess, evidence.games.back().last,
                 fmt::format("At least one right guess in {} games.", evidence.games.size()),
                 "No guess ever matches. Guesses come in lower case, so the words must be too. Or "
                 "the two sides differ in type: in Python, data[1] is a number, and chr(data[1]) "
                 "is the letter. In Java, compare strings with equals."};
  }
  return kept_if(was_seen, "no guess was right");
}

/// Whether every other letter has missed twice in games that came to this one's pattern. Once would
/// not do, since "cake" and "lake" might take turns to miss each other's letter.
bool is_a_dead_end(const Record& game, const std::vector<Record>& games) {
  const std::string& pattern = game.board.pattern;
  const Board shown{pattern, ""};
  std::string misses;
  for (const Record& other : games) {
    if (other.result == Result::won && may_share_a_word(shown, other.board)) {
      return false;
    }
    if (other.board.pattern == pattern) {
      misses += other.board.misses;
    }
  }
  return std::ranges::count_if(pattern, text::is_letter) >= 3 &&
         std::ranges::all_of(std::string_view{"abcdefghijklmnopqrstuvwxyz"}, [&](char letter) {
           return pattern.find(letter) != std::string::npos ||
                  std::ranges::count(misses, letter) >= 2;
         });
}

Finding every_place_is_shown(const Evidence& evidence) {
  const Tally& tally = evidence.tally;
  for (const Record& game : evidence.games) {
    if (tells_its_word(game) && !may_share_a_word({game.board.pattern, ""}, {game.word, ""})) {
      return Fault{Rule::every_place, game.last,
                   fmt::format(R"(Each letter of "{}" in all of its places in "{}".)",
                               game.board.pattern, game.word),
                   "Only the first place is shown, as index, find and strchr give. Loop over the "
                   "whole word."};
    }
  }
  for (const Record& game : evidence.games) {
    if ((!tally.has_repeated_letter || tally.wins == 0) && is_a_dead_end(game, evidence.games)) {
      return Fault{
          Rule::every_place, game.last,
          fmt::format(
              R"(Some letter to complete "{}". Over several games, every other letter was a miss.)",
              game.board.pattern),
          "Only the first place of a letter is shown, as index, find and strchr give. Or "
          "the word holds a capital, or a line end from its file."};
    }
  }
  return kept_if(
      tally.has_repeated_letter,
      about_the_words(evidence, "no guess filled two places; add words with a letter twice"));
}

template <Result Ending>
Finding result_is_told(const Evidence& evidence) {
  constexpr bool won = Ending == Result::won;
  bool was_seen = false;
  for (const Record& game : evidence.games) {
    const Result told = result_told(game.last.messages);
    const bool is_opposite = told != Result::unknown && told != Ending;
    if (game.result == Ending && (is_opposite || !might_tell_a_result(game.last.messages))) {
      return Fault{won ? Rule::win_told : Rule::loss_told, game.last,
                   trace::packet(encode_message(won ? phrase::you_win : phrase::you_lose)),
                   is_opposite ? "The other result was sent."
                               : "The server closes without saying who won. Send the result, and "
                                 "flush it, before \"Game Over!\" and the close."};
    }
    was_seen = was_seen || game.result == Ending;
  }
  return kept_if(was_seen,
                 won ? about_the_words(evidence, "no game could be won fairly; try commoner words")
                     : "no game was lost");
}

Finding words_have_3_to_8_letters(const Evidence& evidence) {
  constexpr WordLengths allowed;
  for (const Record& game : evidence.games) {
    const std::size_t letters = game.board.pattern.size();
    if (letters < allowed.min || letters > allowed.max) {
      return Fault{Rule::word_size, game.first,
                   fmt::format("A word of 3 to 8 letters, and not {}.", letters),
                   "The list has a word of the wrong size, or a line end is counted as a letter."};
    }
  }
  return kept_if(!evidence.games.empty(), "no game was finished");
}

Finding words_vary(const Evidence& evidence) {
  if (has_one_word(evidence)) {
    return Fault{
        Rule::words_vary, evidence.games.back().last,
        fmt::format("Different words, but all {} games had the same one.", evidence.games.size()),
        "A word is still fixed for testing, or is chosen once for all games, or each game "
        "begins with the same seed, as it does after a fork."};
  }
  return kept_if(evidence.tally.changes > 0, "too few games were played");
}

/// Whether the word seems to be drawn for each game, rather than for each tick of a clock.
bool changes_often(const Evidence& evidence) {
  return evidence.tally.changes * 3 >= evidence.games.size();
}

Finding words_have_three_lengths(const Evidence& evidence) {
  // A length that only one word of fifteen has escapes this many games once in 15,000 checks.
  constexpr std::size_t enough_games = 140;
  const Tally& tally = evidence.tally;
  const std::string seen = fmt::format("{} games had only words of {} letters",
                                       evidence.games.size(), fmt::join(tally.lengths, " and "));
  if (tally.lengths.size() < least_lengths && evidence.games.size() >= enough_games &&
      changes_often(evidence)) {
    return Fault{Rule::three_lengths, evidence.games.back().first,
                 fmt::format("Three different lengths, but {}.", seen),
                 "The list needs words of more lengths, or only a part of it is drawn from."};
  }
  return kept_if(tally.lengths.size() >= least_lengths,
                 tally.changes == 0 ? "there was only one word" : seen + ", which may be chance");
}

struct Row {
  Rule rule;
  std::string_view section;
  std::string_view demand;
  Finding (*judge)(const Evidence&);
};

template <Rule Judged>
constexpr Row played(std::string_view section, std::string_view demand) {
  return {Judged, section, demand, as_played<Judged>};
}

constexpr std::array table{
    played<Rule::start>("2.2", "An empty message starts a game"),
    played<Rule::hidden>("2.1", "The first board is all hidden, with no misses"),
    played<Rule::framing>("2.3", "Each length byte is true"),
    played<Rule::answer>("2.1", "Each guess is answered with a new board"),
    Row{Rule::right_guess, "2.1", "A right guess is shown, and is not a miss", right_guesses_count},
    Row{Rule::every_place, "2.1", "A letter is shown in all of its places", every_place_is_shown},
    played<Rule::wrong_guess>("2.1", "A wrong guess adds just itself to the misses"),
    played<Rule::sixth_miss>("2.1", "The sixth miss loses, and no other does"),
    Row{Rule::loss_told, "2.1", "A loss is told", result_is_told<Result::lost>},
    Row{Rule::win_told, "2.1", "A win is told", result_is_told<Result::won>},
    played<Rule::close>("2.1", "The server closes when the game is over"),
    played<Rule::three_games>("2.1", "Three clients play separate games at once"),
    played<Rule::fourth_client>("2.1", "A fourth gets \"server-overloaded\" and a close"),
    played<Rule::slot_returns>("2.1", "A slot comes back after a game"),
    Row{Rule::word_size, "2.1", "Words have 3 to 8 letters", words_have_3_to_8_letters},
    Row{Rule::words_vary, "2.1", "The word varies from game to game", words_vary},
    Row{Rule::three_lengths, "2.1", "Words come in at least three lengths",
        words_have_three_lengths},
};

bool any_exchange(const Evidence& evidence, const auto& condition) {
  return std::ranges::any_of(evidence.games, [&condition](const Record& game) {
    return condition(game.first) || condition(game.last);
  });
}

}  // namespace

std::vector<Verdict> verdicts_on(const Evidence& evidence) {
  const std::string stopped = evidence.fault ? "stopped early" : evidence.limit_reached;
  std::vector<Verdict> verdicts;
  for (const Row& row : table) {
    Verdict& verdict = verdicts.emplace_back(Verdict{row.rule, row.section, row.demand, {}, ""});
    const Finding finding =
        evidence.fault && evidence.fault->rule == row.rule ? *evidence.fault : row.judge(evidence);
    if (const auto* fault = std::get_if<Fault>(&finding)) {
      verdict.fault = *fault;
    } else if (const auto* untried = std::get_if<Untried>(&finding)) {
      verdict.why_not_checked = stopped.empty() ? untried->reason : stopped;
    }
  }
  return verdicts;
}

std::vector<std::string> notes_on(const Evidence& evidence) {
  std::vector<std::string> notes;
  if (any_exchange(evidence, [](const Exchange& seen) { return seen.has_text_with_flag_0; })) {
    notes.emplace_back(
        "Messages have the flag 0, as in the figure in section 2.3. Its text makes the flag the "
        "message's length, and most clients can read only that.");
  }
  if (any_exchange(evidence, [](const Exchange& seen) { return seen.is_padded; })) {
    notes.emplace_back(
        "Zero bytes come between packets, and some clients will take them for a board. It is safer "
        "to send only the bytes that are in use, and not the whole buffer.");
  }
  if (any_exchange(evidence,
                   [](const Exchange& seen) { return text::contains(seen.board_bytes, "--"); })) {
    notes.emplace_back("A hidden letter is '-'. The specification shows only '_' and a space.");
  }
  if (std::ranges::any_of(evidence.games, [](const Record& game) {
        return might_tell_a_result(game.last.messages) &&
               result_told(game.last.messages) == Result::unknown;
      })) {
    notes.emplace_back(
        "A game ended in words other than \"You Win!\" or \"You Lose :(\". They were taken on "
        "trust.");
  }
  if (evidence.games.size() >= 12 && evidence.tally.changes > 0 && !changes_often(evidence)) {
    notes.emplace_back(
        "Games that start close together get the same word. If each game seeds from the clock, it "
        "is better to seed once, when the server starts.");
  }
  notes.insert(notes.end(), evidence.notes.begin(), evidence.notes.end());
  return notes;
}

}  // namespace hangman::verify
