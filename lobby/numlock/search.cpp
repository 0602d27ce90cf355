#include "lobby/numlock/search.hpp"

#include <algorithm>
#include <bit>
#include <vector>

namespace numlock {
namespace {

constexpr int infinity = 1000;
constexpr int to_the_end = 127;  // a depth that no game reaches
constexpr std::size_t cache_entries = std::size_t{1} << 16U;

/// With fewer moves than this left to search, looking a position up costs more than searching it.
constexpr int least_cached_depth = 3;

/// The ten rows, then the ten columns. A line implies whose move it is.
constexpr std::size_t line_count = 20;

/// A cell as a member of its row, or of its column. Each cell has one of these for each.
struct Choice {
  std::uint64_t key = 0;  // what taking it does to the hash of the taken cells
  Cell cell;
  int value = 0;
  std::uint8_t crossing = 0;       // the line that taking it hands over
  std::uint16_t crossing_bit = 0;  // its place in that line
};

struct Line {
  std::array<Choice, grid_size> choices;  // largest first, the best order to try them in
  std::uint64_t key = 0;
  unsigned open = 0;  // a bit for each choice that is still there
};

struct Entry {
  enum class Bound : std::uint8_t { exact, lower, upper };

  std::uint64_t key = 0;
  std::int16_t gain = 0;
  std::uint8_t depth = 0;
  std::uint8_t best = 0;
  Bound bound = Bound::exact;

  bool settles(int wanted_depth, int alpha, int beta) const {
    return depth >= wanted_depth &&
           (bound == Bound::exact || (bound == Bound::lower ? gain >= beta : gain <= alpha));
  }
};

struct Best {
  int gain = -infinity;
  unsigned choice = 0;
};

unsigned first_of(unsigned choices) { return static_cast<unsigned>(std::countr_zero(choices)); }

class Search {
 public:
  Search(const Position& position, std::uint64_t node_budget) : node_budget_{node_budget} {
    lobby::Random keys{1};
    for (std::uint8_t y = 0; y < grid_size; ++y) {
      for (std::uint8_t x = 0; x < grid_size; ++x) {
        const auto column = static_cast<std::uint8_t>(grid_size + x);
        const Choice choice{keys.next(), {x, y}, position.at({x, y}), column};
        lines_[y].choices[x] = lines_[column].choices[y] = choice;
        lines_[column].choices[y].crossing = y;
      }
    }
    for (Line& line : lines_) {
      line.key = keys.next();
      std::sort(line.choices.begin(), line.choices.end(), [](const Choice& a, const Choice& b) {
        return a.value != b.value ? a.value > b.value : a.cell.index() < b.cell.index();
      });
    }
    for (Line& line : lines_) {
      link(line);
    }
  }

  SearchResult deepen(std::size_t root) {
    Line& line = lines_[root];
    unsigned first = first_of(line.open);
    SearchResult result{line.choices[first].cell};
    // Even depths only: at an odd one the side to move has had one more pick, which flatters it.
    for (int depth = 2; !result.exact; depth += 2) {
      horizon_hits_ = 0;
      const Best best = best_choice(line, first, depth, -infinity, infinity);
      // The last best move is tried first, so even a cut-off pass can only improve on it.
      if (best.gain > -infinity) {
        first = best.choice;
        result.move = line.choices[first].cell;
      }
      if (spent()) {
        break;
      }
      result = {result.move, best.gain, depth, horizon_hits_ == 0};
    }
    result.nodes = nodes_;
    return result;
  }

 private:
  void link(Line& line) {
    for (unsigned i = 0; i < grid_size; ++i) {
      Choice& choice = line.choices[i];
      line.open |= choice.value > 0 ? 1U << i : 0;
      const auto& across = lines_[choice.crossing].choices;
      const auto* twin = std::find_if(across.begin(), across.end(),
                                      [&](const Choice& each) { return each.cell == choice.cell; });
      choice.crossing_bit = static_cast<std::uint16_t>(1U << (twin - across.begin()));
    }
  }

  bool spent() const { return nodes_ > node_budget_; }

  /// What the side that picks from `line` gains. Meaningless once the budget is spent.
  int gain_from(Line& line, int depth, int alpha, int beta) {
    ++nodes_;
    if (line.open == 0) {
      return 0;
    }
    unsigned first = first_of(line.open);
    if (depth == 1) {
      ++horizon_hits_;
      return line.choices[first].value;
    }
    if (depth < least_cached_depth) {
      return best_choice(line, first, depth, alpha, beta).gain;
    }
    const std::uint64_t key = taken_key_ ^ line.key;
    Entry& entry = cache_[key % cache_entries];
    if (entry.key == key) {
      if (entry.settles(depth, alpha, beta)) {
        horizon_hits_ += entry.depth == to_the_end ? 0 : 1;
        return entry.gain;
      }
      first = entry.best;
    }
    const std::uint64_t earlier_hits = horizon_hits_;
    const Best best = best_choice(line, first, depth, alpha, beta);
    entry = {key, static_cast<std::int16_t>(best.gain),
             static_cast<std::uint8_t>(horizon_hits_ == earlier_hits ? to_the_end : depth),
             static_cast<std::uint8_t>(best.choice)};
    if (best.gain >= beta) {
      entry.bound = Entry::Bound::lower;
    } else if (best.gain <= alpha) {
      entry.bound = Entry::Bound::upper;
    }
    return best.gain;
  }

  Best best_choice(Line& line, unsigned first, int depth, int alpha, int beta) {
    Best best;
    unsigned untried = line.open;
    for (unsigned i = first; untried != 0 && alpha < beta; i = first_of(untried)) {
      untried &= ~(1U << i);
      // After the first choice, it is usually enough to show that the others are no better.
      int gain = gain_by(line, i, depth, alpha, i == first ? beta : alpha + 1);
      if (i != first && gain > alpha && gain < beta) {
        gain = gain_by(line, i, depth, alpha, beta);
      }
      if (spent()) {
        break;
      }
      if (gain > best.gain) {
        best = {gain, i};
        alpha = std::max(alpha, gain);
      }
    }
    return best;
  }

  int gain_by(Line& line, unsigned index, int depth, int alpha, int beta) {
    const Choice& choice = line.choices[index];
    Line& crossing = lines_[choice.crossing];
    const auto flip = [&] {
      line.open ^= 1U << index;
      crossing.open ^= choice.crossing_bit;
      taken_key_ ^= choice.key;
    };
    flip();
    const int reply = gain_from(crossing, depth - 1, choice.value - beta, choice.value - alpha);
    flip();
    return choice.value - reply;
  }

  std::array<Line, line_count> lines_;
  std::vector<Entry> cache_{cache_entries};
  std::uint64_t taken_key_ = 0;
  std::uint64_t node_budget_;
  std::uint64_t nodes_ = 0;
  std::uint64_t horizon_hits_ = 0;  // sequences of moves that the depth limit cut short
};

}  // namespace

Cell largest_cell(const Position& position) {
  const std::vector<Cell> moves = position.moves();
  return *std::max_element(moves.begin(), moves.end(),
                           [&](Cell a, Cell b) { return position.at(a) < position.at(b); });
}

SearchResult search(const Position& position, std::uint64_t node_budget) {
  const int root = position.line() + (position.to_move() == Side::player ? 0 : grid_size);
  return Search{position, node_budget}.deepen(static_cast<std::size_t>(root));
}

}  // namespace numlock
