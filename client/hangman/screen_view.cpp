#include "client/hangman/screen_view.hpp"

#include <stdexcept>

#include "client/hangman/room_page.hpp"
#include "client/hangman/start_page.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

/// Moves between the start page and a room's.
class ScreenView {
 public:
  ScreenView(const Options& options, const client::ConnectionFactory& connect)
      : options_{options}, connect_{connect} {
    if (options.question == Question::none && !options.asks_name) {
      enter(options.start);
    }
    draw();
  }

 private:
  void enter(const Start& start) {
    room_.emplace(options_, start, connect_, screen_, [this] { follow_room(); });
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
    if (const auto failure = room_->failure()) {
      if (!options_.has_start_page()) {
        throw std::runtime_error{*failure};
      }
      start_page_.explain(text::upper(failure->front()) + failure->substr(1));
      if (room_->has_played()) {  // a guess that is on its way must not choose from the menu
        stray_keys_.start(client::stray_key_time, [] {});
      }
      room_.reset();
    } else if (room_->wish() == RoomPage::Wish::start_page) {
      room_.reset();
    } else if (room_->wish() == RoomPage::Wish::play_alone) {
      Start alone = room_->start();
      alone.two_players = false;
      alone.room.clear();
      enter(alone);
    } else if (room_->wish() == RoomPage::Wish::quit) {
      client::stop_event_loop();
    }
    draw();
  }

  void draw() {
    if (room_) {
      room_->draw();
    } else {
      start_page_.draw(screen_);
    }
  }

  const Options& options_;
  const client::ConnectionFactory& connect_;
  client::Screen screen_{client::Screen::Mouse::off, [this] { take_keys(); }};
  StartPage start_page_{options_};
  std::optional<RoomPage> room_;
  client::Timer stray_keys_;
};

}  // namespace

void play_on_screen(const Options& options, const client::ConnectionFactory& connect) {
  client::Screen::require_terminal();
  ScreenView view{options, connect};
  client::run_event_loop();
}

}  // namespace hangman
