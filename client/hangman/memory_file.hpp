#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <utility>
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
/// overwrites a file that it could not read in full. What it cannot save, it remembers and saves
/// with the next change.
class MemoryFile {
 public:
  /// Past this many, the oldest words are forgotten.
  static constexpr std::size_t most_words = 10'000;

  using Edit = std::function<void(Memories&)>;

  explicit MemoryFile(std::filesystem::path path);

  /// The first failure, with the file's name and the cause. It is given once, and otherwise empty.
  std::string take_trouble() { return std::exchange(trouble_, {}); }

  /// As the file is now, with the changes that could not be saved.
  Memories recall();

  /// Applies `edit` to the file as it is now, under its lock. If that fails, it returns false and
  /// keeps `edit`, which must therefore own what it uses.
  bool change(Edit edit);

 private:
  void read();
  Memories with_unsaved_changes() const;
  bool try_to(const std::function<void()>& step);

  std::filesystem::path path_;
  Memories last_read_;
  std::vector<Edit> unsaved_;
  std::string trouble_;
  bool has_failed_ = false;
};

}  // namespace hangman
