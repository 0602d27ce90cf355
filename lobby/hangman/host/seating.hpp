#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "lobby/hangman/room_state.hpp"
#include "lobby/hangman/start.hpp"

/// Where a start leads. This only decides: usher.cpp gathers the facts, and acts on the decision.
namespace hangman::seating {

/// One start pings no more than this, however many strangers share its name.
inline constexpr std::size_t max_namesakes = 8;

/// Who is in a seat. An older client is one that knows nothing of lasting rooms or of pings.
enum class Holder : std::uint8_t { nobody, older_client, not_pinged, answered, silent };

struct SeatFacts {
  Holder holder = Holder::nobody;
  bool has_same_name = true;
  bool is_in_lasting_room = true;
  bool may_be_replaced = true;  // taking it keeps the newcomer's address within its cap
};

/// The seat that was given to the start's key.
struct KeyedSeat {
  bool is_held = false;  // by a connection that the client has given up
  bool may_be_replaced = true;
  bool waits_for_partner = false;
};

struct RoomFacts {
  RoomState::Phase phase = RoomState::Phase::waiting;
  bool is_lasting = true;
  bool is_full = false;
  std::size_t headcount = 1;
  bool has_older_client = false;
  bool list_suits_older_clients = true;
};

struct Facts {
  /// The room with the start's code or, for "2" with no code, the one that waits in the queue.
  std::optional<RoomFacts> room{};

  /// The seats of the room with that code. With no code, those that this name has had.
  std::vector<SeatFacts> seats{};

  bool can_have_slot = true;
  bool partner_can_have_slot = true;

  // Of the list that the start names.
  bool list_is_offered = true;
  bool list_suits_older_clients = true;

  std::optional<KeyedSeat> keyed_seat{};
};

enum class Action : std::uint8_t {
  ping,       // those in `seats`, and decide again once they have answered or their time is up
  take_seat,  // the one in `seats`, from its holder if it has one
  take_keyed_seat,
  wait_again,  // for a partner, with all that the keyed seat had
  add_seat,
  play_alone,
  wait_for_partner,
  pair,
  refuse_the_one_who_waits,  // an older client that can play none of the words; then decide again

  // Refusals.
  overloaded,
  no_such_list,
  no_words_in_own_list,
  no_words_in_rooms_list,
  no_slot_for_partner,
  room_is_full,
  room_in_use,
};

struct Decision {
  Action action = Action::overloaded;
  std::vector<std::size_t> seats{};  // places in Facts::seats

  bool operator==(const Decision&) const = default;
};

Decision decide(const Start& start, const Facts& facts);

}  // namespace hangman::seating
