#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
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

inline const hangman::Participant& participant_of(const lobby::Player& player) {
  return static_cast<const hangman::Participant&>(player);
}

/// What the checks hold to be due to one key, or to one connection that has no key. Its room and
/// seat may have been freed, so they are only for comparing.
struct Claim {
  lobby::ConnectionId holder = 0;
  hangman::Start start{};
  const lobby::Room* room = nullptr;
  const lobby::Seat* seat = nullptr;
  int number = 0;
  std::size_t arrival = 0;  // its place among the room's arrivals
  bool room_lasts = false;
  bool room_has_begun = false;
  hangman::Round round{};

  bool has_ended = false;
  std::optional<lobby::TimePoint> dropped{};
  std::size_t arrivals_at_the_drop = 0;

  std::vector<std::string> chat{};  // all that was said to it
  std::size_t chat_sent = 0;

  /// Whether the server must still have the seat.
  bool stands(lobby::TimePoint now) const {
    return !has_ended && room_lasts && (!dropped || now - *dropped < std::chrono::minutes{2});
  }
};

/// A client and the two streams between it and the lobby.
struct Visitor {
  std::unique_ptr<Client> client;
  bool plays_hangman = false;
  unsigned char address = 0;
  Person person{};
  bool honest = true;                   // has sent nothing but what its client said
  bool cheats = false;                  // may stop being honest
  bool stalled = false;                 // does nothing more
  bool frozen = false;                  // and does not even answer a ping
  bool hung_up = false;                 // has ended its input
  bool closed = false;                  // by the lobby
  bool has_left = false;                // though the lobby may still hold their player
  lobby::ConnectionId earlier_run = 0;  // if they have run the command again
  std::string to_server{};
  std::string to_client{};

  // For the checks, noted as the bytes pass.
  std::uint32_t letters_sent = 0;
  std::string bytes_sent{};
  bool was_told_its_turn = false;
  bool owes_a_pong = false;
  std::optional<lobby::TimePoint> cut_off{};  // since when, if their player is still held
  std::size_t start_bytes_left = 0;
  std::optional<lobby::TimePoint> started{};  // when an honest extended start had all arrived
  Claim* claim = nullptr;                     // once they have had a seat
  std::optional<lobby::TimePoint> due{};      // their own deadline, as of the last step
  std::string state{};                        // likewise, for the coverage
};

/// Someone who may come back.
struct Absentee {
  Person person;
  unsigned char address = 0;
  lobby::ConnectionId earlier_run = 0;
  lobby::TimePoint not_before{};
};

/// Someone who took a new seat in a room.
struct Arrival {
  std::string signature;
  std::string name;       // in lower case
  int letters_found = 0;  // in this round
};

/// What the checks remember of a room from step to step.
struct RoomNotes {
  std::uint32_t letters_sent = 0;
  const lobby::Seat* turn = nullptr;
  lobby::TimePoint turn_began{};
  lobby::TimePoint nobody_ready_until{};
  std::vector<Arrival> arrivals{};
  lobby::TimePoint awaited_until{};
  int round_number = 1;
  std::optional<unsigned> edition_checked{};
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
  void note_absence(lobby::ConnectionId id, const Visitor& visitor);
  void arrive();
  Visitor& connect(Visitor newcomer);
  Visitor& connect(const Absentee& who);
  void pass_by();
  void chat(lobby::ConnectionId id, Visitor& visitor);
  void drop_and_return(lobby::ConnectionId id, Visitor& visitor);
  void lose(lobby::ConnectionId id);
  void deliver_everything(lobby::ConnectionId id, Visitor& visitor);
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
  void check_message(const hangman::Room* room, const std::string& shown) const;
  void check_progress(const lobby::Player& player, const Visitor& visitor) const;
  void check_hangman_packet(lobby::ConnectionId id, Visitor& visitor,
                            std::string_view packet) const;
  void check_numlock_packet(std::string_view packet) const;
  static void check_farewell(const Visitor& visitor);

  // What must hold of seats, drops and chat (seat_checks.cpp).
  void check_admission(const Visitor& visitor, bool fits, std::size_t without_a_slot) const;
  void follow_packet(const hangman::Participant& player, Visitor& visitor, std::string_view text);
  void follow_close(lobby::ConnectionId id, Visitor& visitor, lobby::Departure reason);
  void check_return(const hangman::Participant& player, Claim& claim);
  void check_other_claims(const hangman::Participant& player, const Claim& own);
  void check_new_seat(const hangman::Participant& player, const Visitor& visitor);
  void check_refusal(const Visitor& visitor) const;
  void check_link(lobby::ConnectionId id, Visitor& visitor) const;
  void check_claim(const hangman::Participant& player, const Visitor& visitor) const;
  void check_summary(const hangman::Room& room, RoomNotes& notes);
  void check_nothing_changed(hangman::RoomState before, const hangman::RoomState& after,
                             std::chrono::milliseconds away);
  static void check_line(Claim& claim, std::string_view text);
  void owe_line(const Claim& speaker, const std::string& line);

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
  std::vector<Absentee> absent_;
  std::map<const lobby::Room*, RoomNotes> rooms_;
  std::map<std::string, Claim> claims_;  // by key, or else by connection

  // Since the last check.
  std::vector<std::pair<Claim*, std::string>> chat_on_the_wire_;
  const lobby::Room* room_returned_to_ = nullptr;

  std::size_t slots_used_ = 0;
  std::array<std::deque<lobby::Job>, 3> jobs_;
  numlock::HighScores disk_;
  bool last_save_worked_ = false;
};

}  // namespace simulation
