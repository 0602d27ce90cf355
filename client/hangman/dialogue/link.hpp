#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "client/hangman/dialogue/dialogue.hpp"
#include "client/net/connection.hpp"
#include "client/net/event_loop.hpp"
#include "lobby/pinned.hpp"
#include "lobby/time.hpp"

namespace hangman {

/// How a Link behaves. Only tests change the times.
struct LinkHabits {
  bool comes_back = false;
  bool traces = false;
  bool is_unattended = false;

  /// A server is pinged after this much silence, and counts as lost after as much again.
  lobby::Duration silence = std::chrono::seconds{8};

  /// From one attempt to the next. It grows by a twentieth of the time that the link has been lost.
  lobby::Duration first_pause = std::chrono::milliseconds{250};
  lobby::Duration longest_attempt = std::chrono::seconds{5};
  lobby::Duration longest_outage = lobby::time_to_come_back;

  /// While this is false, an attempt is put off.
  std::function<bool()> may_try = [] { return true; };
};

/// A player's way to their seat, over one connection after another.
///
/// While the link is lost, game() stays as it was, and takes no move. Each attempt has a Dialogue
/// of its own, which takes over once it is seated. So nothing is ever sent a second time.
class Link : lobby::Pinned {
 public:
  /// `news` is called from the event loop when game() may have changed. It may destroy this link.
  Link(const client::ConnectionFactory& connect, LinkHabits habits, std::function<void()> news);

  void report_to(std::function<void()> news) { news_ = std::move(news); }

  /// A reference lasts only until the next news.
  Dialogue& game() { return line_->dialogue; }
  const Dialogue& game() const { return line_->dialogue; }

  /// An extended start is given a new key.
  void start(Start request, bool bare = false);
  bool has_opened() const { return !line_->connection || line_->connection->has_opened(); }

  /// Sends what the game has to say.
  void flush();

  /// Says goodbye. Merely destroying a link looks to the server like a drop.
  void leave();

  /// For a program that is being killed. Its key dies with it, so only a room with a code, which
  /// the same command finds again, is worth keeping.
  void abandon();

  /// What has happened since the last call, in order.
  std::vector<Update> take_updates();

  /// The round in which the player last saw a word end.
  const Round& last_round() const { return last_round_; }

 private:
  struct Line {
    Dialogue dialogue;
    std::unique_ptr<client::Connection> connection;
  };

  std::unique_ptr<Line> open_line();
  void gather_updates();
  void report_news() const;
  void follow_line();
  void begin_outage();
  void try_again();
  void follow_attempt();
  void give_up(const std::string& why);
  void end_outage();

  const client::ConnectionFactory& connect_;
  LinkHabits habits_;
  std::function<void()> news_;
  std::unique_ptr<Line> line_ = open_line();
  std::unique_ptr<Line> attempt_;
  std::vector<Update> updates_;
  std::uint32_t chat_seen_ = 0;
  Round round_;  // as the last state had it
  Round last_round_;
  client::Timer timer_;  // for the silence or, in an outage, the next attempt
  client::Timer outage_limit_;
  bool skips_a_repeated_ending_ = false;  // until the next state
  bool has_found_it_full_ = false;        // in this outage
  std::chrono::steady_clock::time_point lost_at_;
  std::chrono::steady_clock::time_point next_attempt_;
};

/// What either view says.
std::string_view sentence_for(LinkNews news);
inline constexpr std::string_view round_is_cut_short =
    "Your round ends here, and another takes its place";

}  // namespace hangman
