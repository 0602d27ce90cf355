#include "client/numlock/scene.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string_view>

#include "client/numlock/wording.hpp"
#include "client/terminal/columns.hpp"
#include "lobby/numlock/search.hpp"

namespace numlock {
namespace {

using client::Screen;
using client::Style;

/// In the order of games_on_offer.
constexpr std::array<std::string_view, 4> menu_items{
    "Easy     the CPU picks at random", "Normal   the CPU takes the largest number",
    "Hard     the CPU looks ahead", "Versus   play another person"};

constexpr client::Position menu_corner{12, 3};
constexpr client::Position grid_corner{4, 6};
constexpr int cell_width = 3;
constexpr int panel_column = 42;
constexpr int status_row = 16;

// The board and its status line need this much.
constexpr int least_rows = 19;
constexpr int least_columns = 40;

void draw_rules(Screen& screen) {
  int row = 2;
  for (const std::string_view line : rules_text) {
    for (const std::string_view part : client::wrap(line, screen.columns() - 4)) {
      screen.put({row++, 3}, part);
    }
    row += line.empty() ? 1 : 0;
  }
  screen.key_help({{"Any key", "back"}});
}

void draw_tables(Screen& screen, const Dialogue& dialogue) {
  const int width = (screen.columns() - 3) / static_cast<int>(levels.size());
  screen.put({2, 3}, "High scores", Style::strong);
  int column = 3;
  for (const TableSection& section : dialogue.table()) {
    screen.put({3, column}, section.title, Style::accent);
    if (section.rows.empty()) {
      screen.put({4, column}, "none yet", Style::faint);
    }
    for (std::size_t i = 0; i < std::min(section.rows.size(), scores_per_level); ++i) {
      const std::string row = fmt::format("{:>3} {}", section.rows[i].score, section.rows[i].name);
      screen.put({4 + static_cast<int>(i), column}, client::first_columns(row, width - 1));
    }
    column += width;
  }
}

void draw_menu(Screen& screen, const Options& options, const Dialogue& dialogue,
               const Scene& scene) {
  draw_tables(screen, dialogue);
  screen.put({menu_corner.row - 1, menu_corner.column}, "Choose a game", Style::strong);
  const std::size_t count = games_on_offer(options).size();
  for (std::size_t item = 0; item < count; ++item) {
    const bool chosen = item == scene.menu_item;
    screen.put({menu_corner.row + static_cast<int>(item), menu_corner.column},
               fmt::format("{} {}  {:<42}", chosen ? '>' : ' ', item + 1, menu_items.at(item)),
               chosen ? Style::selected : Style::normal);
  }
  screen.put({status_row + 1, 3}, dialogue.warning(), Style::bad);
  const std::string keys_that_play = fmt::format("Enter/1-{}", count);
  screen.key_help({{"Up/Down", "move"}, {keys_that_play, "play"}, {"?", "rules"}, {"q", "quit"}});
}

/// `cursor` is the cell that the player is about to take, if it is their move.
void draw_cell(Screen& screen, const GameView& game, Cell cell, std::optional<Cell> cursor) {
  const Position& position = *game.position;
  const int value = position.at(cell);
  std::string text{' ', value == 0 ? '.' : static_cast<char>('0' + value), ' '};
  Style style = value == 0 ? Style::faint : Style::normal;
  const int open_column = cursor ? cursor->x : position.line();
  if (cursor && cell.y == cursor->y) {
    style = Style::marked;
  } else if (cell.x == open_column && !game.ending) {
    text.front() = text.back() = '|';
    style = Style::accent;
  }
  if (cell == cursor) {
    text = {'[', text[1], ']'};
    style = Style::selected;
  } else if (game.their_move && cell == game.their_move->cell) {
    text[1] = '*';
  }
  screen.put({grid_corner.row + cell.y, grid_corner.column + cell.x * cell_width}, text, style);
}

void draw_grid(Screen& screen, const GameView& game, std::optional<Cell> cursor) {
  for (int i = 0; i < grid_size; ++i) {
    screen.put({grid_corner.row - 2, grid_corner.column + i * cell_width + 1}, std::to_string(i),
               Style::strong);
    screen.put({grid_corner.row + i, grid_corner.column - 4}, std::to_string(i), Style::faint);
    for (int x = 0; x < grid_size; ++x) {
      draw_cell(screen, game, {x, i}, cursor);
    }
  }
  if (cursor) {
    screen.put({grid_corner.row + cursor->y, grid_corner.column - 2}, ">", Style::strong);
    screen.put({grid_corner.row + cursor->y, grid_corner.column + grid_size * cell_width + 1}, "<",
               Style::strong);
  }
}

std::string describe_choice(const GameView& game, Cell cursor) {
  Position after = *game.position;
  const int value = after.at(cursor);
  after.take(cursor);
  if (after.over()) {
    return fmt::format("Taking {} empties column {} and ends the game.", value, cursor.x);
  }
  return fmt::format("Taking {} hands over column {}, whose best is {}.", value, cursor.x,
                     after.at(largest_cell(after)));
}

void draw_panel(Screen& screen, const GameView& game) {
  const std::string_view them = opponent_title(game);
  screen.put({grid_corner.row, panel_column}, fmt::format("{:<9}{:>4}", "You", game.scores.player),
             Style::strong);
  screen.put({grid_corner.row + 1, panel_column},
             fmt::format("{:<9}{:>4}", them, game.scores.opponent), Style::strong);
  if (game.my_move) {
    screen.put({grid_corner.row + 3, panel_column}, "  " + describe_move("You", *game.my_move));
  }
  if (game.their_move) {
    screen.put({grid_corner.row + 4, panel_column}, "* " + describe_move(them, *game.their_move));
  }
}

void draw_game(Screen& screen, const Dialogue& dialogue, const Scene& scene) {
  const GameView& game = *dialogue.game();
  std::optional<Cell> cursor;
  if (dialogue.wants_move()) {
    cursor = {scene.column, game.position->line()};
    screen.put({status_row - 1, 2}, fmt::format("Your move: pick from row {}.", cursor->y),
               Style::good);
    screen.put({status_row, 2}, describe_choice(game, *cursor));
    screen.key_help(
        {{"Left/Right", "move"}, {"Enter/0-9/click", "take"}, {"?", "rules"}, {"q", "quit"}});
  } else if (game.ending) {
    screen.put({status_row - 1, 2}, "Game over. " + describe_result(game), Style::strong);
    screen.key_help({{"Enter", dialogue.ended() ? "quit" : "menu"}, {"?", "rules"}, {"q", "quit"}});
  } else {
    const std::string waiting = describe_wait(game);
    int row = game.position ? status_row - 1 : 2;
    for (const std::string_view line : client::wrap(waiting, screen.columns() - 4)) {
      screen.put({row++, 2}, line, Style::accent);
    }
    if (dialogue.awaits_versus_grid()) {
      screen.key_help({{"Esc", "menu"}, {"?", "rules"}, {"q", "quit"}});
    } else {
      screen.key_help({{"?", "rules"}, {"q", "quit"}});
    }
  }
  const std::string_view note = scene.hint.empty() ? dialogue.warning() : scene.hint;
  screen.put({status_row + 1, 2},
             scene.asks_to_forfeit ? forfeit_question(*scene.asks_to_forfeit) : note, Style::bad);
  if (game.position) {
    draw_grid(screen, game, cursor);
    draw_panel(screen, game);
  }
}

/// The right end of the title bar. It has the scores, since a narrow window loses the panel.
std::string summary(const Options& options, const Dialogue& dialogue, const Scene& scene) {
  if (scene.page != Scene::Page::game) {
    return options.name;
  }
  const GameView& game = *dialogue.game();
  return fmt::format("{}   {} to {}", game.request.level ? name_of(*game.request.level) : "Versus",
                     game.scores.player, game.scores.opponent);
}

}  // namespace

void draw(Screen& screen, const Options& options, const Dialogue& dialogue, const Scene& scene) {
  screen.wipe();
  if (screen.rows() < least_rows || screen.columns() < least_columns) {
    int row = 0;
    const std::string plea =
        fmt::format("Make the window {} by {} or larger.", least_columns, least_rows);
    for (const std::string_view line : client::wrap(plea, screen.columns())) {
      screen.put({row++, 0}, line);
    }
    screen.show();
    return;
  }
  screen.title("NUMLOCK", summary(options, dialogue, scene));
  if (scene.page == Scene::Page::name) {
    const int row = screen.put_wrapped({2, 3}, "Everyone on the server can see your name.");
    screen.key_help({{"Enter", "connect"}, {"Ctrl-U", "clear"}, {"Esc", "quit"}});
    screen.show(screen.put_input({row + 1, 3}, "Your name: ", scene.name));
    return;
  }
  if (scene.shows_rules) {
    draw_rules(screen);
  } else if (scene.page == Scene::Page::menu) {
    draw_menu(screen, options, dialogue, scene);
  } else if (scene.page == Scene::Page::game) {
    draw_game(screen, dialogue, scene);
  } else if (!options.offline) {
    screen.put({2, 3}, fmt::format("Connecting to {} port {}...", options.server.host,
                                   options.server.port));
  }
  screen.show();
}

std::optional<std::size_t> menu_item_at(client::Position where) {
  const int item = where.row - menu_corner.row;
  return item >= 0 ? std::optional{static_cast<std::size_t>(item)} : std::nullopt;
}

std::optional<Cell> cell_at(client::Position where) {
  const int across = where.column - grid_corner.column;
  const Cell cell{across / cell_width, where.row - grid_corner.row};
  const bool inside = across >= 0 && cell.x < grid_size && cell.y >= 0 && cell.y < grid_size;
  return inside ? std::optional{cell} : std::nullopt;
}

}  // namespace numlock
