#pragma once

#include <cstddef>
#include <map>
#include <string>

#include "lobby/events.hpp"
#include "lobby/lobby.hpp"

namespace server {

/// Counts what has happened since the start, for the status line.
class Statistics {
 public:
  void count(const lobby::Event& event);
  std::string status(const lobby::Census& now, std::size_t dropped_log_lines) const;

 private:
  std::map<std::string, std::size_t> games_;  // by "game.mode.outcome"
  std::size_t refusals_ = 0;
  std::size_t timeouts_ = 0;
};

}  // namespace server
