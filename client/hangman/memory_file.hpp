#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "lobby/hangman/round.hpp"

namespace hangman {

/// What the client remembers of a person from one day to the next.
struct Memories {
  std::string name;  // empty unless they have changed it
  BestRounds best_rounds;
  std::vector<std::string> words_dealt;  // the oldest first
};

/// Keeps Memories in a file that other copies of the program may share. It never throws, and never
/// overwrites a file that it could not read in full. Without the file, it remembers until the exit.
class MemoryFile {
 public:
  /// Past this many, the oldest words are forgotten.
  static constexpr std::size_t most_words = 10'000;

  explicit MemoryFile(std::filesystem::path path);

  /// Why nothing will be saved, if that is known. It names the file and the remedy.
  const std::string& trouble() const { return trouble_; }

  /// As the file is now.
  const Memories& recall();

  /// Applies `edit` to the file as it is now, under its lock.
  void change(const std::function<void(Memories&)>& edit);

 private:
  std::filesystem::path path_;
  Memories memories_;
  std::string trouble_;
};

}  // namespace hangman
