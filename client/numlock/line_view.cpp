#include "client/numlock/line_view.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <memory>
#include <optional>
#include <utility>

#include "client/numlock/wording.hpp"
#include "client/terminal/console.hpp"
#include "lobby/numlock/search.hpp"
#include "lobby/text/text.hpp"

namespace numlock {
namespace {

constexpr std::string_view move_prompt = "Column to take: ";

class LineView {
 public:
  LineView(const Options& options, const client::ConnectionFactory& connect)
      : options_{options},
        connect_{connect},
        first_game_{options.first_game},
        console_{!options.bot, [this] { react(); }} {
    if (options.asks_name) {
      stage_ = Stage::name;
      console_.prompt(
          fmt::format("Your name, which everyone can see (Enter for {}): ", options.name));
    } else {
      connect_afresh();
    }
  }

 private:
  enum class Stage : std::uint8_t { name, greeting, menu, waiting, moving, done };

  void react() {
    while (stage_ != Stage::done && step()) {
      connection_->flush();
    }
    if (stage_ == Stage::done) {
      client::stop_event_loop();
    }
  }

  /// False if nothing more can be done until the server or the player speaks.
  bool step() {
    if (!dialogue_.is_between_games()) {
      dialogue_.throw_if_failed();
    }
    if (asks_to_forfeit_) {
      return confirm_forfeit();
    }
    if (stage_ == Stage::name) {
      return take_name();
    }
    if (stage_ == Stage::greeting) {
      return await_greeting();
    }
    if (stage_ == Stage::waiting) {
      return await_reply();
    }
    return stage_ == Stage::menu ? choose_game() : make_move();
  }

  bool take_name() {
    const auto line = console_.take_line();
    if (line) {
      options_.name = text::trim(*line).empty() ? options_.name : clean_name(*line);
      stage_ = Stage::greeting;
      connect_afresh();
    } else if (console_.exhausted()) {
      stage_ = Stage::done;
    }
    return line.has_value();
  }

  void ask_or_leave(Exit to) {
    if (console_.interactive() && dialogue_.would_forfeit()) {
      asks_to_forfeit_ = to;
    } else {
      leave(to);
    }
  }

  bool confirm_forfeit() {
    const Exit to = *asks_to_forfeit_;
    console_.prompt(forfeit_question(to));
    const auto line = console_.take_line();
    if (line) {
      asks_to_forfeit_.reset();
      if (client::parse_yes_no(*line) == true) {
        leave(to);
      }
    } else if (console_.exhausted()) {
      leave(Exit::program);
    }
    return line.has_value();
  }

  void leave(Exit to) {
    if (to == Exit::program) {
      stage_ = Stage::done;
      return;
    }
    dialogue_.leave();
    stage_ = Stage::greeting;
  }

  void connect_afresh() {
    connection_.reset();
    dialogue_ = Dialogue{options_.name, options_.dialect};
    connection_ = connect_(dialogue_, [this] { react(); });
  }

  bool await_greeting() {
    if (dialogue_.has_left()) {
      connect_afresh();
    }
    if (!dialogue_.wants_new_game()) {
      return false;
    }
    if (!dialogue_.warning().empty()) {
      console_.print(dialogue_.warning());
    }
    print_table();
    stage_ = Stage::menu;
    if (const auto game = std::exchange(first_game_, std::nullopt)) {
      start(*game);
    }
    return true;
  }

  /// Acts on q and ?, which every prompt takes, and on m. Returns any other line, in lower case.
  std::optional<std::string> take_answer(std::string_view line) {
    std::string answer = text::lower(text::trim(line));
    if (answer == "q" || answer == "quit") {
      ask_or_leave(Exit::program);
    } else if ((answer == "m" || answer == "menu") && dialogue_.awaits_versus_grid()) {
      ask_or_leave(Exit::menu);
    } else if (answer == "?") {
      print_rules();
    } else {
      return answer;
    }
    return std::nullopt;
  }

