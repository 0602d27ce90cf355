#pragma once

#include <initializer_list>
#include <memory>
#include <string_view>

#include "lobby/hangman/host/game.hpp"
#include "lobby/hangman/host/rules.hpp"
#include "lobby/hangman/packets.hpp"
#include "lobby/hangman/start.hpp"
#include "lobby/player.hpp"

namespace hangman {

/// One client's dialogue: its start, and a solo game. A pair's game is a PairMatch.
class Session final : public lobby::Player {
 public:
  Session(Game& game, lobby::ConnectionId id)
      : Player{game, id}, compatibility_{game.compatibility()} {}

  bool extended() const { return extended_; }

  /// Sends `parts` as one message.
  void tell(std::initializer_list<std::string_view> parts);
  void show_board(const Round& round);

  /// Takes on a game's rules, and announces any that the client would not assume.
  void adopt_rules(const std::shared_ptr<const Rules>& rules);

  /// Sends the ending of a finished round, and leaves the lobby.
  void finish(const Round& round);

 private:
  void greet() override;
  void receive(std::string_view bytes) override;
  void explain(lobby::Departure reason) override;
  void send_error(std::string_view why) override;
  void abandon_game(lobby::Departure reason, lobby::Seat* seat) override;

  void read_start(char byte);
  void start(const Start& request);
  void start_solo(const NamedList& list);
  void start_pair(const Start& request, const NamedList& list);
  void handle(std::string_view message);
  void guess_alone(std::string_view guess);
  void send(std::string_view packet);
  const std::shared_ptr<const Rules>& current_rules() const;

  bool extended_ = false;
  bool has_spoken_ = false;
  MessageReader reader_;
  std::shared_ptr<const Rules> rules_;
  std::shared_ptr<const Compatibility> compatibility_;
  lobby::Duration turn_timeout_{};
  std::optional<Round> solo_round_;
};

}  // namespace hangman
