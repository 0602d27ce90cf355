#include "client/numlock/screen_view.hpp"

#include <fmt/format.h>

#include <memory>
#include <optional>
#include <utility>

#include "client/numlock/scene.hpp"
#include "client/numlock/wording.hpp"
#include "lobby/text/text.hpp"

namespace numlock {
namespace {

using client::Key;
using Page = Scene::Page;

std::optional<int> digit_of(const Key& key) {
  const bool is_digit =
      key.kind == Key::Kind::character && key.character >= '0' && key.character <= '9';
  return is_digit ? std::optional{static_cast<int>(key.character - '0')} : std::nullopt;
}

class ScreenView {
 public:
  ScreenView(const Options& options, const client::ConnectionFactory& connect)
      : options_{options}, connect_{connect}, first_game_{options.first_game} {
    scene_.name = client::LineEditor{options.name};
    if (options.asks_name) {
      scene_.page = Page::name;
    } else {
      connect_afresh();
    }
    draw(screen_, options_, dialogue_, scene_);
  }

 private:
  void react() {
    follow_server();
    for (const Key& key : screen_.pressed_keys()) {
      handle(key);
    }
    if (connection_) {
      connection_->flush();
    }
    if (!dialogue_.is_between_games()) {
      dialogue_.throw_if_failed();
    } else if (dialogue_.ended()) {  // the result stays until the player has read it
      scene_.page = Page::game;
      scene_.hint = "No more games: " + *dialogue_.failure();
    }
    draw(screen_, options_, dialogue_, scene_);
  }

  void follow_server() {
    if (dialogue_.has_left()) {
      connect_afresh();
    }
    if (scene_.page == Page::connecting && dialogue_.wants_new_game()) {
      scene_.page = Page::menu;
      if (const auto game = std::exchange(first_game_, std::nullopt)) {
        start(*game);
      }
    }
    if (dialogue_.wants_move() && std::exchange(awaiting_turn_, false)) {
      scene_.hint.clear();
      move_cursor(0);
      if (!dialogue_.game()->request.level) {
        screen_.ring_bell();
      }
    }
  }

  void start(const NewGame& request) {
    dialogue_.new_game(request);
    scene_.page = Page::game;
    awaiting_turn_ = true;
  }

  void handle(const Key& key) {
    scene_.hint.clear();
    if (scene_.page == Page::name) {
      edit_name(key);
    } else if (const auto exit = std::exchange(scene_.asks_to_forfeit, std::nullopt)) {
      if (key.is('y')) {
        leave(*exit);
      }
    } else if (scene_.shows_rules || key.is('?')) {
      scene_.shows_rules = !scene_.shows_rules;
    } else if (key.is('q') || (dialogue_.ended() && key.kind == Key::Kind::enter)) {
      ask_or_leave(Exit::program);
    } else if (key.kind == Key::Kind::escape && dialogue_.awaits_versus_grid()) {
      ask_or_leave(Exit::menu);
    } else if (scene_.page == Page::menu && dialogue_.wants_new_game()) {
      use_menu(key);
    } else if (dialogue_.wants_move()) {
      use_board(key);
    } else if (dialogue_.is_between_games() && key.kind == Key::Kind::enter) {
      scene_.page = Page::menu;
    }
  }

  void edit_name(const Key& key) {
    scene_.name.press(key);
    if (key.kind == Key::Kind::escape) {
      leave(Exit::program);
    } else if (key.kind == Key::Kind::enter) {
      options_.name = clean_name(scene_.name.text());
      scene_.page = Page::connecting;
      connect_afresh();
    }
  }

  void ask_or_leave(Exit to) {
    if (dialogue_.would_forfeit()) {
      scene_.asks_to_forfeit = to;
    } else {
      leave(to);
    }
  }

  void leave(Exit to) {
    if (to == Exit::program) {
      client::stop_event_loop();
      return;
    }
    dialogue_.leave();
    scene_.page = Page::connecting;
  }

  void connect_afresh() {
    connection_.reset();
    dialogue_ = Dialogue{options_.name, options_.dialect};
    connection_ = connect_(dialogue_, [this] { react(); });
  }

  void use_menu(const Key& key) {
    const std::vector<NewGame> games = games_on_offer(options_);
    const std::size_t count = games.size();
    std::optional<std::size_t> chosen;
    if (key.kind == Key::Kind::up || key.kind == Key::Kind::down) {
      scene_.menu_item = (scene_.menu_item + (key.kind == Key::Kind::up ? count - 1 : 1)) % count;
    } else if (key.kind == Key::Kind::enter) {
      chosen = scene_.menu_item;
    } else if (key.kind == Key::Kind::click) {
      chosen = menu_item_at(key.where);
    } else if (key.kind == Key::Kind::character && key.character < 0x80) {
      chosen = find_game(games, {text::lower(static_cast<char>(key.character))});
    }
    if (chosen && *chosen < count) {
      scene_.menu_item = *chosen;
      start(games[*chosen]);
    }
  }

  void use_board(const Key& key) {
    const int row = dialogue_.game()->position->line();
    if (key.kind == Key::Kind::left || key.kind == Key::Kind::right) {
      move_cursor(key.kind == Key::Kind::left ? -1 : 1);
    } else if (key.kind == Key::Kind::enter || key.is(' ')) {
      pick(scene_.column);
    } else if (const auto digit = digit_of(key)) {
      pick(*digit);
    } else if (const auto cell = key.kind == Key::Kind::click ? cell_at(key.where) : std::nullopt) {
      if (cell->y == row) {
        pick(cell->x);
      } else {
        scene_.hint = fmt::format("You can only pick from row {}.", row);
      }
    }
  }

  /// Moves left (-1) or right (1) to the next cell that is not taken. A step of 0 moves right only
  /// if the cell under the cursor is taken.
  void move_cursor(int step) {
    const Position& position = *dialogue_.game()->position;
    do {
      scene_.column = (scene_.column + step + grid_size) % grid_size;
      step = step == 0 ? 1 : step;
    } while (position.at({scene_.column, position.line()}) == 0);
  }

  void pick(int column) {
    if (const auto complaint = dialogue_.pick(column)) {
      scene_.hint = *complaint;
    } else {
      scene_.column = column;
      awaiting_turn_ = true;
    }
  }

  Options options_;
  const client::ConnectionFactory& connect_;
  std::optional<NewGame> first_game_;  // until it has been asked for
  client::Screen screen_{client::Screen::Mouse::on, [this] { react(); }};
  Dialogue dialogue_{options_.name, options_.dialect};
  Scene scene_;
  bool awaiting_turn_ = false;
  std::unique_ptr<client::Connection> connection_;
};

}  // namespace

void play_on_screen(const Options& options, const client::ConnectionFactory& connect) {
  client::Screen::require_terminal();
  ScreenView view{options, connect};
  client::run_event_loop();
}

}  // namespace numlock
