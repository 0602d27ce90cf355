#pragma once

#include <array>
#include <memory>
#include <string_view>

#include "lobby/hangman/chat.hpp"
#include "lobby/hangman/rules.hpp"
#include "lobby/hangman/session.hpp"
#include "lobby/table.hpp"

namespace hangman {

/// Two players taking turns at one word. It is made when the first of them starts to wait.
class PairMatch final : public lobby::Match {
 public:
  /// `list` is the one of `rules` that player 1 asked for, or null.
  PairMatch(lobby::Table& table, std::shared_ptr<const Rules> rules, const NamedList* list);

  /// Player 2 has sat down, having asked for `their_list`.
  void begin(const std::shared_ptr<const Rules>& rules, std::string_view their_list);

  void guess(Session& player, std::string_view guess);
  void chat(Session& sender, std::string_view line);

  /// `seat` has been left, and the other is still taken.
  void carry_on_without(lobby::Seat seat);

  void welcome_back(Session& player, std::string_view their_list);

 private:
  Session* at(lobby::Seat seat) const;
  std::string_view name_at(lobby::Seat seat) const;
  void introduce(Session& player, std::string_view their_list);
  void announce_turn(Session& player);
  void give_turn_to(lobby::Seat seat);
  bool may_chat(const Session& sender);

  lobby::Table& table_;
  std::shared_ptr<const Rules> rules_;
  Round round_;
  const NamedList* list_;  // one of those in the rules
  // By seat, so that rejoining does not refill it. Made at the first line of chat.
  std::unique_ptr<std::array<ChatAllowance, 2>> chat_;
  lobby::Seat turn_ = 0;
};

}  // namespace hangman
