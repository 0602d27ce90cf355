#pragma once

#include <memory>
#include <string_view>

#include "lobby/events.hpp"
#include "lobby/hangman/host/match.hpp"
#include "lobby/hangman/start.hpp"
#include "lobby/pinned.hpp"
#include "lobby/room.hpp"

namespace hangman {

class Room;
class Session;

/// Turns what happens in a room into packets for one client. This class speaks to the
/// specification's clients; those that know more have their own, derived from it.
class Narrator : lobby::Pinned {
 public:
  explicit Narrator(Session& listener) : listener_{listener} {}
  virtual ~Narrator() = default;

  /// The one for a client that started with `request`.
  static std::unique_ptr<Narrator> make(Session& listener, const Start& request);

  /// The listener has a seat. It comes before all the others.
  virtual void seated() {}
  void waiting();

  /// A word has begun, or the listener has come in the middle of one.
  virtual void word_began();
  virtual void guessed(const lobby::Seat& by, const event::Guessed& guess);
  virtual void guess_rejected();
  virtual void turn_passed();
  virtual void word_ended();

  virtual void arrived(const lobby::Seat& /*seat*/, bool /*is_back*/) {}
  virtual void left(const lobby::Seat& seat);

  /// News of what only a lasting room has.
  virtual void remark(std::string_view /*sentence*/) {}

  /// An event is over, and the room may have changed.
  virtual void catch_up() {}

  /// The last words before a close. `why` is empty if the word's end is the reason.
  virtual void farewell(std::string_view why);

  /// The last words before a close, for a request that cannot be granted.
  virtual void refusal(std::string_view why);

 protected:
  Session& listener() const { return listener_; }
  const Room& room() const;
  bool has_turn() const;
  void tell(std::string_view text) const;
  virtual void show_board();
  virtual bool wants_final_board() const;
  virtual std::string whose_turn() const;

 private:
  Session& listener_;
};

}  // namespace hangman
