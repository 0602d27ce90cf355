#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "lobby/pinned.hpp"

namespace lobby {

class Player;

/// 0 for whoever asked first, 1 for their partner.
using Seat = std::uint8_t;

constexpr Seat other(Seat seat) { return seat == 0 ? 1 : 0; }

/// The state of a two-player game. The lobby keeps it with the table and never looks inside.
class Match : Pinned {
 public:
  virtual ~Match() = default;
};

/// Two seats. A table lasts for as long as someone sits at it.
class Table {
 public:
  /// Empty for a table from the open queue.
  std::string_view room() const { return labels_ ? std::string_view{labels_->room} : ""; }

  /// Of whoever last sat there. Empty for the nameless.
  std::string_view name(Seat seat) const {
    return labels_ ? std::string_view{labels_->names.at(seat)} : "";
  }

  std::array<Player*, 2> players{};  // null for an empty seat
  std::unique_ptr<Match> match;      // set by the game
  bool started = false;              // both seats have been taken

 private:
  friend class Matchmaker;

  /// Kept apart, because they are most of a table's size and plain clients have none.
  struct Labels {
    std::string room;
    std::array<std::string, 2> names;
  };

  Labels& labels() { return *(labels_ ? labels_ : labels_ = std::make_unique<Labels>()); }

  std::uint32_t index_ = 0;  // among the matchmaker's tables
  std::unique_ptr<Labels> labels_;
};

}  // namespace lobby
