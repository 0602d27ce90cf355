#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "lobby/hangman/host/game.hpp"
#include "lobby/hangman/host/room.hpp"
#include "lobby/lobby.hpp"
#include "lobby/numlock/host/game.hpp"
#include "tests/simulation/clients.hpp"

namespace simulation {

/// How often each kind of thing happened, to show that a run was not idle.
using Coverage = std::map<std::string, std::uint64_t>;

/// A letter from a to z as a member of a set of letters.
constexpr std::uint32_t letter_bit(char letter) {
  return 1U << static_cast<unsigned>(letter - 'a');
}

/// A client and the two streams between it and the lobby.
struct Visitor {
  std::unique_ptr<Client> client;
  bool plays_hangman = false;
  unsigned char address = 0;
  Person person{};
  bool honest = true;    // has sent nothing but what its client said
  bool cheats = false;   // may stop being honest
  bool stalled = false;  // does nothing more
  bool frozen = false;   // and does not even answer a ping
  bool hung_up = false;  // has ended its input
  bool closed = false;   // by the lobby
  std::string to_server{};
  std::string to_client{};

  // For the checks, noted as the bytes pass.
  std::uint32_t letters_sent = 0;
  char last_byte_sent = 0;
  bool was_told_its_turn = false;
  std::string state{};  // as of the last step, for the coverage
};

/// What the checks remember of a room from step to step.
struct RoomNotes {
  std::uint32_t letters_sent = 0;
  const lobby::Seat* turn = nullptr;
  lobby::TimePoint turn_began{};
  lobby::TimePoint nobody_ready_until{};
};

/// What they remember of the player who has a key.
struct KeyNotes {
  const lobby::Seat* seat = nullptr;
  const lobby::Room* room = nullptr;
  bool is_waiting = false;
  hangman::Round round{};
};

/// One lobby's life, from a seed: both games, clients that misbehave, a stream that splits and
/// merges, a fake clock, and jobs that finish late or fail.
/// Any broken rule throws Violation.
class World final : public lobby::Transport {
 public:
  struct Violation {  // not a std::exception, which the lobby would catch
    std::string rule;
  };

  World(std::uint64_t seed, Coverage& coverage);

  /// One random thing happens, and then everything is checked.
  void step();

  /// Lets everyone leave, in one way or another, and checks that nothing is left.
  void finish();

  void send(lobby::ConnectionId id, std::string_view packet, lobby::Duration gap) override;
  void close(lobby::ConnectionId id, lobby::Departure) override;
  void report(const lobby::Event& event) override;
  void offload(lobby::Job job) override;

 private:
  // What can happen (world.cpp).
  lobby::Limits random_limits();
  hangman::Rules random_rules();
  void note_absence(const Visitor& visitor);
  void arrive();
  void visit(lobby::ConnectionId id, Visitor& visitor);
  void disrupt(lobby::ConnectionId id, Visitor& visitor);
  void drop_the_room_of(lobby::ConnectionId id);
  void deliver_to_server(lobby::ConnectionId id, Visitor& visitor);
  void deliver_to_client(Visitor& visitor);
  void pass(lobby::Duration time);
  void finish_job(std::deque<lobby::Job>& queue);

  // What must hold (checks.cpp).
  static void require(bool condition, const char* rule);
  void check_lobby();
  void check_room_of(const lobby::Player& player, RoomNotes& notes);
  void check_hangman_room(const hangman::Room& room) const;
  void check_rounds_and_breaks(const hangman::Room& room, RoomNotes& notes);
  void check_key(const hangman::Participant& player, std::string_view packet);
  void check_round_survives(const hangman::Participant& player);
  void check_message(const hangman::Room* room, const std::string& shown) const;
  void check_progress(const lobby::Player& player, const Visitor& visitor) const;
  void check_hangman_packet(lobby::ConnectionId id, Visitor& visitor,
                            std::string_view packet) const;
  void check_numlock_packet(std::string_view packet) const;
  static void check_farewell(const Visitor& visitor);

  Coverage& coverage_;
  lobby::Random random_;
  lobby::TimePoint now_;
  lobby::Lobby lobby_;
  hangman::Game hangman_;
  numlock::Game numlock_;
  int restlessness_;  // one action in this many is a disruption
  bool sociable_ = random_.one_in(3);
  bool accepting_ = true;
  lobby::ConnectionId last_id_ = 0;
  std::map<lobby::ConnectionId, Visitor> visitors_;
  std::vector<Person> absent_;  // who may come back
  std::map<const lobby::Room*, RoomNotes> rooms_;
  std::map<std::string, KeyNotes> keys_;
  std::map<const lobby::Seat*, std::string> last_key_in_;
  std::size_t slots_used_ = 0;
  std::array<std::deque<lobby::Job>, 3> jobs_;
  numlock::HighScores disk_;
  bool last_save_worked_ = false;
};

}  // namespace simulation