  bool choose_game() {
    if (dialogue_.ended()) {
      console_.prompt("");
      console_.print("No more games: " + *dialogue_.failure());
      stage_ = Stage::done;
      return false;
    }
    const std::string_view choices =
        options_.offline ? "easy, normal or hard" : "easy, normal, hard or versus";
    console_.prompt(fmt::format("Play {}? (? for rules, q to quit): ", choices));
    const auto line = console_.take_line();
    if (!line) {
      stage_ = console_.exhausted() ? Stage::done : stage_;
    } else if (const auto answer = take_answer(*line)) {
      if (const auto item = find_game(games_on_offer(options_), *answer)) {
        console_.accept();
        start(games_on_offer(options_).at(*item));
      } else {
        console_.print(fmt::format("Error! Please answer {}.", choices));
      }
    }
    return line.has_value();
  }

  void start(const NewGame& request) {
    dialogue_.new_game(request);
    pairing_told_ = Pairing::no_news;
    begin_waiting();
    if (console_.interactive() && dialogue_.awaits_versus_grid()) {
      console_.print("To stop waiting, type m for the menu, or q to quit.");
    }
  }

  void begin_waiting() {
    stage_ = Stage::waiting;
    if (!dialogue_.game()->request.level) {
      console_.print(describe_wait(*dialogue_.game()));
    }
  }

  bool await_reply() {
    // A player may quit while another person keeps them waiting.
    const bool listening = console_.interactive() && !dialogue_.game()->request.level;
    if (dialogue_.wants_move() || dialogue_.wants_new_game() || dialogue_.ended()) {
      if (listening) {
        console_.discard_typing("q");
      }
      pairing_told_ = dialogue_.game()->pairing;
      print_reply(*dialogue_.game());
      return true;
    }
    const GameView& game = *dialogue_.game();
    if (listening && std::exchange(pairing_told_, game.pairing) != game.pairing) {
      console_.print(describe_wait(game));
    }
    const auto line = listening ? console_.take_line() : std::nullopt;
    console_.depend_on_input(listening && !line);
    if (line && take_answer(*line)) {
      console_.print(dialogue_.would_forfeit() ? "(not played: wait for your turn)"
                                               : "(not played: there is no game yet)");
    }
    return line.has_value();
  }

  void print_reply(const GameView& game) {
    if (game.their_move && game.position->to_move() == Side::player) {
      console_.print(describe_move(opponent_title(game), *game.their_move));
    }
    console_.print(fmt::format("Scores: You {}, {} {}", game.scores.player, opponent_title(game),
                               game.scores.opponent));
    if (!game.ending) {
      print_grid(*game.position);
      stage_ = Stage::moving;
      return;
    }
    console_.print("Game over. " + describe_result(game));
    if (game.request.level) {
      print_table();
    }
    stage_ = options_.bot ? Stage::done : Stage::menu;
  }

  bool make_move() {
    if (options_.bot) {
      const int column = search(*dialogue_.game()->position).move.x;
      console_.print(fmt::format("{}{}", move_prompt, column));
      pick(column);
      return true;
    }
    console_.prompt(move_prompt);
    const auto line = console_.take_line();
    console_.depend_on_input(!line);
    if (const auto answer = line ? take_answer(*line) : std::nullopt) {
      pick(text::to_number<int>(*answer));
    }
    return line.has_value();
  }

  void pick(std::optional<int> column) {
    if (const auto complaint =
            column ? dialogue_.pick(*column) : "Please give a column from 0 to 9.") {
      console_.print("Error! " + *complaint);
      return;
    }
    console_.accept();
    console_.print(describe_move("You", *dialogue_.game()->my_move));
    begin_waiting();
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
      console_.print(
          fmt::format("High scores, {}: {}", section.title,
                      rows.empty() ? "none yet" : fmt::to_string(fmt::join(rows, "; "))));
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
    console_.print(
        fmt::format("Row {} offers (column=points): {}", position.line(), fmt::join(choices, " ")));
  }

  Options options_;
  const client::ConnectionFactory& connect_;
  std::optional<NewGame> first_game_;  // until it has been asked for
  Dialogue dialogue_{options_.name, options_.dialect};
  Stage stage_ = Stage::greeting;
  std::optional<Exit> asks_to_forfeit_;
  Pairing pairing_told_ = Pairing::no_news;
  client::Console console_;
  std::unique_ptr<client::Connection> connection_;
};

}  // namespace

void play_in_lines(const Options& options, const client::ConnectionFactory& connect) {
  LineView view{options, connect};
  client::run_event_loop();
}

}  // namespace numlock
