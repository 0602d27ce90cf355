#pragma once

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

/// The word of every game.
inline constexpr std::string_view word = "keyboard";

/// A server under measurement, on a core of its own. Every rule and timeout is on.
class Subject {
 public:
  explicit Subject(Kind which);

  pid_t pid() { return process_.child().pid(); }

 private:
  test::Scratch folder_;
  test::Process process_;

 public:
  const Kind kind;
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
