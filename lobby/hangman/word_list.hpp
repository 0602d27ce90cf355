#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hangman {

/// Words of the letters a to z, packed end to end so that a million take little memory.
class WordList {
 public:
  void add(std::string_view word) {
    letters_ += word;
    ends_.push_back(static_cast<std::uint32_t>(letters_.size()));
  }

  std::size_t size() const { return ends_.size(); }

  /// Valid until the next add.
  std::string_view operator[](std::size_t index) const {
    const std::uint32_t begin = index == 0 ? 0 : ends_[index - 1];
    return std::string_view{letters_}.substr(begin, ends_[index] - begin);
  }

 private:
  std::string letters_;
  std::vector<std::uint32_t> ends_;
};

}  // namespace hangman
