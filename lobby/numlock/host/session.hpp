#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "lobby/numlock/host/game.hpp"
#include "lobby/numlock/line_reader.hpp"
#include "lobby/player.hpp"

namespace numlock {

/// One client's dialogue. The opponent's moves come from the CPU or from another Session, and
/// look the same either way; in a versus game each keeps the position with itself as the player.
class Session final : public lobby::Player {
 public:
  Session(Game& game, lobby::ConnectionId id) : Player{game, id}, dialect_{game.rules().dialect} {}

 private:
  static constexpr std::size_t max_line_bytes = 256;

  /// What the dialogue is waiting for. `opponent` is a person; the CPU's search is a `job`.
  enum class Awaiting : std::uint8_t { hello, name, new_game, move, opponent, job };

  /// What exists only while a job runs.
  struct PendingJob {
    std::string input;               // sent ahead of the reply
    std::shared_ptr<Cell> cpu_move;  // the search's result; it is skipped if this is freed first
  };

  void greet() override;
  void receive(std::string_view bytes) override;
  void explain(lobby::Departure reason) override;
  void send_error(std::string_view why) override;
  void abandon_game(lobby::Departure reason, lobby::Seat* seat) override;
  bool is_owed_a_reply() const override { return awaiting_ == Awaiting::job; }

  void read(char byte);
  void handle(std::string_view line);
  void show_table(const std::string& before);
  void new_game(std::string_view line);
  void seek_opponent(const std::string& room);
  void begin(const Position& position);
  void player_moved(std::string_view line);
  void await_opponent();
  void opponent_moved(Cell cell);
  void opponent_left();
  void tell_of_pairing(std::string_view news);
  void offer_move(const std::string& message);
  void conclude(const std::string& reply);
  void send_ending(const std::string& reply, Ending ending);

  void search_for_move();

  /// Holds the client's input back until resume.
  void await_job();

  /// If the player is still there, runs `first` and then reads what was held back.
  static void resume(lobby::Lobby& lobby, lobby::ConnectionId id,
                     const std::function<void(Session&, const PendingJob&)>& first);

  void report_end(std::string_view outcome);
  Game& numlock() const { return static_cast<Game&>(game()); }
  Session* opponent() const;

  Dialect dialect_;
  Awaiting awaiting_ = Awaiting::hello;
  std::optional<Level> level_;      // none in a versus game
  lobby::Duration turn_timeout_{};  // as it was when the game began
  bool has_grid_ = false;
  bool is_extended_ = false;  // its hello gave phrase::client_version
  Position position_;
  LineReader<max_line_bytes> reader_;
  std::string name_;
  std::unique_ptr<PendingJob> pending_job_;
};

}  // namespace numlock
