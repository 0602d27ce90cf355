#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace numlock {

/// Cuts a stream into lines that end in LF or CRLF, of at most `Limit` bytes without the ending.
template <std::size_t Limit>
class LineReader {
 public:
  enum class Result : std::uint8_t { more, line, too_long };

  Result push(char byte) {
    if (byte == '\n') {
      return Result::line;
    }
    if (line_.size() >= Limit + (byte == '\r' ? 1 : 0)) {
      return Result::too_long;
    }
    line_ += byte;
    return Result::more;
  }

  std::string_view so_far() const { return line_; }

  /// After Result::line.
  std::string take() {
    if (line_.ends_with('\r')) {
      line_.pop_back();
    }
    return std::exchange(line_, {});
  }

 private:
  std::string line_;
};

}  // namespace numlock
