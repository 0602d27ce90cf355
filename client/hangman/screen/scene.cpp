#include "client/hangman/screen/scene.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <vector>

#include "client/hangman/board_text.hpp"
#include "client/hangman/dialogue/link.hpp"
#include "client/hangman/screen/gallows.hpp"
#include "client/hangman/screen/key_table.hpp"
#include "client/hangman/screen/word_tiles.hpp"
#include "client/hangman/summary.hpp"
#include "client/terminal/columns.hpp"

namespace hangman {
namespace {

using client::Canvas;
using client::Position;
using client::Style;

// The full layout needs this much. In less, the title, the gallows and the alphabet give way.
constexpr int full_columns = 76;
constexpr int full_rows = 19;

bool is_shared(const Dialogue& game) { return game.request()->two_players; }

bool is_full_size(const Canvas& canvas) {
  return canvas.columns() >= full_columns && canvas.rows() >= full_rows;
}

/// Where text begins, so that all that is not as wide as the window shares a centred column.
int margin(const Canvas& canvas) { return std::max((canvas.columns() - full_columns) / 2, 1); }

/// The round whose summary takes the board's place, or null.
const Round* summed_up(const Dialogue& game) {
  const Round* round = round_of(game);
  const bool is_over = game.is_between_words() && round != nullptr && round->is_over();
  return is_over || has_last_summary(game) ? round : nullptr;
}

std::string progress(const Dialogue& game, const Scene& scene) {
  if (round_of(game) == nullptr) {
    return fmt::format("Won {}  Lost {}", scene.won, scene.lost);
  }
  return game.game_begun()
             ? fmt::format("Word {} of {}", game.room()->word_number(), words_in_a_round)
             : "";
}

void draw_title(Canvas& canvas, const Dialogue& game, const Scene& scene) {
  const Start& start = *game.request();
  const std::string name = own_name(game);
  canvas.title(fmt::format("HANGMAN{}{}{}", start.room.empty() ? "" : "   room: " + start.room,
                           name.empty() ? "" : "   " + name,
                           game.room() ? "   list: " + game.room()->list : ""),
               progress(game, scene));
  if (const Round* round = round_of(game); round != nullptr && game.game_begun()) {
    Position at{1, canvas.columns() - 2 * static_cast<int>(words_in_a_round)};
    for (const PlayedWord& word : round->words) {
      const bool won = word.outcome == Outcome::won;
      at = canvas.put(at, won ? "● " : "x ", won ? Style::good : Style::bad);
    }
    while (at.column < canvas.columns()) {
      at = canvas.put(at, "· ", Style::faint);
    }
  }
}

StyledLine ending_of_the_word(const Dialogue& game) {
  const bool won = game.outcome() == Outcome::won;
  const std::string reveal =
      game.revealed_word().empty() ? "" : "   The word was: " + game.revealed_word();
  if (game.outcome() == Outcome::undecided) {
    return {"The word is over" + reveal, Style::bar};
  }
  if (game.room() && game.room()->setter == game.room()->you) {
    return {won ? "They found your word!" : "Your word beat them!", Style::good_bar};
  }
  return won ? StyledLine{"You Win!", Style::good_bar}
             : StyledLine{"You Lose :(" + reveal, Style::bad_bar};
}

StyledLine headline(const Dialogue& game, const Scene& scene) {
  if (game.is_cut_off()) {
    return {std::string{sentence_for(LinkNews::lost)}, Style::bad_bar};
  }
  if (game.queued() && scene.doubts_code) {
    return {fmt::format("Nobody is in the room {}.", game.request()->room), Style::bad};
  }
  if (!game.game_begun()) {
    return {game.queued() ? "Waiting for a partner..." : "Starting...", Style::accent};
  }
  if (const Round* round = summed_up(game)) {
    return {summary_lines(*round).front(), Style::marked};
  }
  if (game.is_between_words() || game.outcome() != Outcome::undecided) {
    return ending_of_the_word(game);
  }
  if (!is_shared(game)) {
    return {"Press a letter to guess it", Style::strong};
  }
  if (!game.waits_for_others() && own_role(game) == Role::guessing) {
    return {game.company() > 0 ? ">> Your turn <<" : ">> Your turn <<   You are on your own",
            Style::fresh};
  }
  const std::string turn =
      game.whose_turn().empty() ? "Nobody is guessing" : game.whose_turn() + "'s turn...";
  if (own_role(game) == Role::guessing) {
    return {turn, Style::accent};
  }
  return {turn + (own_role(game) == Role::setting ? "   This is your word" : "   You are watching"),
          Style::accent};
}

/// What the room is waiting for, apart from a guess.
std::string awaited(const Dialogue& game, const Scene& scene) {
  if (game.failure()) {
    return failure_as_sentence(game);
  }
  if (!game.room() || !game.game_begun() || game.is_cut_off()) {
    return "";
  }
  for (const Member& member : game.room()->members) {
    if (member.is_typing && member.number != game.room()->you) {
      return member.name + " is typing a word for you...";
    }
  }
  if (!scene.skip_warning.empty()) {
    return scene.skip_warning;
  }
  const Member* guesser = game.room()->member(game.room()->turn);
  if (!scene.may_skip && guesser != nullptr && guesser->is_solving &&
      guesser->number != game.room()->you) {
    return guesser->name + " is typing a solution...";
  }
  if (scene.may_skip) {
    return fmt::format("Is {} away? Press {} to skip their turn.", game.whose_turn(),
                       skip_command.key);
  }
  return game.is_between_words() && game.waits_for_others()
             ? "Waiting for the others to be ready..."
             : "";
}

/// As in "Players: >Ada, Bob (watching)".
std::string roster(const RoomState& room) {
  constexpr auto notes = std::to_array<std::string_view>(
      {"", " (watching)", " (set the word)", "", " (ready)", " (left)"});  // in the order of Role
  std::vector<std::string> members;
  members.reserve(room.members.size());
  for (const Member& member : room.members) {
    members.push_back(fmt::format("{}{}{}", member.number == room.turn ? ">" : "", member.name,
                                  member.is_awaited
                                      ? " (lost connection)"
                                      : notes.at(static_cast<std::size_t>(member.role))));
  }
  return fmt::format("Players: {}", fmt::join(members, ", "));
}

/// The clue or, until there is one, where the word came from.
StyledLine about_the_word(const RoomState& room) {
  if (!room.clue.empty()) {
    return {"Clue: " + room.clue, Style::accent};
  }
  return {room.source.empty() || room.setter != 0 ? "" : "Topic: " + room.source, Style::accent};
}

void draw_alphabet(Canvas& canvas, Position corner, const Board& board) {
  constexpr int per_row = 13;
  for (int index = 0; index < 2 * per_row; ++index) {
    const auto letter = static_cast<char>('a' + index);
    const Position at{corner.row + index / per_row, corner.column + index % per_row * 4};
    if (board.misses.find(letter) != std::string::npos) {
      canvas.put(at, fmt::format("-{}-", letter), Style::bad);
    } else if (board.shows(letter)) {
      canvas.put(at, fmt::format("[{}]", letter), Style::good);
    } else {
      canvas.put(at, fmt::format(" {} ", letter));
    }
  }
}

// Each of the next three draws from `row` down, and returns where the players and the log may go.

Position draw_board(Canvas& canvas, int row, const Dialogue& game, const Scene& scene) {
  constexpr int rows_for_the_rest = 18;
  constexpr int gallows_columns = 22;
  const Board& board = *game.board();
  const bool won = game.outcome() == Outcome::won;
  const int height = is_full_size(canvas) ? std::min(canvas.rows() - rows_for_the_rest, 15)
                                          : std::clamp(canvas.rows() - 10, 1, 3);
  row = draw_word(canvas, row, height,
                  {board.pattern, scene.before_last_find, game.revealed_word(), won});
  const StyledLine about = game.room() ? about_the_word(*game.room()) : StyledLine{};
  const int after_the_clue = canvas.put_centred(row, about.text, about.style);
  const std::string misses =
      fmt::format("Misses: {} of {}", board.misses.size(), game.max_misses());
  if (!is_full_size(canvas)) {
    return {canvas.put_centred(after_the_clue, misses + "   " + spaced(board.misses)),
            margin(canvas)};
  }
  const int top = row = std::max(after_the_clue, row + 2);
  const Style unless_won = game.outcome() == Outcome::lost ? Style::bad : Style::normal;
  for (const std::string& line :
       won ? freed_figure() : gallows(static_cast<int>(board.misses.size()), game.max_misses())) {
    canvas.put({row++, margin(canvas) + 2}, line, won ? Style::good : unless_won);
  }
  canvas.put({row, margin(canvas) + 2}, misses);
  draw_alphabet(canvas, {top, margin(canvas) + gallows_columns}, board);
  return {top + 3, margin(canvas) + gallows_columns + 1};
}

Position draw_summary(Canvas& canvas, int row, const Dialogue& game) {
  constexpr int rows_for_the_rest = 21;
  constexpr int half = words_in_a_round / 2;
  const Round& round = *round_of(game);
  if (game.board() && is_full_size(canvas)) {
    row = draw_word(
        canvas, row, std::clamp(canvas.rows() - rows_for_the_rest, 1, 11),
        {game.board()->pattern, "", game.revealed_word(), game.outcome() == Outcome::won});
  }
  const std::vector<std::string> lines = summary_lines(round);
  auto line = lines.begin() + 1;
  const bool has_two_columns = canvas.columns() >= full_columns &&
                               std::all_of(line, line + half, [](const std::string& each) {
                                 return client::width_of(each) < full_columns / 2;
                               });
  Position at{row, margin(canvas)};
  for (const PlayedWord& word : round.words) {
    if (has_two_columns && at.row == row + half) {
      at = {row, at.column + full_columns / 2};
    }
    canvas.put({at.row++, at.column}, *line++,
               word.outcome == Outcome::won ? Style::good : Style::bad);
  }
  for (row = at.row + 1; line != lines.end(); ++line) {
    canvas.put({row++, margin(canvas)}, *line, Style::strong);
  }
  return {row + 1, margin(canvas)};
}

Position draw_invitation(Canvas& canvas, int row, const Dialogue& game, const Scene& scene) {
  if (scene.doubts_code) {
    row = canvas.put_centred(row, "The code may be mistyped, or your friend may not be here yet.");
  } else if (scene.invitation.empty()) {
    row = canvas.put_centred(row, "You will play with whoever asks next.");
  } else {
    row = canvas.put_centred(row, "Tell your friends the room's code:");
    row = canvas.put_centred(row, game.request()->room, Style::fresh) +
          (is_full_size(canvas) ? 1 : 0);
    row = canvas.put_centred(row, "Or send them this command:");
    row = canvas.put_centred(row, scene.invitation, Style::strong);
  }
  return {row + 1, margin(canvas)};
}

/// The players, what they wait for, and the newest lines of the log that fit above row `end`.
void draw_company(Canvas& canvas, Position at, int end, const Dialogue& game, const Scene& scene) {
  const int width = canvas.columns() - margin(canvas) - at.column;
  if (game.room() && is_shared(game) && game.game_begun()) {
    const std::string players = roster(*game.room());
    for (const std::string_view line :
         client::wrap(client::first_columns(players, 2 * width), width)) {
      canvas.put({at.row++, at.column}, line, Style::strong);
    }
  }
  at.row = canvas.put_wrapped(at, awaited(game, scene), Style::fresh);
  at.row = canvas.put_wrapped(at, scene.clocks, Style::bad);
  for (int column = 0; is_full_size(canvas) && game.game_begun() && column < width; ++column) {
    canvas.put({at.row, at.column + column}, "─", Style::faint);
  }
  at.row += is_full_size(canvas) ? 1 : 0;
  std::vector<StyledLine> rows;
  for (const StyledLine& line : scene.log) {
    // Later rows are indented, so that the end of a chat line cannot pass for the game's words.
    std::string indent;
    for (const std::string_view part : client::wrap(line.text, width - 2)) {
      rows.push_back({indent.append(part), line.style});
      indent = "  ";
    }
  }
  const int shown = std::clamp(end - at.row, 0, static_cast<int>(rows.size()));
  for (auto row = rows.end() - shown; row != rows.end(); ++row) {
    canvas.put({at.row++, at.column}, row->text, row->style);
  }
}

void draw_game(Canvas& canvas, int end, const Dialogue& game, const Scene& scene) {
  const StyledLine line = headline(game, scene);
  const int row_below_the_title = game.game_begun() ? 2 : canvas.rows() / 4;
  int row = is_full_size(canvas) ? row_below_the_title : 0;
  canvas.fill(row, line.style);
  row = canvas.put_centred(row, line.text, line.style);
  Position rest{row, margin(canvas)};
  if (game.queued()) {
    rest = draw_invitation(canvas, row + 1, game, scene);
  } else if (summed_up(game) != nullptr) {
    rest = draw_summary(canvas, row, game);
  } else if (game.board()) {
    rest = draw_board(canvas, row, game, scene);
  }
  draw_company(canvas, rest, end, game, scene);
}

void draw_picker(Canvas& canvas, int end, const RoomState& room, std::size_t picked) {
  int row = is_full_size(canvas) ? canvas.rows() / 4 : 0;
  row = canvas.put_centred(row, "Pick a list for the words to come", Style::strong) + 1;
  const auto fitting = static_cast<std::size_t>(std::max(end - row, 1));
  const std::size_t first = picked / fitting * fitting;
  for (std::size_t index = first; index < std::min(room.lists.size(), first + fitting); ++index) {
    const OfferedList& list = room.lists.at(index);
    canvas.put_centred(row++,
                       fmt::format("{} {:<24}{:>6} {:<5}", index == picked ? '>' : ' ', list.name,
                                   list.size, list.size == 1 ? "word" : "words"),
                       index == picked ? Style::selected : Style::normal);
  }
}

/// Every command, faint if its key does nothing just now, and the other keys that act.
void draw_help(Canvas& canvas, const std::vector<KeyBinding>& keys) {
  Position at{is_full_size(canvas) ? canvas.rows() / 8 : 0, margin(canvas)};
  at.row = canvas.put_wrapped(at, "Take turns to guess a letter. You win or lose together.") + 1;
  at.row = canvas.put_wrapped(at, "Key    Or type", Style::strong);
  for (const KeyBinding& key : keys) {
    const Command* command = key.command;
    if (command != nullptr || key.acts) {
      const std::string typed =
          command == nullptr ? "" : fmt::format("/{} {}", command->name, command->argument);
      at.row = canvas.put_wrapped(
          at,
          fmt::format("{:<7}{:<18}{}", key.key, command == &say_command ? "/TEXT" : typed,
                      command == nullptr ? key.label : command->purpose),
          key.acts ? Style::normal : Style::faint);
    }
  }
  canvas.key_help({{"Any key", "back"}});
}

std::string_view prompt_for(const Command& command) {
  if (&command == &solve_command) {
    return "Solve: ";
  }
  if (&command == &word_command) {
    return "Next word (WORD or WORD: CLUE): ";
  }
  return &command == &list_command ? "List for the next word: " : "Say: ";
}

}  // namespace

Role own_role(const Dialogue& game) {
  const Member* self = game.room() ? game.room()->member(game.room()->you) : nullptr;
  return self != nullptr ? self->role : Role::guessing;
}

std::string own_name(const Dialogue& game) {
  const Member* self = game.room() ? game.room()->member(game.room()->you) : nullptr;
  return self != nullptr && is_shared(game) ? self->name : game.request()->name;
}

const Round* round_of(const Dialogue& game) {
  return game.room() && game.room()->round ? &*game.room()->round : nullptr;
}

bool has_last_summary(const Dialogue& game) {
  const Round* round = round_of(game);
  return game.failure() && (game.is_between_words() || game.never_came_back()) &&
         round != nullptr && !round->words.empty();
}

std::string failure_as_sentence(const Dialogue& game) {
  return text::upper(game.failure()->front()) + game.failure()->substr(1);
}

std::optional<Position> draw(Canvas& canvas, const Dialogue& game, const Scene& scene) {
  const std::vector<KeyBinding> keys = key_table(game, scene);
  if (is_full_size(canvas)) {
    draw_title(canvas, game, scene);
  }
  if (scene.shows_help) {
    draw_help(canvas, keys);
    return std::nullopt;
  }
  // From the bottom up: the key bar if there is space, the line being typed, and the complaint.
  const bool has_key_bar = canvas.rows() > 4;
  const int end = canvas.rows() - (has_key_bar ? 1 : 0);
  const auto complaint = client::wrap(scene.complaint, canvas.columns() - margin(canvas) - 1);
  int row = end - static_cast<int>(complaint.size()) - (scene.field ? 1 : 0);
  if (scene.earlier_round) {
    int top = is_full_size(canvas) ? 2 : 0;
    for (const std::string& line : summary_lines(*scene.earlier_round)) {
      canvas.put({top++, margin(canvas)}, line);
    }
  } else if (scene.picked_list) {
    draw_picker(canvas, row, *game.room(), *scene.picked_list);
  } else {
    draw_game(canvas, std::min(row, end - 1), game, scene);
  }
  Canvas::KeyHelp bar;
  for (const KeyBinding& key : keys) {
    if (key.acts) {
      bar.emplace_back(key.key, key.label);
    }
  }
  if (has_key_bar) {
    canvas.key_help(bar);
  }
  for (const std::string_view line : complaint) {
    canvas.fill(row, Style::normal);
    canvas.put({row++, margin(canvas)}, line, Style::fresh);
  }
  if (!scene.field) {
    return std::nullopt;
  }
  canvas.fill(row, Style::normal);
  return canvas.put_input({row, margin(canvas)}, prompt_for(*scene.field->command),
                          scene.field->line);
}

}  // namespace hangman
