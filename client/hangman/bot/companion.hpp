#pragma once

#include <functional>
#include <string>

#include "client/hangman/bot/bot.hpp"
#include "client/hangman/dialogue/link.hpp"
#include "client/hangman/offline.hpp"
#include "client/net/event_loop.hpp"

namespace hangman {

/// A bot that a waiting player has called in. It is an ordinary client with a connection of its
/// own, so it takes a slot and sees only the board.
class Companion {
 public:
  /// `failed` is told why, if the bot cannot come. After a drop, the bot waits until
  /// `caller_is_there`, so that it never takes the slot that its caller needs.
  Companion(const client::ConnectionFactory& connect, const std::string& room,
            std::function<bool()> caller_is_there, std::function<void(const std::string&)> failed);

  bool has_left() const { return has_left_; }
  void leave();

 private:
  void react();

  Bot bot_ = standard_bot();
  Link link_;
  bool has_left_ = false;
  std::function<void(const std::string&)> failed_;
  client::Timer thinking_;
};

}  // namespace hangman
