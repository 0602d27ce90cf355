#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "client/net/dialogue.hpp"
#include "lobby/numlock/line_reader.hpp"
#include "lobby/numlock/messages.hpp"
#include "lobby/numlock/requests.hpp"

namespace numlock {

struct TableSection {
  std::string title;
  std::vector<HighScore> rows;
};

struct Move {
  Cell cell;
  int value = 0;
};

/// What the server has said of a person to play, before the grid. A plain server says nothing.
enum class Pairing : std::uint8_t { no_news, opponent_found, opponent_left };

/// One game, as the player sees it.
struct GameView {
  NewGame request;
  Pairing pairing = Pairing::no_news;
  std::optional<Position> position{};  // once the opening has come
  Scores scores{};                     // as the server counts them
  std::optional<Move> my_move{};
  std::optional<Move> their_move{};
  std::optional<Ending> ending{};
};

/// All that a client knows of its connection. The line view, the full screen and the bot sit on it.
class Dialogue final : public client::Dialogue {
 public:
  /// With no `dialect`, it is worked out from how the server writes its table of high scores.
  Dialogue(std::string name, std::optional<Dialect> dialect)
      : name_{std::move(name)}, chosen_dialect_{dialect} {}

  void receive(std::string_view bytes) override;
  std::optional<std::chrono::seconds> patience() const override;
  void server_stalled() override;

  bool wants_new_game() const { return next_ == Next::new_game && !ended(); }
  void new_game(const NewGame& request);

  bool wants_move() const { return next_ == Next::move && !ended(); }

  /// Takes the cell in that column of the player's row, or returns why not.
  std::optional<std::string> pick(int column);

  /// Asks the server to hang up, which is the only way out of a request or a game. Once has_left,
  /// the slot is free, so even a full server has room for a new connection.
  void leave();
  bool has_left() const { return next_ == Next::close && ended() && !failure(); }

  const std::vector<TableSection>& table() const { return table_; }

  /// The game that is going on, or the last one.
  const std::optional<GameView>& game() const { return game_; }

  /// Whether a game has been finished, and no other begun. Being sent away then is no failure.
  bool is_between_games() const { return game_ && game_->ending; }

  /// Whether leaving now would hand another person the game.
  bool would_forfeit() const {
    return game_ && !game_->request.level && !game_->ending && !ended() &&
           (game_->position || game_->pairing == Pairing::opponent_found);
  }

  /// Whether the player has asked for a person, and has no grid yet.
  bool awaits_versus_grid() const { return next_ == Next::grid && !game_->request.level; }

  /// Empty unless the server speaks another version.
  const std::string& warning() const { return warning_; }

 private:
  /// The line that should come next, or the player's move.
  enum class Next : std::uint8_t {
    greeting,
    table,
    table_line,
    new_game,
    grid,
    grid_row,
    opening,
    move,
    first_scores,
    reply,
    ending_or_scores,
    scores,
    close
  };

  void disconnected(const std::string& how) override;

  // Each of these returns false if `line` is not what the protocol allows at this point.
  bool take_line(std::string_view line);
  bool take_greeting(std::string_view line);
  bool take_table_line(std::string_view line);
  bool take_pairing(std::string_view line);
  bool take_grid_row(std::string_view line);
  bool take_opening(std::string_view line);
  bool take_their_move(Cell cell);
  bool take_ending(std::string_view line);
  bool take_scores(std::string_view line);
  bool advance_if(bool matched, Next next);
  void fail_on(std::string_view line);

  std::string name_;
  std::optional<Dialect> chosen_dialect_;
  Dialect seen_dialect_ = Dialect::report;
  LineReader<4096> reader_;  // the Java server puts no limit on a name
  Next next_ = Next::greeting;
  std::size_t lines_in_message_ = 0;
  std::vector<TableSection> table_;
  Grid grid_{};
  std::optional<GameView> game_;
  std::optional<Ending> announced_ending_;  // until the final scores come
  std::string warning_;
};

}  // namespace numlock
