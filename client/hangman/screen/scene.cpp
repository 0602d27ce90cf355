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
#include "client/hangman/screen/sheets.hpp"
#include "client/hangman/screen/word_tiles.hpp"
#include "client/hangman/summary.hpp"
#include "client/terminal/columns.hpp"
#include "lobby/hangman/phrases.hpp"

namespace hangman {
namespace {

using client::Canvas;
using client::Position;
using client::Style;

int text_width(const Canvas& canvas) { return canvas.columns() - 2 * margin(canvas); }

bool is_shared(const Dialogue& game) { return game.request()->two_players; }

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
             ? fmt::format("Word {} of {}", game.room()->word_number(), round_of(game)->length)
             : "";
}

void draw_title(Canvas& canvas, const Dialogue& game, const Scene& scene) {
  const Start& start = *game.request();
  const std::string name = own_name(game);
  const bool is_open = game.room() && game.room()->is_open;
  canvas.title(
      fmt::format(
          "HANGMAN{}{}{}",
          start.room.empty() ? "" : (is_open ? "   open table: " : "   room: ") + start.room,
          name.empty() ? "" : "   " + name,
          game.room() ? fmt::format("   list: {}", shown_name(*game.room(), game.room()->list))
                      : ""),
      progress(game, scene));
  if (const Round* round = round_of(game); round != nullptr && game.game_begun()) {
    if (round->best && summed_up(game) == nullptr) {
      canvas.put({1, 1}, "To beat: " + in_words(*round->best), Style::faint);
    }
    Position at{1, canvas.columns() - 2 * static_cast<int>(round->length)};
    for (const PlayedWord& word : round->words) {
      const bool won = word.outcome == Outcome::won;
      const std::string_view dot = word.is_unaided ? unaided_mark : "●";
      at = canvas.put(at, fmt::format("{} ", won ? dot : "x"), won ? Style::good : Style::bad);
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
    return {Summary{*round}.headline, Style::marked};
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
  if (!scene.may_skip && guesser != nullptr && guesser->is_awaited) {
    return "The turn waits a few seconds for a player who dropped...";
  }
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

/// As in "Players: >Ada, Bob (watching)". Those who do not fit in `columns` are counted.
std::string roster(const RoomState& room, int columns) {
  constexpr auto notes = std::to_array<std::string_view>(
      {"", " (watching)", " (set the word)", "", " (ready)", " (left)"});  // in the order of Role
  std::string shown = "Players: ";
  std::size_t left_out = room.members.size();
  for (const Member& member : room.members) {
    const std::string entry = fmt::format(
        "{}{}{}{}", left_out == room.members.size() ? "" : ", ",
        member.number == room.turn ? ">" : "", member.name,
        member.is_awaited ? " (dropped)" : notes.at(static_cast<std::size_t>(member.role)));
    if (left_out < room.members.size() && client::width_of(shown + entry) > columns) {
      return fmt::format("{} and {} more", shown, left_out);
    }
    shown += entry;
    --left_out;
  }
  return shown;
}

/// The clue or, until there is one, the topic.
StyledLine about_the_word(const RoomState& room) {
  if (!room.clue.empty()) {
    return {"Clue: " + room.clue, Style::accent};
  }
  return {room.topic.empty() ? "" : "Topic: " + room.topic, Style::accent};
}

std::string stakes_of(const Dialogue& game) {
  if (!game.room_lasts()) {
    return "";
  }
  const RoomState& room = *game.room();
  return phrase::stakes(room.level, room.clues_left) +
         (room.next_level ? ". Next round: " + title_of(*room.next_level) : "");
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
    const bool counts_clues = game.room_lasts() && game.room()->level == Level::normal;
    const std::string clues =
        counts_clues ? fmt::format("Clues: {}   ", game.room()->clues_left) : "";
    return {canvas.put_centred(after_the_clue, clues + misses + "   " + spaced(board.misses)),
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
  canvas.put({top + 2, margin(canvas) + gallows_columns + 1}, stakes_of(game), Style::accent);
  return {top + 3, margin(canvas) + gallows_columns + 1};
}

/// The last word's tiles are left out before any line is.
Position draw_summary(Canvas& canvas, int row, int end, const Dialogue& game, Scene& scene) {
  const Sheet sheet = summary_sheet(*round_of(game), text_width(canvas));
  const int spare = end - row - sheet.height();
  if (game.board() && is_full_size(canvas) && spare >= 3) {
    row = draw_word(
        canvas, row, std::min(spare - 2, 11),
        {game.board()->pattern, "", game.revealed_word(), game.outcome() == Outcome::won});
  }
  row = sheet.draw(canvas, {row, margin(canvas)}, end, scene.paging);
  return {std::min(row + 1, std::max(row, end)), margin(canvas)};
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
  if (is_full_size(canvas) && !scene.doubts_code) {
    row = canvas.put_centred(row + 1, stakes_of(game), Style::accent);
  }
  return {row + 1, margin(canvas)};
}

/// The players, and what they wait for, as rows of at most `width`.
std::vector<StyledLine> company(const Dialogue& game, const Scene& scene, int width) {
  const bool has_roster = game.room() && is_shared(game) && game.game_begun();
  const std::string players = has_roster ? roster(*game.room(), 2 * width) : "";
  std::vector<StyledLine> rows;
  for (const StyledLine& line :
       {StyledLine{players, Style::strong}, StyledLine{awaited(game, scene), Style::fresh},
        StyledLine{scene.clocks, Style::bad}}) {
    for (const std::string_view part : client::wrap(line.text, width)) {
      rows.push_back({std::string{part}, line.style});
    }
  }
  return rows;
}

/// Draws the bar at the top, and returns the row below it.
int draw_headline(Canvas& canvas, int row, const StyledLine& line) {
  row = is_full_size(canvas) ? row : 0;
  canvas.fill(row, line.style);
  return canvas.put_centred(row, line.text, line.style);
}

void draw_game(Canvas& canvas, int end, const Dialogue& game, Scene& scene) {
  const int row =
      draw_headline(canvas, game.game_begun() ? 2 : canvas.rows() / 4, headline(game, scene));
  Position at{row, margin(canvas)};
  if (summed_up(game) != nullptr) {
    // However long a summary is, it leaves room for the players and the newest of the chat.
    const std::size_t log_rows =
        is_full_size(canvas) ? 4 : std::min<std::size_t>(scene.log.size(), 3);
    const std::size_t kept = company(game, scene, text_width(canvas)).size() + log_rows;
    at = draw_summary(canvas, row, end - static_cast<int>(kept), game, scene);
  } else if (game.queued()) {
    at = draw_invitation(canvas, row + 1, game, scene);
  } else if (game.board()) {
    at = draw_board(canvas, row, game, scene);
  }
  const int width = canvas.columns() - margin(canvas) - at.column;
  for (const StyledLine& line : company(game, scene, width)) {
    canvas.put({at.row++, at.column}, line.text, line.style);
  }
  draw_log(canvas, at, end, wrap_log(scene.log, width), is_full_size(canvas) && game.game_begun(),
           scene.paging);
}

void draw_earlier_round(Canvas& canvas, int end, Scene& scene) {
  const Round& round = *scene.earlier_round;
  int row = draw_headline(canvas, 2, {Summary{round}.headline, Style::marked});
  row = canvas.put_centred(row, scene.why_cut_short, Style::fresh) + (is_full_size(canvas) ? 1 : 0);
  summary_sheet(round, text_width(canvas)).draw(canvas, {row, margin(canvas)}, end, scene.paging);
}

/// The bar has no space for every key. The pages name their own, and the help has them all.
bool is_in_the_key_bar(const KeyBinding& key, const Dialogue& game) {
  if (key.command == &level_command) {
    return summed_up(game) != nullptr;
  }
  return key.action != Action::turn_page && key.command != &open_command &&
         key.command != &close_command;
}

std::string_view prompt_for(const Command& command) {
  if (&command == &solve_command) {
    return "Solve: ";
  }
  if (&command == &word_command) {
    return "Next word (WORD or WORD: CLUE): ";
  }
  if (&command == &level_command) {
    return "Level (easy, normal or hard): ";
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

std::optional<Position> draw(Canvas& canvas, const Dialogue& game, Scene& scene) {
  const std::vector<KeyBinding> keys = key_table(game, scene);
  scene.paging.first = scene.paging.last = 0;
  if (is_full_size(canvas)) {
    draw_title(canvas, game, scene);
  }
  if (scene.shows_help) {
    help_sheet(keys, canvas.columns() - margin(canvas) - 1)
        .draw(canvas, {is_full_size(canvas) ? 2 : 0, margin(canvas)}, canvas.rows() - 1,
              scene.paging);
    canvas.key_help({{"Any key", "back"}});
    return std::nullopt;
  }
  // From the bottom up: the key bar if there is space, the line being typed, and the complaint.
  const bool has_key_bar = canvas.rows() > 4;
  const int end = canvas.rows() - (has_key_bar ? 1 : 0);
  const auto complaint = client::wrap(scene.complaint, canvas.columns() - margin(canvas) - 1);
  int row = end - static_cast<int>(complaint.size()) - (scene.field ? 1 : 0);
  if (scene.earlier_round) {
    draw_earlier_round(canvas, row, scene);
  } else if (scene.picker) {
    draw_picker(canvas, row, *game.room(), *scene.picker);
  } else {
    draw_game(canvas, std::min(row, end - 1), game, scene);
  }
  Canvas::KeyHelp bar;
  for (const KeyBinding& key : keys) {
    if (key.acts && is_in_the_key_bar(key, game)) {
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
