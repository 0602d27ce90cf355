#include "lobby/numlock/position.hpp"

namespace numlock {
namespace {

constexpr int cell_mask = 0xF;

int shift_of(std::size_t index) { return index % 2 == 0 ? 0 : 4; }

Side opposite(Side side) { return side == Side::player ? Side::opponent : Side::player; }

}  // namespace

Position::Position(const Grid& grid, Side to_move, int line)
    : to_move_{to_move}, line_{static_cast<std::uint8_t>(line)} {
  for (std::size_t index = 0; index < cell_count; ++index) {
    set(index, grid.at(index));
  }
}

int Position::at(Cell cell) const {
  return (cells_.at(cell.index() / 2) >> shift_of(cell.index())) & cell_mask;
}

void Position::set(std::size_t index, int value) {
  std::uint8_t& pair = cells_.at(index / 2);
  const int neighbour = pair & ~(cell_mask << shift_of(index));
  pair = static_cast<std::uint8_t>(neighbour | (value << shift_of(index)));
}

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
  std::int16_t& score = scores_.at(static_cast<std::size_t>(to_move_));
  score = static_cast<std::int16_t>(score + at(cell));
  set(cell.index(), 0);
  line_ = static_cast<std::uint8_t>(to_move_ == Side::player ? cell.x : cell.y);
  to_move_ = opposite(to_move_);
}

Position Position::transposed() const {
  Position mirror{{}, opposite(to_move_), line_};
  mirror.scores_ = {scores_[1], scores_[0]};
  for (int y = 0; y < grid_size; ++y) {
    for (int x = 0; x < grid_size; ++x) {
      mirror.set(Cell{y, x}.index(), at({x, y}));
    }
  }
  return mirror;
}

}  // namespace numlock
