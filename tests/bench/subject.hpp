#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "tests/support/process.hpp"
#include "tests/support/scratch.hpp"

namespace bench {

enum class Kind : std::uint8_t {
  floor,     // bare epoll
  tuned,     // ours, at log level warn and packet gap 0
  defaults,  // ours, at log level info and packet gap 20 ms
};

/// The word of every game is one of these. They have the same letters, so they take the same
/// guesses.
inline constexpr std::string_view short_word = "keyboard";
inline constexpr std::string_view long_word = "keyboardkeyboardkeyboardke";

/// A server under measurement, on a core of its own. Every rule and timeout is on.
class Subject {
 public:
  explicit Subject(Kind which, std::string_view its_word = short_word, std::size_t slots = 16'000);

  pid_t pid() { return process_.child().pid(); }

 private:
  test::Scratch folder_;
  test::Process process_;

 public:
  const Kind kind;
  const std::string_view word;
  const std::uint16_t port;
  const std::uint16_t numlock_port;
};

/// Keeps this thread off the servers' core, for as long as it lives.
class OwnCore : lobby::Pinned {
 public:
  OwnCore();
  ~OwnCore();
};

}  // namespace bench
