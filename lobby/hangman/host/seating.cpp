#include "lobby/hangman/host/seating.hpp"

#include <algorithm>

namespace hangman::seating {
namespace {

using Places = std::vector<std::size_t>;

Places seats_where(const Facts& facts, const auto& condition) {
  Places places;
  for (std::size_t place = 0; place < facts.seats.size(); ++place) {
    if (condition(facts.seats[place]) && places.size() < max_namesakes) {
      places.push_back(place);
    }
  }
  return places;
}

bool is_older(const Start& start) { return !start.stay.has_value(); }

/// The seats under the start's name, with that holder, which this kind of client may take back.
Places namesakes(const Start& start, const Facts& facts, Holder holder) {
  const bool lasting_room_has_begun =
      facts.room && facts.room->is_lasting && facts.room->phase != RoomState::Phase::waiting;
  if (is_older(start) && (start.name.empty() || start.room.empty() || lasting_room_has_begun)) {
    return {};
  }
  return seats_where(facts, [holder](const SeatFacts& seat) {
    return seat.has_same_name && seat.holder == holder &&
           (holder != Holder::silent || seat.may_be_replaced) &&
           (holder != Holder::nobody || seat.is_in_lasting_room);
  });
}

Action come_back(const KeyedSeat& seat, const Facts& facts) {
  if (seat.is_held ? !seat.may_be_replaced : !facts.can_have_slot) {
    return Action::overloaded;
  }
  return seat.waits_for_partner && !seat.is_held ? Action::wait_again : Action::take_keyed_seat;
}

Action open_a_room(const Start& start, const Facts& facts) {
  if (is_older(start) && !facts.list_suits_older_clients) {
    return Action::no_words_in_own_list;
  }
  if (!start.two_players) {
    return Action::play_alone;
  }
  return facts.partner_can_have_slot ? Action::wait_for_partner : Action::no_slot_for_partner;
}

Action become_the_second(const Start& start, const RoomFacts& room) {
  if (is_older(start) && !room.list_suits_older_clients) {
    return Action::no_words_in_rooms_list;
  }
  // A reload may have changed the list while the first player waited.
  return room.has_older_client && !room.list_suits_older_clients ? Action::refuse_the_one_who_waits
                                                                 : Action::pair;
}

/// An older client cannot be pinged, so it loses its seat to the only other start with its name.
/// Anyone who has the code may take the empty seat.
Decision rejoin_a_pair(const Start& start, const Facts& facts) {
  const Places named = seats_where(facts, [](const SeatFacts& seat) { return seat.has_same_name; });
  if (!start.name.empty() && named.size() == 1) {
    const Holder holder = facts.seats[named.front()].holder;
    if (holder == Holder::nobody || holder == Holder::older_client) {
      return {Action::take_seat, named};
    }
  }
  const Places empty =
      seats_where(facts, [](const SeatFacts& seat) { return seat.holder == Holder::nobody; });
  return empty.empty() ? Decision{Action::room_in_use} : Decision{Action::take_seat, {empty[0]}};
}

Decision enter(const Start& start, const Facts& facts) {
  const RoomFacts& room = *facts.room;
  const bool one_rests_alone = room.phase == RoomState::Phase::resting && room.headcount == 1;
  if (room.phase == RoomState::Phase::waiting || (is_older(start) && one_rests_alone)) {
    return {become_the_second(start, room)};
  }
  if (!room.is_lasting) {
    return rejoin_a_pair(start, facts);
  }
  if (is_older(start)) {
    return {Action::room_in_use};
  }
  return {room.is_full ? Action::room_is_full : Action::add_seat};
}

}  // namespace

Decision decide(const Start& start, const Facts& facts) {
  if (facts.keyed_seat) {
    return {come_back(*facts.keyed_seat, facts)};
  }
  if (const Places unasked = namesakes(start, facts, Holder::not_pinged); !unasked.empty()) {
    return {Action::ping, unasked};
  }
  if (const Places dead = namesakes(start, facts, Holder::silent); !dead.empty()) {
    return {Action::take_seat, {dead.front()}};  // needs no slot: it inherits one
  }
  if (!facts.can_have_slot) {
    return {Action::overloaded};
  }
  if (const Places own = namesakes(start, facts, Holder::nobody); !own.empty()) {
    return {Action::take_seat, {own.front()}};
  }
  if (!facts.list_is_offered) {  // only now, since a reload may have taken a seated player's list
    return {Action::no_such_list};
  }
  return facts.room ? enter(start, facts) : Decision{open_a_room(start, facts)};
}

}  // namespace hangman::seating
