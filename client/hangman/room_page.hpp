#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/hangman/clocks.hpp"
#include "client/hangman/companion.hpp"
#include "client/hangman/dialogue.hpp"
#include "client/hangman/offline.hpp"
#include "client/hangman/options.hpp"
#include "client/hangman/scene.hpp"

namespace hangman {

/// The full screen while it has a connection: what the keys do, and what goes in the log.
class RoomPage {
 public:
  /// What the page asks of the view that holds it.
  enum class Wish : std::uint8_t { none, quit, start_page, play_alone };

  /// `news` is called from the event loop when the page should be looked at and drawn again.
  RoomPage(const Options& options, Start start, const client::ConnectionFactory& connect,
           client::Screen& screen, std::function<void()> news);

  void press(const std::vector<client::Key>& keys);
  void draw();

  Wish wish() const { return wish_; }
  bool has_played() const { return game_.game_begun(); }
  const Start& start() const { return start_; }
  const std::optional<std::string>& failure() const { return game_.failure(); }

 private:
  void connect();
  void follow_server();
  void log_message(const Message& message);
  void log(std::string_view line, client::Style style = client::Style::normal);
  void ignore_stray_keys();

  void press(const client::Key& key);
  void press_between_words(const client::Key& key);
  void press_while_waiting(const client::Key& key);
  void guess(char32_t character);
  void begin_command(const Command& command);
  void edit_field(const client::Key& key);
  void send(const Command& command, std::string_view argument);

  Start start_;
  const client::ConnectionFactory& connector_;
  client::Screen& screen_;
  std::function<void()> news_;
  Dialogue game_;
  std::unique_ptr<client::Connection> connection_;
  std::optional<Companion> companion_;
  Scene scene_;
  Clocks clocks_;
  client::Timer stray_keys_;
  Wish wish_ = Wish::none;

  // As things stood at the last news, to tell what has changed.
  char last_guess_ = '\0';
  std::size_t company_ = 0;
  bool had_turn_ = false;
  bool was_over_ = false;
};

}  // namespace hangman
