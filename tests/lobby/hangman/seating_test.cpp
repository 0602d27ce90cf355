#include "lobby/hangman/host/seating.hpp"

#include <gtest/gtest.h>

namespace hangman::seating {
namespace {

using enum Action;
using enum Holder;
using enum RoomState::Phase;

const Start plain_solo{};
const Start plain_pair{.two_players = true};
const Start older_ada{true, true, "tiger", "Ada"};
const Start older_nameless{true, true, "tiger"};
const Start ada{true, true, "tiger", "Ada", "", true};
const Start ada_alone{false, true, "", "Ada", "", true};

constexpr RoomFacts one_waits{};
constexpr RoomFacts in_a_word{.phase = playing, .headcount = 2};
constexpr RoomFacts full_room{.phase = playing, .is_full = true, .headcount = 2};
constexpr RoomFacts one_rests{.phase = resting};
constexpr RoomFacts older_pair{.phase = playing, .is_lasting = false, .has_older_client = true};

constexpr SeatFacts someone_else{.holder = not_pinged, .has_same_name = false};
constexpr SeatFacts someone_elses_empty_seat{.holder = nobody, .has_same_name = false};

struct Row {
  const char* situation;
  Start start;
  Facts facts;
  Decision decision;
};

TEST(Seating, DecidesAsTheTableSays) {
  const std::vector<Row> table{
      {"solo", plain_solo, {}, {play_alone}},
      {"the first of two", plain_pair, {}, {wait_for_partner}},
      {"the second of two", plain_pair, {one_waits}, {pair}},
      {"every slot would wait", ada, {.partner_can_have_slot = false}, {no_slot_for_partner}},
      {"solo needs no partner", plain_solo, {.partner_can_have_slot = false}, {play_alone}},
      {"no slot", ada, {.room = in_a_word, .can_have_slot = false}, {overloaded}},
      {"a newcomer", ada, {in_a_word, {someone_else, someone_elses_empty_seat}}, {add_seat}},
      {"a newcomer to a full room", ada, {full_room}, {room_is_full}},
      {"an unknown list", ada, {.list_is_offered = false}, {no_such_list}},
      {"which does not keep anyone from their seat",
       ada,
       {.seats = {{nobody}}, .list_is_offered = false},
       {take_seat, {0}}},

      {"a key needs no ping",
       ada,
       {.seats = {{not_pinged}}, .keyed_seat = KeyedSeat{}},
       {take_keyed_seat}},
      {"and no slot, if its seat is held",
       ada,
       {.can_have_slot = false, .keyed_seat = KeyedSeat{.is_held = true}},
       {take_keyed_seat}},
      {"but does if it is empty",
       ada,
       {.can_have_slot = false, .keyed_seat = KeyedSeat{}},
       {overloaded}},
      {"and keeps to the address's cap",
       ada,
       {.keyed_seat = KeyedSeat{.is_held = true, .may_be_replaced = false}},
       {overloaded}},
      {"a key whose player dropped while waiting",
       ada,
       {.keyed_seat = KeyedSeat{.waits_for_partner = true}},
       {wait_again}},

      {"a namesake is pinged first",
       ada,
       {in_a_word, {{nobody}, someone_else, {not_pinged}}},
       {ping, {2}}},
      {"so is one with no slot free",
       ada_alone,
       {.seats = {{not_pinged}}, .can_have_slot = false},
       {ping, {0}}},
      {"but only eight",
       ada,
       {in_a_word, std::vector<SeatFacts>(9, {not_pinged})},
       {ping, {0, 1, 2, 3, 4, 5, 6, 7}}},
      {"one that answers is another person", ada, {in_a_word, {{answered}}}, {add_seat}},
      {"a silent one comes before an empty seat",
       ada,
       {in_a_word, {{nobody}, {silent}}},
       {take_seat, {1}}},
      {"and needs no slot or space", ada, {full_room, {{silent}}, false}, {take_seat, {0}}},
      {"unless the address is at its cap",
       ada,
       {in_a_word, {{.holder = silent, .may_be_replaced = false}}, false},
       {overloaded}},
      {"one's own empty seat", ada, {in_a_word, {someone_else, {nobody}}}, {take_seat, {1}}},
      {"needs a slot", ada, {in_a_word, {{nobody}}, false}, {overloaded}},
      {"and with no code, a lasting room",
       ada_alone,
       {.seats = {{.is_in_lasting_room = false}}},
       {play_alone}},

      {"an older client in mid-word", older_ada, {in_a_word, {{not_pinged}}}, {room_in_use}},
      {"an older client and two who rest",
       older_ada,
       {RoomFacts{.phase = resting, .headcount = 2}},
       {room_in_use}},
      {"an older client and one who rests", older_ada, {one_rests}, {pair}},
      {"an older client pings one who waits", older_ada, {one_waits, {{not_pinged}}}, {ping, {0}}},
      {"unless it has no name", older_nameless, {one_waits, {{not_pinged}}}, {pair}},
      {"an older client loses its seat unasked",
       ada,
       {older_pair, {someone_elses_empty_seat, {older_client}}},
       {take_seat, {1}}},
      {"unless both seats have the name",
       older_ada,
       {older_pair, {{older_client}, {older_client}}},
       {room_in_use}},
      {"or it has no name",
       older_nameless,
       {older_pair, {{older_client}, someone_else}},
       {room_in_use}},
      {"a pair's empty seat is anyone's",
       older_ada,
       {older_pair, {someone_else, someone_elses_empty_seat}},
       {take_seat, {1}}},
      {"a pair has no third seat", ada, {older_pair, {{answered}, someone_else}}, {room_in_use}},

      {"no words for an older client",
       plain_solo,
       {.list_suits_older_clients = false},
       {no_words_in_own_list}},
      {"but enough for ours", ada_alone, {.list_suits_older_clients = false}, {play_alone}},
      {"none in the first player's list",
       plain_pair,
       {RoomFacts{.list_suits_older_clients = false}},
       {no_words_in_rooms_list}},
      {"none any more for the one who waits",
       ada,
       {RoomFacts{.has_older_client = true, .list_suits_older_clients = false}},
       {refuse_the_one_who_waits}},
  };
  for (const Row& row : table) {
    EXPECT_EQ(decide(row.start, row.facts), row.decision) << row.situation;
  }
}

}  // namespace
}  // namespace hangman::seating
