#pragma once

#include <array>
#include <memory>
#include <string_view>

#include "lobby/hangman/chat.hpp"
#include "lobby/hangman/host/rules.hpp"
#include "lobby/hangman/host/session.hpp"
#include "lobby/room.hpp"

namespace hangman {

/// Two players taking turns at one word. It is made when the first of them starts to wait.
class PairMatch final : public lobby::Room {
 public:
  /// `list` is the one that player 1 asked for, if any.
  PairMatch(const lobby::Game& game, std::string code, std::string list)
      : Room{game, std::move(code)}, list_{std::move(list)} {}

  /// Seats player 2, or someone who is coming back, or refuses a third.
  void admit(Session& player, const Start& request, const std::shared_ptr<const Rules>& rules);

  void guess(Session& player, std::string_view guess);
  void chat(Session& sender, std::string_view line);

  /// `seat` has been left, and the other is still taken.
  void carry_on_without(const lobby::Seat& seat);

 private:
  lobby::Seat& other(const lobby::Seat& seat);
  lobby::Seat* seat_to_return_to(std::string_view name);
  void welcome_back(Session& player, std::string_view their_list);
  void introduce(Session& player, std::string_view their_list);
  void announce_turn(Session& player);
  void give_turn_to(const lobby::Seat& seat);

  std::string list_;
  std::shared_ptr<const Rules> rules_;
  lobby::Duration turn_timeout_{};
  std::optional<Round> round_;
  std::map<int, ChatAllowance> chat_;  // by seat, so that rejoining does not refill it
  const lobby::Seat* turn_ = nullptr;
};

}  // namespace hangman
