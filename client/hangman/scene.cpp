#include "client/hangman/scene.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "client/hangman/board_text.hpp"
#include "client/hangman/gallows.hpp"
#include "client/terminal/columns.hpp"

namespace hangman {
namespace {

using client::Position;
using client::Screen;
using client::Style;

// The full layout needs this much. In less, the gallows and the alphabet give way.
constexpr int full_columns = 76;
constexpr int full_rows = 19;

constexpr int panel_column = 22;
constexpr std::size_t letters_per_row = 26;
constexpr int rule_row = 13;

bool has_partner(const Dialogue& game) { return game.request() && game.request()->two_players; }

std::string heading(const Options& options) {
  std::string text = "HANGMAN";
  if (!options.start.room.empty()) {
    text += "   room: " + options.start.room;
  }
  if (!options.start.name.empty()) {
    text += "   " + options.start.name;
  }
  return text;
}

LogLine status(const Options& options, const Dialogue& game) {
  if (!game.request()) {
    return {std::string{options.question_text()}, Style::strong};
  }
  if (game.outcome() == Outcome::won) {
    return {"You Win!", Style::good};
  }
  if (game.outcome() == Outcome::lost) {
    const std::string& word = game.revealed_word();
    return {"You Lose :(" + (word.empty() ? "" : "   The word was: " + word), Style::bad};
  }
  if (!game.game_begun()) {
    return {game.queued() ? "Waiting for a partner..." : "Starting...", Style::accent};
  }
  if (game.waits_for_partner()) {
    return {game.partner() + "'s turn...", Style::accent};
  }
  if (!has_partner(game)) {
    return {"Press a letter to guess it", Style::strong};
  }
  return {game.partner_present() ? ">> Your turn <<"
                                 : ">> Your turn <<   " + game.partner() + " has left",
          Style::good};
}

std::string misses_line(const Dialogue& game) {
  return fmt::format("Misses: {} of {}   {}", game.board()->misses.size(), game.max_misses(),
                     spaced(game.board()->misses));
}

void draw_alphabet(Screen& screen, Position corner, const Board& board) {
  constexpr int per_row = 13;
  for (int index = 0; index < 2 * per_row; ++index) {
    const auto letter = static_cast<char>('a' + index);
    const Position at{corner.row + index / per_row, corner.column + index % per_row * 4};
    if (board.misses.find(letter) != std::string::npos) {
      screen.put(at, fmt::format("-{}-", letter), Style::bad);
    } else if (board.shows(letter)) {
      screen.put(at, fmt::format("[{}]", letter), Style::good);
    } else {
      screen.put(at, fmt::format(" {} ", letter));
    }
  }
  screen.put({corner.row + 2, corner.column}, "[ ] right   - - wrong", Style::faint);
}

void draw_invitation(Screen& screen, const Options& options) {
  if (options.start.room.empty()) {
    screen.put({4, panel_column}, "You will play with whoever asks next.");
  } else {
    screen.put({4, panel_column}, "Your friend joins this server with:");
    screen.put({5, panel_column + 2}, "--room " + options.start.room, Style::strong);
  }
}

void draw_full_board(Screen& screen, const Options& options, const Dialogue& game) {
  const auto& board = game.board();
  const int misses = board ? static_cast<int>(board->misses.size()) : 0;
  int row = 2;
  for (const std::string& line : gallows(misses, game.max_misses())) {
    screen.put({row++, 4}, line, game.outcome() == Outcome::lost ? Style::bad : Style::normal);
  }
  if (!board) {
    if (game.queued()) {
      draw_invitation(screen, options);
    }
    return;
  }
  screen.put({row, 3}, fmt::format("Misses: {} of {}", misses, game.max_misses()));
  const std::string_view pattern = board->pattern;
  row = pattern.size() > letters_per_row ? 4 : 5;
  for (std::size_t at = 0; at < std::min(pattern.size(), 3 * letters_per_row);
       at += letters_per_row) {
    screen.put({row++, panel_column + 1}, spaced(pattern.substr(at, letters_per_row)),
               Style::strong);
  }
  draw_alphabet(screen, {9, panel_column}, *board);
}

/// Returns the first row that it left free.
int draw_compact_board(Screen& screen, int row, const Dialogue& game) {
  if (game.board()) {
    const std::string word = spaced(game.board()->pattern);
    for (const std::string_view line : client::wrap(word, screen.columns() - 1)) {
      screen.put({row++, 1}, line, Style::strong);
    }
    screen.put({row++, 1}, misses_line(game));
  }
  return row;
}

/// The newest lines that fit from row `top` up to, but not including, `end`.
void draw_log(Screen& screen, int top, int end, const Scene& scene) {
  std::vector<LogLine> rows;
  for (const LogLine& line : scene.log) {
    // Later rows are indented, so that the end of a chat line cannot pass for the game's words.
    std::string indent;
    for (const std::string_view part : client::wrap(line.text, screen.columns() - 4)) {
      rows.push_back({indent.append(part), line.style});
      indent = "  ";
    }
  }
  const int shown = std::clamp(end - top, 0, static_cast<int>(rows.size()));
  for (auto row = rows.end() - shown; row != rows.end(); ++row) {
    screen.put({top++, 1}, row->text, row->style);
  }
}

void draw_keys(Screen& screen, const Options& options, const Dialogue& game, const Scene& scene) {
  if (scene.chat) {
    screen.key_help({{"Enter", "send"}, {"Esc", "cancel"}});
  } else if (!game.request()) {
    screen.key_help({{"y", "yes"}, {"n", "no"}, {"Ctrl-C", "quit"}});
  } else if (game.ended()) {
    const bool queues = has_partner(game) && options.start.room.empty();
    screen.key_help(
        {{"Enter", queues ? "play again (rejoins the open queue)" : "play again"}, {"q", "quit"}});
  } else if (!game.game_begun()) {
    screen.key_help({{"Ctrl-C", "quit"}});
  } else if (has_partner(game)) {
    screen.key_help({{"a-z", "guess"}, {"/", "chat"}, {"Ctrl-C", "quit"}});
  } else {
    screen.key_help({{"a-z", "guess"}, {"Ctrl-C", "quit"}});
  }
}

/// Returns where the cursor belongs, if anywhere.
std::optional<Position> draw_input(Screen& screen, int row, const Scene& scene) {
  if (!scene.chat) {
    screen.put({row, 1}, scene.hint, Style::strong);
    return std::nullopt;
  }
  const Position after = screen.put({row, 1}, "Say: ", Style::accent);
  return screen.put(after, client::last_columns(*scene.chat, screen.columns() - after.column - 1));
}

}  // namespace

void draw(Screen& screen, const Options& options, const Dialogue& game, const Scene& scene) {
  screen.wipe();
  const LogLine headline = status(options, game);
  const std::string tally = fmt::format("Won {}  Lost {}", scene.won, scene.lost);
  int input_row = screen.rows() - 2;
  if (screen.columns() >= full_columns && screen.rows() >= full_rows) {
    screen.title(heading(options), tally);
    screen.put({2, panel_column + 1}, headline.text, headline.style);
    draw_full_board(screen, options, game);
    screen.rule(rule_row);
    draw_log(screen, rule_row + 1, input_row - 1, scene);
    screen.rule(input_row - 1);
  } else {
    screen.put({0, 1}, headline.text, headline.style);
    const int free_row = draw_compact_board(screen, 1, game);
    input_row = std::max(input_row, free_row);
    draw_log(screen, free_row + 1, input_row, scene);
  }
  if (input_row < screen.rows() - 1) {
    draw_keys(screen, options, game, scene);
  }
  screen.show(draw_input(screen, input_row, scene));
}

}  // namespace hangman
