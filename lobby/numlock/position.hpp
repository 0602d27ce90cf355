#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "lobby/random.hpp"

namespace numlock {

inline constexpr int grid_size = 10;
inline constexpr std::size_t cell_count = 100;

/// Column and row, from 0 at the top left.
struct Cell {
  int x = 0;
  int y = 0;

  Cell transposed() const { return {y, x}; }
  std::size_t index() const {
    return static_cast<std::size_t>(y) * grid_size + static_cast<std::size_t>(x);
  }
  bool operator==(const Cell&) const = default;
};

/// Row by row, each cell from 1 to 9, or 0 once it is taken.
using Grid = std::array<std::uint8_t, cell_count>;

/// The player picks along a row, and the opponent (the protocol's "CPU") along a column.
enum class Side : std::uint8_t { player, opponent };

struct Scores {
  int player = 0;
  int opponent = 0;

  bool operator==(const Scores&) const = default;
};

/// The rules of NumLock, and the state of one game.
class Position {
 public:
  Position() = default;

  /// `line` is the row or column that `to_move` must pick from.
  Position(const Grid& grid, Side to_move, int line)
      : grid_{grid}, to_move_{to_move}, line_{line} {}

  /// A new game: a full grid, with a random side to open on a random line.
  static Position deal(lobby::Random& random);

  int at(Cell cell) const { return grid_.at(cell.index()); }
  Side to_move() const { return to_move_; }
  int line() const { return line_; }
  Scores scores() const { return scores_; }

  /// The cells that may be taken now.
  std::vector<Cell> moves() const;
  bool over() const;

  /// The protocol's words for why `cell` may not be taken, if it may not.
  std::optional<std::string_view> foul(Cell cell) const;

  /// `cell` must be one of the moves.
  void take(Cell cell);

  /// The same game as the opponent sees it: rows for columns, and the sides swapped.
  Position transposed() const;

 private:
  Cell along_line(int step) const;

  Grid grid_{};
  Scores scores_;
  Side to_move_ = Side::player;
  int line_ = 0;
};

}  // namespace numlock
