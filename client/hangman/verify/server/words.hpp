#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "client/hangman/verify/findings.hpp"
#include "client/hangman/verify/server/game.hpp"
#include "lobby/time.hpp"

namespace hangman::verify {

/// The games that were played one at a time, and the rules that only many games can show.
class Words {
 public:
  /// `span` is the time since the first game began.
  void add(const Record& game, lobby::Duration span);

  const std::vector<Record>& games() const { return games_; }

  /// How many games running may have had the same word.
  std::size_t run() const { return run_; }

  /// Whether more games are unlikely to change a verdict.
  bool are_enough() const;

  void judge(Findings& findings) const;

 private:
  bool has_one_word() const;
  bool has_fewer_words_than(std::size_t count) const;
  bool changes_often() const;
  std::size_t fewest_words() const;
  void judge_right_guesses(Findings& findings) const;
  void judge_places(Findings& findings) const;
  void judge_list(Findings& findings) const;

  std::vector<Record> games_;
  lobby::Duration span_{};
  std::size_t wins_ = 0;
  std::size_t changes_ = 0;  // games whose word was certainly not the one before
  std::size_t run_ = 0;
  std::set<std::size_t> lengths_;
  std::set<std::string> whole_words_;
  std::size_t changes_to_old_words_ = 0;  // since the last word that was, or might be, new
  bool has_repeated_letter_ = false;      // one guess filled several places
};

}  // namespace hangman::verify
