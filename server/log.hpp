#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

namespace server {

enum class LogLevel : std::uint8_t { debug, info, warn, error, off };

std::optional<LogLevel> parse_log_level(std::string_view name);

/// Lines for stderr, written by a thread of their own so that a slow reader never holds up a game.
/// When too many are waiting, the oldest are dropped. Any thread may write.
class Log {
 public:
  explicit Log(LogLevel level);

  /// Writes what is waiting, unless stderr has stopped taking it.
  ~Log();

  bool shows(LogLevel level) const { return level >= level_; }
  void write(LogLevel level, std::string_view line);

  /// Writes the answer to a signal, at any level but off.
  void answer(std::string_view line);

  std::size_t dropped_lines() const;

 private:
  struct Backend;

  LogLevel level_;
  std::unique_ptr<Backend> backend_;
};

}  // namespace server
