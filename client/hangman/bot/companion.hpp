#pragma once

#include <functional>
#include <memory>
#include <string>

#include "client/hangman/bot/bot.hpp"
#include "client/hangman/dialogue/dialogue.hpp"
#include "client/hangman/offline.hpp"
#include "client/net/event_loop.hpp"

namespace hangman {

/// A bot that a waiting player has called in. It is an ordinary client with a connection of its
/// own, so it takes a slot and sees only the board.
class Companion {
 public:
  /// `failed` is told why, if the bot cannot come.
  Companion(const client::ConnectionFactory& connect, const std::string& room,
            std::function<void(const std::string&)> failed);

  bool has_left() const { return !connection_; }

 private:
  void react();

  Bot bot_ = standard_bot();
  Dialogue dialogue_;
  std::unique_ptr<client::Connection> connection_;
  std::function<void(const std::string&)> failed_;
  client::Timer thinking_;
};

}  // namespace hangman
