#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace hangman {

/// The latest chat for one key. It holds lines that were sent too, since a link can be dead for a
/// while before anyone knows.
class Mailbox {
 public:
  static constexpr std::size_t lines_kept = 50;

  struct Missed {
    std::size_t not_kept = 0;
    std::span<const std::string> lines;
  };

  /// The count goes on from the client's own.
  explicit Mailbox(std::size_t seen = 0) : count_{seen}, sent_{seen} {}

  void add(std::string line, bool is_sent) {
    if (lines_.size() == lines_kept) {
      lines_.erase(lines_.begin());
    }
    lines_.push_back(std::move(line));
    ++count_;
    sent_ = is_sent ? count_ : sent_;
  }

  /// For a client that is back, and has `seen` so many lines or else all that were sent.
  Missed take_missed(std::optional<std::size_t> seen) {
    const std::size_t missed = count_ - std::min(seen.value_or(sent_), count_);
    const std::size_t kept = std::min(missed, lines_.size());
    sent_ = count_ = count_ - missed + kept;  // as the client will count
    return {missed - kept, std::span{lines_}.last(kept)};
  }

 private:
  std::vector<std::string> lines_;
  std::size_t count_;
  std::size_t sent_;
};

}  // namespace hangman
