#include "client/hangman/verify/client/scenarios.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cstddef>
#include <functional>
#include <string_view>
#include <vector>

#include "client/hangman/verify/client/rules.hpp"
#include "client/hangman/verify/client/sitting.hpp"
#include "client/hangman/verify/limits.hpp"
#include "lobby/hangman/phrases.hpp"
#include "lobby/text/text.hpp"

namespace hangman::verify {
namespace {

constexpr std::string_view dealt_word = "green";
constexpr std::string_view not_one_letter = "Error! Please guess one letter.";

/// Starts a game and guesses `letters`. Gives the board that answers the last, without sending it.
Board play_letters(Sitting& sitting, std::string_view letters) {
  Board board{std::string(dealt_word.size(), hidden_letter), ""};
  sitting.start();
  for (const char letter : letters) {
    sitting.show(board);
    sitting.guess(letter);
    for (std::size_t place = 0; place < dealt_word.size(); ++place) {
      board.pattern[place] = dealt_word[place] == letter ? letter : board.pattern[place];
    }
    board.misses.append(board.shows(letter) ? 0 : 1, letter);
  }
  return board;
}

void win_a_game(Sitting& sitting) {
  sitting.end(client_rule::win, play_letters(sitting, "exgrn"),
              {phrase::you_win, phrase::game_over});
}

void lose_a_game(Sitting& sitting) {
  sitting.end(client_rule::loss, play_letters(sitting, "zqejxvk"),
              {phrase::you_lose, phrase::game_over});
}

/// A client that prints the usual ending from memory cannot know this one.
void be_told_the_word(Sitting& sitting) {
  const std::string word = fmt::format("{}{}", phrase::word_was, dealt_word);
  sitting.end(client_rule::loss, play_letters(sitting, "zqjxvk"),
              {word, phrase::you_lose, phrase::game_over});
}

void repeat_letters(Sitting& sitting, std::string_view letters) {
  sitting.show(play_letters(sitting, "ex"));
  for (const char letter : letters) {
    sitting.refuse(
        client_rule::repeat, {&letter, 1},
        fmt::format("Error! Letter {} has been guessed before, please guess another letter.",
                    text::upper(letter)));
  }
  sitting.guess('g');
}

class Examination {
 public:
  Examination(const std::string& command, const Progress& progress)
      : candidate_{command, std::chrono::steady_clock::now() + limit::whole_check},
        progress_{progress} {}

  void run_all() {
    run(win_a_game);
    // If it never came as far as a guess, every other game would end in the same place.
    if (findings.is_kept(client_rule::guess) || findings.has_failed(client_rule::guess)) {
      run_other_games();
    }
    run(&Sitting::be_turned_away);
    if (candidate_.asks_if_ready) {
      run(&Sitting::decline);
    } else {
      findings.excuse(client_rule::decline, "it did not ask that");
    }
  }

  Findings findings{client_rule::all};

 private:
  using Scenario = std::function<void(Sitting&)>;

  void run_other_games() {
    run_paced(Pace::merged, client_rule::merged,
              "One receive may bring several packets. Take from it only as many bytes as the "
              "lengths say, and keep the rest for the next packet.");
    run_paced(Pace::byte_by_byte, client_rule::split,
              "One receive may bring only a part of a packet. Loop until as many bytes have come "
              "as the lengths say.");
    run(lose_a_game);
    run(be_told_the_word);
    run([](Sitting& sitting) {
      sitting.show(play_letters(sitting, "e"));
      sitting.guess('G');
    });
    run_refusal(client_rule::digit, "5");
    run_refusal(client_rule::two_letters, "aa");
    // A client that mishandles every capital has been told so already.
    run([this](Sitting& sitting) {
      repeat_letters(sitting, findings.is_kept(client_rule::lower_case) ? "exE" : "ex");
    });
  }

  void run(const Scenario& scenario) { run_into(findings, Pace::one_by_one, scenario); }

  void run_into(Findings& into, Pace pace, const Scenario& scenario) {
    progress_(".");
    try {
      Sitting sitting{candidate_, into, pace};
      scenario(sitting);
    } catch (const DeadEnd&) {
      return;  // the next scenario may get further
    }
  }

  void run_refusal(const Rule& rule, std::string_view typed) {
    run([&](Sitting& sitting) {
      sitting.show(play_letters(sitting, "e"));
      sitting.refuse(rule, typed, not_one_letter);
      sitting.guess('g');
    });
  }

  /// Wins the same game again. Whatever fails only now is put down to the pace.
  void run_paced(Pace pace, const Rule& rule, const char* likely) {
    Findings paced = findings;
    run_into(paced, pace, win_a_game);
    for (const Verdict& verdict : paced.verdicts) {
      if (verdict.has_failed && !findings.has_failed(verdict.rule)) {
        findings.fail(rule, {verdict.failure.account, verdict.failure.expected, likely});
      }
    }
    if (findings.is_kept(client_rule::board) && findings.is_kept(client_rule::messages)) {
      findings.keep(rule);
    } else {
      findings.excuse(rule, "boards and messages must be shown first");
    }
  }

  Candidate candidate_;
  const Progress& progress_;
};

}  // namespace

Findings examine_client(const std::string& command, const Progress& progress) {
  Examination examination{command, progress};
  try {
    examination.run_all();
  } catch (const Stopped& stopped) {
    examination.findings.why_stopped = stopped.what();
  }
  return examination.findings;
}

}  // namespace hangman::verify
