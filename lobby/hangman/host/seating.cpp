#include "lobby/hangman/host/seating.hpp"

namespace hangman::seating {
namespace {

Action come_back(const KeyedSeat& seat, const Facts& facts) {
  if (!seat.has_place && seat.has_latecomer) {
    return Action::send_latecomer_away;
  }
  if (!seat.has_place && !facts.can_have_slot) {
    return Action::overloaded;
  }
  return seat.would_wait && !facts.partner_can_have_slot ? Action::no_slot_for_partner
                                                         : Action::take_keyed_seat;
}

Action open(const Start& start, const Facts& facts) {
  if (!start.extended && !facts.list_suits_plain_clients) {
    return Action::no_words_in_own_list;
  }
  return start.two_players && !facts.partner_can_have_slot ? Action::no_slot_for_partner
                                                           : Action::open_a_room;
}

Action enter(const Start& start, const RoomFacts& room, const Facts& facts) {
  if (room.is_full) {
    return Action::room_is_full;
  }
  if (!room.list_suits_plain_clients && !start.extended) {
    return Action::no_words_in_rooms_list;
  }
  if (!room.list_suits_plain_clients && room.has_plain_client) {
    return Action::refuse_the_one_who_waits;  // a reload has changed the list while they waited
  }
  return room.would_wait && !facts.partner_can_have_slot ? Action::no_slot_for_partner
                                                         : Action::enter_the_room;
}

}  // namespace

Action decide(const Start& start, const Facts& facts) {
  if (facts.keyed_seat) {
    return come_back(*facts.keyed_seat, facts);
  }
  if (facts.room && facts.room->has_namesake_to_ping) {
    return Action::ping_namesakes;
  }
  if (!facts.can_have_slot) {
    return Action::overloaded;
  }
  if (!facts.list_is_offered) {
    return Action::no_such_list;
  }
  return facts.room ? enter(start, *facts.room, facts) : open(start, facts);
}

}  // namespace hangman::seating
