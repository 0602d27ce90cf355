#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace client {

/// The most that is kept of a line of input. No answer or chat line comes near it.
inline constexpr std::size_t max_line_bytes = 1024;

/// Builds a line from a terminal's raw bytes, with the usual keys for rubbing out.
class LineEditor {
 public:
  enum class Result : std::uint8_t { editing, entered, input_ended };

  Result press(char byte);

  std::string& line() { return line_; }

 private:
  enum class Escape : std::uint8_t { none, begun, sequence };

  bool swallows(char byte);

  std::string line_;
  Escape escape_ = Escape::none;
};

}  // namespace client
