#pragma once

#include <memory>
#include <string_view>
#include <utility>

#include "lobby/game.hpp"
#include "lobby/hangman/packets.hpp"
#include "lobby/hangman/phrases.hpp"
#include "lobby/hangman/rules.hpp"

namespace hangman {

/// Hangman, as the lobby hosts it.
class Game final : public lobby::Game {
 public:
  Game(lobby::Lobby& lobby, std::shared_ptr<const Rules> rules)
      : lobby::Game{lobby}, rules_{std::move(rules)} {}

  /// The rules for games that begin now.
  const std::shared_ptr<const Rules>& rules() const { return rules_; }
  void set_rules(std::shared_ptr<const Rules> rules) { rules_ = std::move(rules); }

  std::string_view name() const override { return "hangman"; }
  std::string_view overloaded_packet() const override { return overloaded_.bytes(); }
  std::unique_ptr<lobby::Player> make_player(lobby::ConnectionId id) override;
  bool allows_return() const override { return true; }

 private:
  std::shared_ptr<const Rules> rules_;
  Packet overloaded_ = Packet::message({phrase::overloaded});
};

}  // namespace hangman
