#include "client/hangman/verify/server/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <string_view>

#include "client/hangman/verify/server/guesses.hpp"
#include "client/hangman/verify/server/rules.hpp"
#include "lobby/text/text.hpp"

namespace hangman::verify {
namespace {

// The specification's numbers.
constexpr std::size_t least_lengths = 3;
constexpr std::size_t least_words = 15;

constexpr const char* first_place_only =
    "Only one place of a letter is shown, as index, find and strchr give. Loop over the whole "
    "word.";
constexpr const char* holds_a_capital =
    "The word has a capital, which no guess matches. Guesses come in lower case, so the words must "
    "be too.";

/// The word in lower case, if it was won, or was told and agrees with the letters that were shown.
std::string whole_word_of(const Record& game) {
  const std::string word = game.result == Result::won ? game.board.pattern : text::lower(game.word);
  const bool agrees = std::ranges::equal(game.board.pattern, word, [](char shown, char letter) {
    return shown == hidden_letter || shown == letter;
  });
  return agrees ? word : "";
}

/// Whether a guessed letter is hidden where the told word has a capital. A word that is told all in
/// capitals may have been raised only for show, unless no guess has ever matched it.
bool hides_a_capital(const Record& game) {
  const bool is_for_show = std::ranges::none_of(game.word, text::is_lower) &&
                           std::ranges::any_of(game.board.pattern, text::is_letter);
  for (std::size_t place = 0; place < game.word.size() && !is_for_show; ++place) {
    if (game.board.pattern[place] == hidden_letter && text::is_upper(game.word[place]) &&
        game.board.shows(text::lower(game.word[place]))) {
      return true;
    }
  }
  return false;
}

/// Whether every other letter has missed so many `times` in games that came to this one's pattern.
/// Once is only a hint, since "cake" and "lake" might take turns to miss each other's letter.
bool is_a_dead_end(const Record& game, const std::vector<Record>& games, int times) {
  if (!whole_word_of(game).empty()) {
    return false;
  }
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
                  std::ranges::count(misses, letter) >= times;
         });
}

std::string why_a_dead_end(std::string_view pattern, bool fills_several_places) {
  const std::size_t first_blank = pattern.find(hidden_letter);
  if (first_blank == 0) {
    return "The first letter is never shown. It is a capital, which no guess matches, or the loop "
           "over the word begins at 1.";
  }
  std::string likely = fills_several_places ? "" : first_place_only;
  if (first_blank + 1 == pattern.size()) {
    likely += likely.empty() ? "The" : " Or the";
    likely += " word ends in a line end from its file, or the loop stops one letter short.";
  }
  return likely;
}

}  // namespace

void Words::add(const Record& game, lobby::Duration span) {
  const bool has_changed = !games_.empty() && !may_share_a_word(games_.back().board, game.board);
  changes_ += has_changed ? 1 : 0;
  run_ = has_changed ? 1 : run_ + 1;
  const std::string word = whole_word_of(game);
  if (word.empty() || whole_words_.insert(word).second) {
    changes_to_old_words_ = 0;
  } else if (has_changed) {
    ++changes_to_old_words_;
  }
  wins_ += game.result == Result::won ? 1 : 0;
  lengths_.insert(game.board.pattern.size());
  has_repeated_letter_ = has_repeated_letter_ || repeats_a_letter(game.board.pattern);
  games_.push_back(game);
  span_ = span;
}

// Of fifteen words, the same one is drawn six times running about once in 750,000 tries. The time
// is for a server that seeds from the clock.
bool Words::has_one_word() const {
  return games_.size() >= 6 && span_ >= std::chrono::seconds{6} && changes_ == 0;
}

// A list of `count` words would give such a run of old ones less than once in a million tries.
bool Words::has_fewer_words_than(std::size_t count) const {
  const double share = static_cast<double>(whole_words_.size()) / static_cast<double>(count);
  return std::pow(share, static_cast<double>(changes_to_old_words_)) < 1e-6;
}

/// Whether the word seems to be drawn for each game, rather than for each tick of a clock.
bool Words::changes_often() const { return changes_ * 3 >= games_.size(); }

/// The whole words, and a word more for each board that fits none of those counted before it.
std::size_t Words::fewest_words() const {
  std::vector<Board> different;
  different.reserve(games_.size());
  for (const std::string& word : whole_words_) {
    different.push_back({word, ""});
  }
  for (const Record& game : games_) {
    if (whole_word_of(game).empty() && std::ranges::none_of(different, [&game](const Board& other) {
          return may_share_a_word(game.board, other);
        })) {
      different.push_back(game.board);
    }
  }
  return different.size();
}

bool Words::are_enough() const {
  // Once every rule has been tried, more games only look for a rare word of the wrong size.
  constexpr std::size_t ample_games = 100;
  constexpr std::chrono::seconds ample_time{4};
  if (wins_ < 2 || changes_ == 0) {
    return wins_ >= 2 && has_one_word();
  }
  return (games_.size() >= ample_games || span_ >= ample_time) && has_repeated_letter_ &&
         lengths_.size() >= least_lengths &&
         (has_fewer_words_than(least_words) || fewest_words() >= least_words) &&
         std::ranges::none_of(
             games_, [this](const Record& game) { return is_a_dead_end(game, games_, 1); });
}

