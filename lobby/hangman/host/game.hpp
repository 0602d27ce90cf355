#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "lobby/game.hpp"
#include "lobby/hangman/host/rules.hpp"
#include "lobby/hangman/packets.hpp"
#include "lobby/hangman/phrases.hpp"

namespace hangman {

/// Hangman, as the lobby hosts it.
class Game final : public lobby::Game {
 public:
  /// The rules can be large, so games may share them.
  Game(lobby::Lobby& lobby, std::shared_ptr<const Rules> rules)
      : lobby::Game{lobby}, rules_{std::move(rules)} {}

  /// For the games and the connections that begin from now on.
  void configure(Rules rules, Compatibility compatibility);

  const LatestRules& rules() const { return rules_; }

  std::string_view name() const override { return "hangman"; }
  std::string_view overloaded_packet() const override { return overloaded_; }
  std::unique_ptr<lobby::Player> make_player(lobby::ConnectionId id) override;
  bool could_make_way() const override;

 private:
  LatestRules rules_;
  std::shared_ptr<const Compatibility> compatibility_ = std::make_shared<Compatibility>();
  std::string overloaded_ = encode_message(phrase::overloaded);
};

}  // namespace hangman
