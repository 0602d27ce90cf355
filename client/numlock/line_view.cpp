#include "client/numlock/line_view.hpp"

#include <fmt/core.h>

#include "client/numlock/wording.hpp"
#include "client/prompting.hpp"
#include "lobby/numlock/search.hpp"
#include "lobby/text.hpp"

namespace numlock {
namespace {

constexpr std::string_view menu_prompt =
    "Play easy, normal, hard or versus? (? for rules, q to quit): ";
constexpr std::string_view move_prompt = "Column to take: ";

bool means_quit(std::string_view line) {
  const std::string answer = text::lower(text::trim(line));
  return answer == "q" || answer == "quit";
}

class LineView {
 public:
  explicit LineView(const Options& options)
      : options_{options},
        dialogue_{options.name, options.dialect},
        link_{options.server, dialogue_},
        console_{!options.bot} {}

  void play() {
    await_server();
    if (!dialogue_.warning().empty()) {
      console_.print(dialogue_.warning());
    }
    print_table();
    for (auto game = options_.first_game ? options_.first_game : choose_game(); game;
         game = options_.bot ? std::nullopt : choose_game()) {
      if (!play_game(*game)) {
        return;
      }
    }
  }

 private:
  /// Whether the connection is still of use. Throws if it ended before a game did.
  bool connected() {
    if (!dialogue_.after_a_game()) {
      link_.throw_if_failed();
    }
    return !dialogue_.ended();
  }

  /// Returns when it is the player's turn to speak, or when the game's end has come in full.
  /// False if the player quits first, as they may while another person keeps them waiting.
  bool await_server() {
    const bool listening =
        console_.interactive() && dialogue_.game() && !dialogue_.game()->request.level;
    while (!dialogue_.wants_move() && !dialogue_.wants_new_game() && connected()) {
      if (const auto line = listening ? console_.take_line() : std::nullopt) {
        if (means_quit(*line)) {
          return false;
        }
        console_.print("(not played: wait for your turn)");
      } else if (listening) {
        client::wait_at_prompt(link_, console_);
      } else {
        link_.wait(console_);
      }
    }
    if (listening) {
      console_.discard_typing("q");
    }
    return true;
  }

  /// None if the player quits.
  std::optional<std::string> ask(std::string_view prompt, bool may_run_out) {
    for (;;) {
      if (!connected()) {
        console_.prompt("");
        console_.print("No more games: " + *dialogue_.failure());
        return std::nullopt;
      }
      console_.prompt(prompt);
      if (const auto line = console_.take_line()) {
        std::string answer = text::lower(text::trim(*line));
        if (means_quit(answer)) {
          return std::nullopt;
        }
        if (answer != "?") {
          return answer;
        }
        print_rules();
      } else if (may_run_out && console_.exhausted()) {
        return std::nullopt;
      } else {
        client::wait_at_prompt(link_, console_);
      }
    }
  }

  std::optional<NewGame> choose_game() {
    while (const auto answer = ask(menu_prompt, true)) {
      for (const Level level : levels) {
        if (!answer->empty() && text::lower(name_of(level)).starts_with(*answer)) {
          return NewGame{level};
        }
      }
      if (!answer->empty() && std::string_view{"versus"}.starts_with(*answer)) {
        return NewGame{std::nullopt, options_.room};
      }
      console_.reject("Error! Please answer easy, normal, hard or versus.");
    }
    return std::nullopt;
  }

  /// False if the player quits.
  bool play_game(const NewGame& request) {
    dialogue_.new_game(request);
    const GameView& game = *dialogue_.game();
    for (;;) {
      if (!request.level) {
        console_.print(describe_wait(game));
      }
      if (!await_server()) {
        return false;
      }
      if (game.their_move && game.position->to_move() == Side::player) {
        console_.print(describe_move(opponent_title(game), *game.their_move));
      }
      console_.print(fmt::format("Scores: You {}, {} {}", game.scores.player, opponent_title(game),
                                 game.scores.opponent));
      if (game.ending) {
        console_.print("Game over. " + describe_result(game));
        if (request.level) {
          print_table();
        }
        return true;
      }
      print_grid(*game.position);
      if (!make_move(*game.position)) {
        return false;
      }
      console_.print(describe_move("You", *game.my_move));
    }
  }

  bool make_move(const Position& position) {
    if (options_.bot) {
      const int column = search(position).move.x;
      console_.print(fmt::format("{}{}", move_prompt, column));
      dialogue_.pick(column);
      return true;
    }
    while (const auto answer = ask(move_prompt, false)) {
      const auto column = text::to_number<int>(*answer);
      const auto complaint = column ? dialogue_.pick(*column) : "Please give a column from 0 to 9.";
      if (!complaint) {
        console_.accept();
        return true;
      }
      console_.reject("Error! " + *complaint);
    }
    return false;
  }

  void print_rules() {
    for (const std::string_view line : rules_text) {
      console_.print(line);
    }
  }

  void print_table() {
    for (const TableSection& section : dialogue_.table()) {
      std::vector<std::string> rows;
      rows.reserve(section.rows.size());
      for (const HighScore& row : section.rows) {
        rows.push_back(fmt::format("{} {}", row.score, row.name));
      }
      console_.print(fmt::format("High scores, {}: {}", section.title,
                                 rows.empty() ? "none yet" : text::join(rows, "; ")));
    }
  }

  void print_grid(const Position& position) {
    console_.print("");
    console_.print("Column  0 1 2 3 4 5 6 7 8 9");
    for (int y = 0; y < grid_size; ++y) {
      std::string row = fmt::format("Row {}: ", y);
      for (int x = 0; x < grid_size; ++x) {
        const int value = position.at({x, y});
        row += {' ', value == 0 ? '.' : static_cast<char>('0' + value)};
      }
      console_.print(row + (y == position.line() ? "  <- your row" : ""));
    }
    std::vector<std::string> choices;
    for (const Cell cell : position.moves()) {
      choices.push_back(fmt::format("{}={}", cell.x, position.at(cell)));
    }
    console_.print(fmt::format("Row {} offers (column=points): {}", position.line(),
                               text::join(choices, " ")));
  }

  const Options& options_;
  Dialogue dialogue_;
  client::Link link_;
  client::Console console_;
};

}  // namespace

void play_in_lines(const Options& options) { LineView{options}.play(); }

}  // namespace numlock