void Words::judge(Findings& findings) const {
  if (games_.empty()) {
    return;
  }
  judge_right_guesses(findings);
  judge_places(findings);
  judge_list(findings);
  if (findings.is_kept(server_rule::right_guess) &&
      !findings.has_failed(server_rule::every_place)) {
    findings.excuse(server_rule::every_place,
                    "no guess filled two places; add words with a letter twice");
    findings.excuse(server_rule::win_told, "no game could be won fairly; try commoner words");
  }
}

void Words::judge_right_guesses(Findings& findings) const {
  for (const Record& game : games_) {
    const std::string word = whole_word_of(game);
    if (const std::size_t place = word.find_first_of(game.board.misses);
        place != std::string::npos) {
      findings.fail(server_rule::right_guess,
                    {account_of({game.last}),
                     fmt::format(R"('{}' shown in "{}", and not among the misses "{}".)",
                                 word[place], word, game.board.misses),
                     hides_a_capital(game)
                         ? holds_a_capital
                         : "A right guess was counted as a miss. Compare the guess with every "
                           "letter, from the first to the last, in lower case."});
    }
  }
  // By twelve games, every letter has been tried.
  if (games_.size() >= 12 && wins_ == 0 && !findings.is_kept(server_rule::right_guess)) {
    findings.fail(
        server_rule::right_guess,
        {account_of({games_.back().last}),
         fmt::format("At least one right guess in {} games.", games_.size()),
         "No guess ever matches. Guesses come in lower case, so the words must be too. Or the two "
         "sides differ in type: in Python, data[1] is a number, and chr(data[1]) is the letter. In "
         "Java, compare strings with equals."});
  }
}

void Words::judge_places(Findings& findings) const {
  if (has_repeated_letter_) {
    findings.keep(server_rule::every_place);
  }
  for (const Record& game : games_) {
    const std::string word = whole_word_of(game);
    if (!word.empty() && !may_share_a_word({game.board.pattern, ""}, {word, ""})) {
      findings.fail(server_rule::every_place,
                    {account_of({game.last}),
                     fmt::format(R"(Each letter of "{}" in all of its places in "{}".)",
                                 game.board.pattern, word),
                     hides_a_capital(game) ? holds_a_capital : first_place_only});
    }
  }
  for (const Record& game : games_) {
    if (findings.has_failed(server_rule::every_place) || !is_a_dead_end(game, games_, 2)) {
      continue;
    }
    // Where other words work, bad luck with a few that rhyme cannot be ruled out.
    if (has_repeated_letter_ && wins_ > 0) {
      findings.warn(fmt::format(
          R"(No letter completed "{}", though each was tried twice. Unless several words fit it, )"
          "the word has a capital or another character that no guess matches.",
          game.board.pattern));
    } else {
      findings.fail(
          server_rule::every_place,
          {account_of({game.last}),
           fmt::format(
               R"(Some letter to complete "{}". Over several games, every other letter was a miss.)",
               game.board.pattern),
           why_a_dead_end(game.board.pattern, has_repeated_letter_)});
    }
  }
}

void Words::judge_list(Findings& findings) const {
  const auto seen = [this](const std::string& what) {
    return fmt::format("{} had {}", text::counted(games_.size(), "game", "games"), what);
  };
  if (changes_ == 0) {
    if (has_one_word()) {
      findings.fail(server_rule::words_vary,
                    {{{"Came", seen("the same word")}},
                     "A word drawn at random for each game.",
                     "A word is still fixed for testing, or is chosen once for all games, or each "
                     "game begins with the same seed, as it does after a fork."});
    }
    return;
  }
  findings.keep(server_rule::words_vary);
  if (games_.size() >= 12 && !changes_often()) {
    findings.note(
        "Games that start close together get the same word. If each game seeds from the clock, it "
        "is better to seed once, when the server starts.");
  }

  // A length that only one word of fifteen has escapes 140 games once in 15,000 checks.
  const std::string lengths =
      seen(fmt::format("only words of {} letters", fmt::join(lengths_, " and ")));
  findings.excuse(server_rule::three_lengths, lengths + ", which may be chance");
  if (lengths_.size() >= least_lengths) {
    findings.keep(server_rule::three_lengths);
  } else if ((games_.size() >= 140 && changes_often()) ||
             has_fewer_words_than(whole_words_.size() + least_lengths - lengths_.size())) {
    findings.fail(server_rule::three_lengths,
                  {{{"Came", lengths}},
                   "Three different lengths.",
                   "The list needs words of more lengths, or only a part of it is drawn from."});
  }

  findings.excuse(server_rule::fifteen_words, seen(fmt::format("at least {}", fewest_words())));
  if (fewest_words() >= least_words) {
    findings.keep(server_rule::fifteen_words);
  } else if (has_fewer_words_than(least_words)) {
    findings.fail(server_rule::fifteen_words,
                  {{{"Came", seen(fmt::format("only {}", fmt::join(whole_words_, ", ")))}},
                   fmt::format("15 different words, and not {}.", whole_words_.size()),
                   "The list is short, or only a part of it is drawn from."});
  }
}

}  // namespace hangman::verify
