#include "client/hangman/screen/screen_view.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <cstdlib>
#include <stdexcept>

#include "client/hangman/screen/room_page.hpp"
#include "client/hangman/screen/start_page.hpp"
#include "client/hangman/summary.hpp"
#include "client/terminal/screen.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

// In a larger window, the picture stays this size, in the middle.
constexpr int most_rows = 36;
constexpr int most_columns = 144;

/// Moves between the start page and a room's.
class ScreenView {
 public:
  /// Keeps in `last_round` the latest round in which a word has ended.
  ScreenView(const Options& options, const client::ConnectionFactory& connect, Round& last_round)
      : options_{options}, connect_{connect}, last_round_{last_round} {
    if (options.question == Question::none && !options.asks_name) {
      enter(start_page_.start(options.start.two_players, options.start.room));
    }
    draw();
  }

 private:
  void enter(const Start& start) {
    room_.emplace(options_, start, start.two_players && start_page_.has_chosen_to_join(), connect_,
                  [this] { follow_room(); });
  }

  void take_keys() {
    const std::vector<client::Key> keys = screen_.pressed_keys();
    if (room_) {
      room_->press(keys);
      follow_room();
      return;
    }
    for (const client::Key& key : keys) {
      if (room_ || start_page_.has_quit() || stray_keys_.is_running()) {
        break;
      }
      if (const auto start = start_page_.press(key)) {
        enter(*start);
      }
    }
    if (start_page_.has_quit()) {
      client::stop_event_loop();
    }
    draw();
  }

  void follow_room() {
    const Dialogue& game = room_->game();
    if (const Round* round = round_of(game); round != nullptr && !round->words.empty()) {
      last_round_ = *round;
    }
    if (room_->take_bell()) {
      screen_.ring_bell();
    }
    if (const auto failure = game.failure()) {
      if (!options_.has_start_page()) {
        throw std::runtime_error{*failure};
      }
      // Only someone who would open a room is refused for want of a slot for their partner.
      const bool found_nobody =
          start_page_.has_chosen_to_join() && text::contains(*failure, "left for your partner");
      start_page_.explain(found_nobody
                              ? fmt::format("Nobody is in the room {}, and the server is too full "
                                            "to wait there. Press j to type the code again.",
                                            game.request()->room)
                              : text::upper(failure->front()) + failure->substr(1));
      if (game.game_begun()) {  // a guess that is on its way must not choose from the menu
        stray_keys_.start(client::stray_key_time, [] {});
      }
      room_.reset();
    } else if (room_->way_out() == Action::menu) {
      room_.reset();
    } else if (room_->way_out() == Action::retype_code) {
      room_.reset();
      start_page_.ask_for_the_code_again();
    } else if (room_->way_out() == Action::play_alone) {
      Start alone = *game.request();
      alone.two_players = false;
      alone.room.clear();
      enter(alone);
    } else if (room_->way_out() == Action::quit) {
      client::stop_event_loop();
    }
    draw();
  }

  void draw() {
    screen_.wipe(most_rows, most_columns);
    screen_.show(room_ ? room_->draw(screen_) : start_page_.draw(screen_));
  }

  const Options& options_;
  const client::ConnectionFactory& connect_;
  Round& last_round_;
  client::Screen screen_{client::Screen::Mouse::off, [this] { take_keys(); }};
  StartPage start_page_{options_, std::getenv("USER") != nullptr ? std::getenv("USER") : ""};
  std::optional<RoomPage> room_;
  client::Timer stray_keys_;
};

void print_summary(const Round& round) {
  for (const std::string& line : summary_lines(round)) {
    std::puts(line.c_str());
  }
  std::fflush(stdout);
}

}  // namespace

void play_on_screen(const Options& options, const client::ConnectionFactory& connect) {
  client::Screen::require_terminal();
  Round last_round;
  try {
    ScreenView view{options, connect, last_round};
    client::run_event_loop();
  } catch (...) {  // Ctrl-C and failures leave the summary too
    print_summary(last_round);
    throw;
  }
  print_summary(last_round);
}

}  // namespace hangman
