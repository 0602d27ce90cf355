#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/hangman/bot/companion.hpp"
#include "client/hangman/clocks.hpp"
#include "client/hangman/dialogue/link.hpp"
#include "client/hangman/options.hpp"
#include "client/hangman/screen/key_table.hpp"

namespace hangman {

/// The full screen while it has a connection: what the keys do, and what goes in the log.
class RoomPage {
 public:
  /// `news` is called from the event loop when the page should be looked at and drawn again.
  /// `expects_company` says that the player chose to join a room, so an empty one is a surprise.
  RoomPage(const Options& options, Start start, bool expects_company,
           const client::ConnectionFactory& connect, std::function<void()> news,
           std::unique_ptr<Link> from_the_lobby = nullptr);

  void press(const std::vector<client::Key>& keys);
  void warn(const std::string& warning) { log("* " + warning, client::Style::bad); }
  std::optional<client::Position> draw(client::Canvas& canvas);

  /// The action by which the player has left this page, for the view that holds it to carry out.
  std::optional<Action> way_out() const { return way_out_; }
  bool take_bell() { return std::exchange(wants_bell_, false); }
  const Dialogue& game() const { return link_->game(); }
  const Round& last_round() const { return link_->last_round(); }

  /// Says goodbye, for the player and any bot that they called.
  void leave();

  /// For a program that is being killed.
  void abandon();

 private:
  Dialogue& dialogue() { return link_->game(); }
  void start_on(std::unique_ptr<Link> link);  // or for null, on a new one
  void report_news();
  void follow_server();
  void follow_link(LinkNews news);
  void follow_turns_and_words();
  void follow_board(const Board& board);
  void log_message(const Message& message);
  void log(std::string_view line, client::Style style = client::Style::normal);
  void ignore_stray_keys();
  void flush();

  // In room_page_keys.cpp.
  void press(const client::Key& key);
  bool belongs_to_the_outage(const client::Key& key);
  void act(const KeyBinding& binding, const client::Key& key);
  void explain_idle_key(const client::Key& key);
  void guess(const std::string& letter);
  void begin_command(const Command& command);
  void edit_field(const client::Key& key);
  void cancel_field();
  void finish_field();
  bool send(const Command& command, std::string_view argument);

  Start start_;
  const client::ConnectionFactory& connect_;
  std::function<void()> news_;
  bool is_offline_;
  std::unique_ptr<Link> link_;
  std::optional<Companion> companion_;
  Scene scene_;
  Clocks clocks_{[this] { report_news(); }};
  client::Timer stray_keys_;
  client::Timer outage_typing_;  // runs while the player goes on with what they began in an outage
  std::optional<Action> way_out_;
  bool wants_bell_ = false;
  std::string word_draft_;  // kept until the server takes it, so that a refused one can be mended

  // As things stood at the last news, to tell what has changed.
  char last_guess_ = '\0';
  std::string pattern_;
  std::size_t company_ = 0;
  bool had_turn_ = false;
  bool was_over_ = false;
};

}  // namespace hangman
