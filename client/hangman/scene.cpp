#include "client/hangman/scene.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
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
constexpr int word_row = 4;
constexpr std::size_t word_rows = 5;
constexpr int row_below_the_board = 12;

bool is_shared(const Dialogue& game) { return game.request()->two_players; }

Role own_role(const Dialogue& game) {
  const Member* self = game.room() ? game.room()->member(game.room()->you) : nullptr;
  return self != nullptr ? self->role : Role::guessing;
}

std::string heading(const Dialogue& game) {
  const Start& start = *game.request();
  return fmt::format("HANGMAN{}{}{}", start.room.empty() ? "" : "   room: " + start.room,
                     start.name.empty() ? "" : "   " + start.name,
                     game.room() ? "   list: " + game.room()->list : "");
}

LogLine status(const Dialogue& game) {
  const std::string& word = game.revealed_word();
  const std::string reveal = word.empty() ? "" : "   The word was: " + word;
  if (!game.game_begun()) {
    return {game.queued() ? "Waiting for a partner..." : "Starting...", Style::accent};
  }
  if (game.is_between_words() && game.waits_for_others()) {
    return {"Waiting for the others to be ready...", Style::accent};
  }
  if (game.outcome() != Outcome::undecided && game.room() &&
      game.room()->setter == game.room()->you) {
    return {game.outcome() == Outcome::won ? "They found your word!" : "Your word beat them!",
            Style::good};
  }
  if (game.outcome() == Outcome::won) {
    return {"You Win!", Style::good};
  }
  if (game.outcome() == Outcome::lost) {
    return {"You Lose :(" + reveal, Style::bad};
  }
  if (game.is_between_words()) {
    return {"The word is over" + reveal, Style::accent};
  }
  if (!is_shared(game)) {
    return {"Press a letter to guess it", Style::strong};
  }
  if (!game.waits_for_others() && own_role(game) == Role::guessing) {
    return {game.company() > 0 ? ">> Your turn <<" : ">> Your turn <<   You are on your own",
            Style::good};
  }
  const std::string turn =
      game.whose_turn().empty() ? "Nobody is guessing" : game.whose_turn() + "'s turn...";
  if (own_role(game) == Role::guessing) {
    return {turn, Style::accent};
  }
  return {turn + (own_role(game) == Role::setting ? "   This is your word" : "   You are watching"),
          Style::accent};
}

/// As in "> Ada   Bob (watching)".
std::string roster(const RoomState& room) {
  constexpr auto notes = std::to_array<std::string_view>(
      {"", " (watching)", " (set the word)", "", " (ready)", " (left)"});  // in the order of Role
  std::vector<std::string> members;
  members.reserve(room.members.size());
  for (const Member& member : room.members) {
    members.push_back(fmt::format("{}{}{}", member.number == room.turn ? ">" : "", member.name,
                                  notes.at(static_cast<std::size_t>(member.role))));
  }
  return fmt::format("Players: {}", fmt::join(members, ", "));
}

