#pragma once

#include <memory>
#include <string>

#include "client/net/dialogue.hpp"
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
};

std::unique_ptr<Client> make_hangman_client(lobby::Random& random);
std::unique_ptr<Client> make_numlock_client();

}  // namespace simulation
