#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "client/net/dialogue.hpp"
#include "lobby/hangman/room_state.hpp"
#include "lobby/hangman/start.hpp"
#include "lobby/random.hpp"

namespace simulation {

/// A simulated player: the real client's model, with a seeded person at the keyboard.
class Client {
 public:
  virtual ~Client() = default;

  virtual client::Dialogue& dialogue() = 0;

  /// Does something that a well-behaved player might, if there is anything to do.
  virtual void act(lobby::Random& random) = 0;

  /// Bytes that the real client would never send.
  virtual std::string cheat(lobby::Random& random) const = 0;

  virtual bool believes_it_has_the_turn() const = 0;
  virtual void say(std::string_view) {}
  virtual void say_goodbye() {}

  /// How many lines of chat have arrived since the last call.
  virtual std::uint32_t read_chat() { return 0; }
  virtual const hangman::RoomState* room() const { return nullptr; }
};

// Words that no sentence contains, from the letters that clients guess.
inline constexpr std::array<std::string_view, 4> listed_words{"abcd", "jjib", "fghij", "hb-bh"};

/// How every word that a player sets begins. No honest client guesses these letters.
inline constexpr std::string_view secret_start = "kqz";

/// Someone who plays Hangman, and may come back on another connection: with their key, or by
/// running the same command.
struct Person {
  hangman::Start start;
  std::string signature;  // their own, which follows secret_start in each word that they set
};

/// Where everyone is `sociable`, most stay, in one room.
Person make_person(lobby::Random& random, bool sociable, std::uint64_t serial_number);
std::unique_ptr<Client> make_hangman_client(const Person& person);
std::unique_ptr<Client> make_numlock_client();

}  // namespace simulation