/// A pattern in at most `rows` lines, broken at its own spaces, and spaced out if that fits.
std::vector<std::string> word_lines(std::string_view pattern, int columns, std::size_t rows) {
  std::vector<std::string> lines;
  for (const std::string_view part : client::wrap(pattern, (columns + 1) / 2)) {
    lines.push_back(spaced(part));
  }
  if (lines.size() > rows) {
    const std::vector<std::string_view> tight = client::wrap(pattern, columns);
    lines.assign(tight.begin(), tight.end());
  }
  return lines;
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

/// The clue, the players or the invitation, whichever there are. Returns the row after them.
int draw_notes(Screen& screen, int row, const Dialogue& game, const Scene& scene) {
  if (game.queued() && scene.invitation.empty()) {
    return screen.put_wrapped({row, 1}, "You will play with whoever asks next.");
  }
  if (game.queued()) {
    row = screen.put_wrapped({row, 1}, "A friend joins with this command:");
    return screen.put_wrapped({row, 1}, scene.invitation, Style::strong);
  }
  if (game.room() && !game.room()->clue.empty()) {
    row = screen.put_wrapped({row, 1}, "Clue: " + game.room()->clue, Style::accent);
  }
  if (game.room() && is_shared(game)) {
    constexpr int most_rows = 2;
    row = screen.put_wrapped(
        {row, 1}, client::first_columns(roster(*game.room()), most_rows * (screen.columns() - 2)));
  }
  return row;
}

void draw_full_board(Screen& screen, const Dialogue& game) {
  const auto& board = game.board();
  const int misses = board ? static_cast<int>(board->misses.size()) : 0;
  int row = 2;
  for (const std::string& line : gallows(misses, game.max_misses())) {
    screen.put({row++, 4}, line, game.outcome() == Outcome::lost ? Style::bad : Style::normal);
  }
  if (!board) {
    return;
  }
  screen.put({row, 3}, fmt::format("Misses: {} of {}", misses, game.max_misses()));
  const auto lines = word_lines(board->pattern, screen.columns() - panel_column - 2, word_rows);
  row = lines.size() < word_rows - 1 ? word_row + 1 : word_row;
  for (const std::string& line : lines) {
    screen.put({row++, panel_column + 1}, line, Style::strong);
  }
  draw_alphabet(screen, {9, panel_column}, *board);
}

/// Returns the first row that it left free.
int draw_compact_board(Screen& screen, int row, const Dialogue& game) {
  if (game.board()) {
    for (const std::string& line :
         word_lines(game.board()->pattern, screen.columns() - 2, word_rows)) {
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

Screen::KeyHelp keys_on_offer(const Dialogue& game, const Scene& scene) {
  if (scene.field) {
    return {{"Enter", "send"}, {"Esc", "cancel"}};
  }
  Screen::KeyHelp keys;
  const auto offer = [&keys](bool available, std::string key, std::string_view action) {
    if (available) {
      keys.emplace_back(std::move(key), action);
    }
  };
  const bool is_over = game.ended() || game.is_between_words();
  const bool is_playing = game.game_begun() && !is_over;
  const bool is_guessing = is_playing && own_role(game) == Role::guessing;
  const bool has_commands = game.room_lasts() && !game.ended();
  const bool requeues = game.ended() && is_shared(game) && game.request()->room.empty();
  offer(game.queued(), "b", "bot");
  offer(game.queued(), "0", "play alone");
  offer(is_guessing, "a-z", "guess");
  offer(game.may_join_in(), "Enter", "join in");
  offer((game.ended() || game.asks_to_play_again()) && !scene.ignores_keys, "Enter",
        requeues ? "play again (rejoins the open queue)" : "play again");
  offer(has_commands && is_guessing, {solve_command.key}, solve_command.name);
  offer(has_commands && is_playing, {hint_command.key}, hint_command.name);
  offer(has_commands && !is_playing && is_shared(game), {word_command.key}, word_command.name);
  offer(has_commands, {list_command.key}, list_command.name);
  offer(is_shared(game) && game.game_begun() && !game.ended(), {say_command.key}, "chat");
  offer(has_commands, {help_command.key}, help_command.name);
  offer(scene.has_start_page && !is_playing && !scene.ignores_keys, "Left", "menu");
  offer(true, is_over && !scene.ignores_keys ? "q" : "Ctrl-C", "quit");
  return keys;
}

std::string_view label_of(const Command& command) {
  if (&command == &solve_command) {
    return "Solve: ";
  }
  if (&command == &word_command) {
    return "Next word (WORD or WORD: CLUE): ";
  }
  return &command == &list_command ? "List for the next word: " : "Say: ";
}

/// Returns where the cursor belongs, if anywhere.
std::optional<Position> draw_input(Screen& screen, int row, const Scene& scene) {
  if (!scene.field) {
    screen.put({row, 1}, scene.hint, Style::strong);
    return std::nullopt;
  }
  return screen.put_input({row, 1}, label_of(*scene.field->command), scene.field->line);
}

void draw_help(Screen& screen) {
  screen.title("HANGMAN", "");
  int row =
      screen.put_wrapped({2, 2}, "Take turns to guess a letter. You win or lose together.") + 1;
  screen.put({row++, 2}, "Key  Or type", Style::strong);
  for (const Command* command : commands) {
    const std::string typed =
        command == &say_command ? "/TEXT" : fmt::format("/{} {}", command->name, command->argument);
    row = screen.put_wrapped({row, 2},
                             fmt::format(" {}   {:<18}{}", command->key, typed, command->purpose));
  }
  screen.put_wrapped({row + 1, 2},
                     "To chat a line that begins with solve, word or list, type a space first.");
  screen.key_help({{"Any key", "back"}});
  screen.show();
}

}  // namespace

void draw(Screen& screen, const Dialogue& game, const Scene& scene) {
  screen.wipe();
  if (scene.shows_help) {
    draw_help(screen);
    return;
  }
  const LogLine headline = status(game);
  int input_row = screen.rows() - 2;
  if (screen.columns() >= full_columns && screen.rows() >= full_rows) {
    screen.title(heading(game), fmt::format("Won {}  Lost {}", scene.won, scene.lost));
    screen.put({2, panel_column + 1}, headline.text, headline.style);
    screen.put({3, panel_column + 1}, scene.clocks, Style::bad);
    draw_full_board(screen, game);
    const int rule_row =
        std::max(draw_notes(screen, row_below_the_board, game, scene), row_below_the_board + 1);
    screen.rule(std::min(rule_row, input_row - 1));
    draw_log(screen, rule_row + 1, input_row - 1, scene);
    screen.rule(input_row - 1);
  } else {
    screen.put({0, 1}, headline.text, headline.style);
    int free_row = draw_compact_board(screen, 1, game);
    free_row = screen.put_wrapped({free_row, 1}, scene.clocks, Style::bad);
    free_row = draw_notes(screen, free_row, game, scene);
    input_row = std::max(input_row, std::min(free_row, screen.rows() - 1));
    draw_log(screen, free_row + 1, input_row, scene);
  }
  if (input_row < screen.rows() - 1) {
    screen.key_help(keys_on_offer(game, scene));
  }
  screen.show(draw_input(screen, input_row, scene));
}

}  // namespace hangman
