#include "lobby/numlock/position.hpp"

namespace numlock {
namespace {

Side opposite(Side side) { return side == Side::player ? Side::opponent : Side::player; }

}  // namespace

Position Position::deal(lobby::Random& random) {
  Grid grid;
  for (std::uint8_t& value : grid) {
    value = static_cast<std::uint8_t>(1 + random.below(9));
  }
  const Side opener = random.one_in(2) ? Side::player : Side::opponent;
  return {grid, opener, random.below(grid_size)};
}

Cell Position::along_line(int step) const {
  return to_move_ == Side::player ? Cell{step, line_} : Cell{line_, step};
}

std::vector<Cell> Position::moves() const {
  std::vector<Cell> cells;
  for (int step = 0; step < grid_size; ++step) {
    if (at(along_line(step)) != 0) {
      cells.push_back(along_line(step));
    }
  }
  return cells;
}

bool Position::over() const { return moves().empty(); }

std::optional<std::string_view> Position::foul(Cell cell) const {
  if (cell.x < 0 || cell.x >= grid_size || cell.y < 0 || cell.y >= grid_size) {
    return "Illegal Move: that cell is off the grid";
  }
  if ((to_move_ == Side::player ? cell.y : cell.x) != line_) {
    return "Illegal Row Jumping";
  }
  if (at(cell) == 0) {
    return "Illegal Move: that cell is already taken";
  }
  return std::nullopt;
}

void Position::take(Cell cell) {
  (to_move_ == Side::player ? scores_.player : scores_.opponent) += at(cell);
  grid_.at(cell.index()) = 0;
  line_ = to_move_ == Side::player ? cell.x : cell.y;
  to_move_ = opposite(to_move_);
}

Position Position::transposed() const {
  Position mirror{{}, opposite(to_move_), line_};
  mirror.scores_ = {scores_.opponent, scores_.player};
  for (int y = 0; y < grid_size; ++y) {
    for (int x = 0; x < grid_size; ++x) {
      mirror.grid_.at(Cell{y, x}.index()) = grid_.at(Cell{x, y}.index());
    }
  }
  return mirror;
}

}  // namespace numlock
