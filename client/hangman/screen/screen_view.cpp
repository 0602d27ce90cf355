#include "client/hangman/screen/screen_view.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <cstdlib>
#include <memory>
#include <stdexcept>
#include <utility>

#include "client/hangman/screen/lobby_page.hpp"
#include "client/hangman/screen/room_page.hpp"
#include "client/hangman/screen/start_page.hpp"
#include "client/hangman/summary.hpp"
#include "client/terminal/screen.hpp"
#include "lobby/text/refusals.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

// In a larger window, the picture stays this size, in the middle.
constexpr int most_rows = 36;
constexpr int most_columns = 144;

/// What stays on the terminal once the full screen has closed.
struct Keepsake {
  Round round;  // the latest in which a word has ended
  std::string way_back;
  std::string why_sent_away;

  void print() const {
    for (const std::string& line : Summary{round}.lines()) {
      std::puts(line.c_str());
    }
    if (!way_back.empty()) {
      std::puts(way_back.c_str());
    }
    std::fflush(stdout);
    if (!why_sent_away.empty()) {
      fmt::print(stderr, "hangman-client: {}\n", text::make_plain(why_sent_away));
    }
  }
};

/// Moves between the start page, the lobby's and a room's.
class ScreenView {
 public:
  ScreenView(const Options& options, const client::ConnectionFactory& connect, Keepsake& keepsake)
      : options_{options}, connect_{connect}, keepsake_{keepsake} {
    if (options.question == Question::none && !options.asks_name) {
      enter(start_page_.start(options.start.two_players, options.start.room));
    }
    draw();
  }

  Farewell farewell() const { return farewell_; }

  void leave_room() {
    if (room_) {
      room_->leave();
      room_.reset();
    }
  }

  void abandon_room() {
    if (room_) {
      room_->abandon();
    }
  }

 private:
  void enter(const Start& start) {
    leave_room();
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
      if (room_ || has_quit_ || stray_keys_.is_running()) {
        break;
      }
      if (lobby_) {
        press_in_the_lobby(key);
      } else {
        press_on_the_menu(key);
      }
    }
    draw();
  }

  void press_on_the_menu(const client::Key& key) {
    if (const auto start = start_page_.press(key)) {
      enter(*start);
    }
    const StartPage::WayOut way_out = start_page_.take_way_out();
    if (way_out == StartPage::WayOut::lobby) {
      lobby_.emplace(connect_, start_page_.start(true, "").name, [this] { follow_lobby(); });
    } else if (way_out != StartPage::WayOut::none) {
      farewell_ = way_out == StartPage::WayOut::numlock ? Farewell::numlock : Farewell::quit;
      has_quit_ = true;
      client::stop_event_loop();
    }
  }

  void press_in_the_lobby(const client::Key& key) {
    if (const auto code = lobby_->press(key)) {
      Start start = start_page_.start(true, *code);
      if (!lobby_->game().overview()->tables.empty()) {  // the table stays as it was listed
        start.list.clear();
        start.level.reset();
      }
      room_.emplace(
          options_, start, !code->empty(), connect_, [this] { follow_room(); },
          lobby_->take_link());
    }
    if (room_ || lobby_->has_been_left()) {
      lobby_.reset();
    }
  }

  void follow_lobby() {
    if (lobby_->game().failure()) {
      start_page_.explain(failure_as_sentence(lobby_->game()));
      lobby_.reset();
    }
    draw();
  }

  void follow_room() {
    const Dialogue& game = room_->game();
    if (!room_->last_round().words.empty()) {
      keepsake_.round = room_->last_round();
    }
    if (game.queued() || game.game_begun()) {
      keepsake_.way_back = options_.way_back(game);
    }
    if (room_->take_bell()) {
      screen_.ring_bell();
    }
    if (game.has_failed() && !options_.has_start_page()) {
      throw std::runtime_error{*game.failure()};
    }
    if (game.failure() && !options_.has_start_page()) {
      keepsake_.why_sent_away = *game.failure();
      client::stop_event_loop();
    } else if (game.failure() && (!has_last_summary(game) || room_->way_out() == Action::menu)) {
      explain_on_the_menu(game);
      leave_room();
    } else if (room_->way_out() == Action::menu) {
      leave_room();
    } else if (room_->way_out() == Action::retype_code) {
      leave_room();
      start_page_.ask_for_the_code_again();
    } else if (room_->way_out() == Action::play_alone) {
      enter(start_page_.start(false, ""));
    } else if (room_->way_out() == Action::quit) {
      client::stop_event_loop();
    }
    draw();
  }

  void explain_on_the_menu(const Dialogue& game) {
    // Only someone who would open a room is refused for want of a slot for their partner.
    const bool found_nobody =
        start_page_.has_chosen_to_join() && game.failure()->ends_with(text::no_slot_for_partner);
    start_page_.explain(found_nobody
                            ? fmt::format("Nobody is in the room {}, and the server is too full "
                                          "to wait there. Press j to type the code again.",
                                          game.request()->room)
                            : failure_as_sentence(game));
    if (game.game_begun() &&
        !room_->way_out()) {  // a guess on its way must not choose from the menu
      stray_keys_.start(client::stray_key_time, [] {});
    }
  }

  void draw() {
    if (const std::string warning = options_.take_warning(); !warning.empty()) {
      room_ ? room_->warn("Warning: " + warning) : start_page_.explain("Warning: " + warning);
    }
    screen_.wipe(most_rows, most_columns);
    if (lobby_) {
      lobby_->draw(screen_);
      screen_.show();
      return;
    }
    screen_.show(room_ ? room_->draw(screen_) : start_page_.draw(screen_));
  }

  const Options& options_;
  const client::ConnectionFactory& connect_;
  Keepsake& keepsake_;
  client::Screen screen_{client::Screen::Mouse::off, [this] { take_keys(); }};
  StartPage start_page_{options_, std::getenv("USER") != nullptr ? std::getenv("USER") : ""};
  std::optional<LobbyPage> lobby_;
  std::optional<RoomPage> room_;
  client::Timer stray_keys_;
  Farewell farewell_ = Farewell::quit;
  bool has_quit_ = false;
};

}  // namespace

Farewell play_on_screen(const Options& options, const client::ConnectionFactory& connect) {
  client::Screen::require_terminal();
  Keepsake keepsake;
  Farewell farewell = Farewell::quit;
  try {
    ScreenView view{options, connect, keepsake};
    client::run_until_quit([&view] { view.leave_room(); }, [&view] { view.abandon_room(); });
    farewell = view.farewell();
  } catch (...) {  // Ctrl-C and failures leave the summary too
    keepsake.print();
    throw;
  }
  keepsake.print();
  return farewell;
}

}  // namespace hangman
