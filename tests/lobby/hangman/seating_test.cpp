#include "lobby/hangman/host/seating.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace hangman::seating {
namespace {

using enum Action;

const Start plain_solo{};
const Start plain_pair{.two_players = true};
const Start ada{
    .two_players = true, .extended = true, .room = "tiger", .name = "Ada", .stay = true};
const Start ada_alone{.extended = true, .name = "Ada", .stay = true};

struct Row {
  const char* situation;
  Start start;
  Facts facts;
  Action action;
};

TEST(Seating, DecidesAsTheTableSays) {
  const std::vector<Row> table{
      {"solo", plain_solo, {}, open_a_room},
      {"the first of two", plain_pair, {}, open_a_room},
      {"the second of two", plain_pair, {RoomFacts{}}, enter_the_room},
      {"every slot would wait", ada, {.partner_can_have_slot = false}, no_slot_for_partner},
      {"in a kept room too",
       ada,
       {.room = RoomFacts{.would_wait = true}, .partner_can_have_slot = false},
       no_slot_for_partner},
      {"solo needs no partner", plain_solo, {.partner_can_have_slot = false}, open_a_room},
      {"no slot", ada, {.room = RoomFacts{}, .can_have_slot = false}, overloaded},
      {"a full room", ada, {RoomFacts{.is_full = true}}, room_is_full},
      {"an unknown list", ada, {.list_is_offered = false}, no_such_list},
      {"a namesake is pinged before any refusal",
       ada,
       {.room = RoomFacts{.is_full = true, .has_namesake_to_ping = true}, .can_have_slot = false},
       ping_namesakes},

      {"a key needs no list",
       ada,
       {.keyed_seat = KeyedSeat{}, .list_is_offered = false},
       take_keyed_seat},
      {"nor a free slot, if it has a place",
       ada,
       {.keyed_seat = KeyedSeat{.has_latecomer = true}, .can_have_slot = false},
       take_keyed_seat},
      {"with no place it displaces a latecomer",
       ada,
       {.keyed_seat = KeyedSeat{.has_place = false, .has_latecomer = true}},
       send_latecomer_away},
      {"or enters a room that a reload has shrunk",
       ada,
       {.keyed_seat = KeyedSeat{.has_place = false}},
       take_keyed_seat},
      {"but not a full server",
       ada,
       {.keyed_seat = KeyedSeat{.has_place = false}, .can_have_slot = false},
       overloaded},
      {"nor does it wait in the last slot",
       ada,
       {.keyed_seat = KeyedSeat{.would_wait = true}, .partner_can_have_slot = false},
       no_slot_for_partner},

      {"no words for a plain client",
       plain_solo,
       {.list_suits_plain_clients = false},
       no_words_in_own_list},
      {"but enough for ours", ada_alone, {.list_suits_plain_clients = false}, open_a_room},
      {"none in the first player's list",
       plain_pair,
       {RoomFacts{.list_suits_plain_clients = false}},
       no_words_in_rooms_list},
      {"none any more for the one who waits",
       ada,
       {RoomFacts{.has_plain_client = true, .list_suits_plain_clients = false}},
       refuse_the_one_who_waits},
  };
  for (const Row& row : table) {
    EXPECT_EQ(decide(row.start, row.facts), row.action) << row.situation;
  }
}

}  // namespace
}  // namespace hangman::seating
