#pragma once

#include <cstdint>
#include <optional>

#include "lobby/hangman/start.hpp"

/// Where a start leads. This only decides: usher.cpp gathers the facts, and acts on the decision.
namespace hangman::seating {

/// The seat that was given to the start's key.
struct KeyedSeat {
  bool has_place = true;       // a slot, and space in the room
  bool has_latecomer = false;  // who came after the drop, and whose place would do
  bool would_wait = false;     // for a partner, and is not counted as waiting yet
};

/// The room with the start's code or, for "2" with no code, the one that waits in the queue.
struct RoomFacts {
  bool would_wait = false;  // since it has not begun, and nobody is there
  bool is_full = false;
  bool has_plain_client = false;
  bool list_suits_plain_clients = true;

  /// A member with a key has the start's name, and has not been pinged.
  bool has_namesake_to_ping = false;
};

struct Facts {
  std::optional<RoomFacts> room{};
  std::optional<KeyedSeat> keyed_seat{};
  bool can_have_slot = true;
  bool partner_can_have_slot = true;
  bool list_is_offered = true;  // the one that the start names
  bool list_suits_plain_clients = true;
};

enum class Action : std::uint8_t {
  take_keyed_seat,
  send_latecomer_away,  // and take the keyed seat
  open_a_room,
  enter_the_room,

  // After each of these two, decide again.
  ping_namesakes,
  refuse_the_one_who_waits,  // a plain client that can play none of the words

  // Refusals.
  overloaded,
  no_such_list,
  no_words_in_own_list,
  no_words_in_rooms_list,
  no_slot_for_partner,
  room_is_full,
};

Action decide(const Start& start, const Facts& facts);

}  // namespace hangman::seating
