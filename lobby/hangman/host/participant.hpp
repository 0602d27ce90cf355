#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "lobby/allowance.hpp"
#include "lobby/hangman/host/dealer.hpp"
#include "lobby/hangman/host/mailbox.hpp"
#include "lobby/hangman/host/narrator.hpp"
#include "lobby/hangman/host/round_keeper.hpp"
#include "lobby/hangman/host/rules.hpp"
#include "lobby/hangman/phrases.hpp"
#include "lobby/hangman/room_state.hpp"
#include "lobby/hangman/start.hpp"
#include "lobby/player.hpp"

namespace hangman {

/// What a player takes along when they leave a room to wait for a partner again.
struct Belongings {
  Dealer dealer;
  RoundKeeper rounds;
  std::string label;  // under which those rounds know them
  Mailbox mailbox;
};

/// A Hangman player, as rooms and narrators see one. Session adds the reading of the connection.
class Participant : public lobby::Player {
 public:
  Participant(lobby::Game& game, lobby::ConnectionId id, const LatestRules& latest_rules)
      : Player{game, id}, latest_rules_{latest_rules} {}

  const LatestRules& latest_rules() const { return latest_rules_; }

  /// The key with the game that was asked for, so that only asking for that again finds the seat.
  std::string listed_key() const {
    return request.key.empty() ? ""
                               : request.key + (request.two_players ? " 2" : " 0") + request.room;
  }

  virtual Narrator& narrator() = 0;
  virtual void send(std::string_view packet) = 0;
  void tell(std::string_view text) { send(encode_message(text)); }
  void notify(std::string_view sentence) { tell(std::string{phrase::notice}.append(sentence)); }

  /// Leaves the room, to play with whoever asks next.
  virtual void queue_again(const Belongings& belongings) = 0;

  // Set by the session.
  Start request;  // but the room replaces its list when this player chooses another
  int messages_heard = 0;
  bool came_by_key = false;

  // Set by the room.
  Role role = Role::ready;
  bool is_typing = false;
  bool has_only_arrived = false;  // is ready, but has not asked for the next word

  /// For commands other than `ready`. Each word refills it.
  lobby::Allowance<30> commands;

 private:
  const LatestRules& latest_rules_;
};

/// Null for an empty seat.
inline Participant* participant_at(const lobby::Seat& seat) {
  return static_cast<Participant*>(seat.player);
}

}  // namespace hangman
