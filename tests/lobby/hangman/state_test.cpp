// When, and how often, a room sends its state.

#include "tests/lobby/hangman/friends.hpp"

namespace test {
namespace {

using namespace std::chrono_literals;
using hangman::RoomState;
using testing::Contains;
using testing::ElementsAre;

TEST(State, GoesOutOnceForEachEventAndOnlyToTheSenderIfNothingChanged) {
  Friends f;
  const Id cy = f.join("2 room=tiger name=Cy stay=0");
  const auto states_after = [&f](Id sender, std::string_view text) {
    f.take_sent(f.ada);
    f.say(sender, text);
    return std::ranges::count_if(f.take_sent(f.ada), [](const std::string& packet) {
      return readable(packet).starts_with("@room");
    });
  };
  EXPECT_EQ(states_after(f.bob, "hint"), 0);
  EXPECT_EQ(states_after(f.ada, "hint"), 1);
  EXPECT_EQ(states_after(f.ada, "d"), 1);
  EXPECT_EQ(states_after(f.bob, "solve dog"), 1);  // which also sends Cy away
  EXPECT_EQ(f.state(cy).outcome, hangman::Outcome::won);
  EXPECT_EQ(states_after(f.bob, "ready"), 1);
  EXPECT_EQ(states_after(f.ada, "ready"), 1);
}

std::vector<Id> crowd_after_a_word(HangmanLobby& h, std::size_t size) {
  std::vector<Id> members;
  while (members.size() < size) {
    members.push_back(h.join(staying(fmt::format("{:x<24}", members.size()))));
  }
  h.say(members.front(), "solve dog");
  h.pass(1s);
  h.heard(members.front());
  return members;
}

std::size_t bytes_sent_to(HangmanLobby& h, Id id) {
  std::size_t bytes = 0;
  for (const std::string& packet : h.take_sent(id)) {
    bytes += packet.size();
  }
  return bytes;
}

TEST(State, AHundredWhoAreReadyAtOnceAreEachSentLessThanAnOutboxHolds) {
  HangmanLobby h{rules_with("dog"), {.max_clients = 100, .max_room_size = 100}};
  const std::vector<Id> members = crowd_after_a_word(h, 100);
  for (const Id member : members) {
    h.say(member, "ready");
  }
  EXPECT_LT(bytes_sent_to(h, members.front()), 32 * 1024);
  EXPECT_EQ(h.state(members.back()).phase, RoomState::Phase::playing);
  EXPECT_THAT(h.state(members.back()).members, testing::SizeIs(100));
}

TEST(State, MembersWhoAllSendCommandsAtOnceAreEachSentLessThanAnOutboxHolds) {
  for (const auto& [size, commands] : {std::pair{16U, 8}, {8U, 30}, {4U, 30}}) {
    HangmanLobby h{rules_with("dog"), {.max_clients = 16, .max_room_size = 16}};
    const std::vector<Id> members = crowd_after_a_word(h, size);
    for (const Id member : members) {
      for (int command = 0; command < commands; ++command) {
        h.say(member, member == members.back() ? "list animals" : "list default");
      }
    }
    EXPECT_LT(bytes_sent_to(h, members.front()), 56 * 1024) << size;
    h.pass(100ms);
    EXPECT_EQ(h.state(members.front()).list, "animals");
  }
}

TEST(State, AWatcherInALargeRoomIsSentEveryWordsEnd) {
  HangmanLobby h{rules_with("dog"), {.max_clients = 20, .max_room_size = 20}};
  const std::vector<Id> members = crowd_after_a_word(h, 20);
  h.say(members.front(), "ready");
  h.pass(20s);
  for (std::size_t word = 2; word <= 10; ++word) {
    h.receive(members.front(), guesses("xdog"));
    EXPECT_THAT(h.state(members.back()).round->words, testing::SizeIs(word));
    h.say(members.front(), "ready");
  }
}

TEST(State, CarriesTheNewListsAsSoonAsTheyAreReloaded) {
  Friends f;
  hangman::Rules rules = rules_with("dog");
  rules.lists.back() = {"birds", {{"owl", "It hoots"}}};
  rules.default_is_built_in = true;
  f.game.configure(rules, {});
  EXPECT_THAT(f.state(f.bob).lists, ElementsAre(hangman::OfferedList{"mix", 1},
                                                hangman::OfferedList{"default", 1, true, true},
                                                hangman::OfferedList{"birds", 1}));
  f.say(f.bob, "list");
  EXPECT_THAT(f.heard(f.bob),
              ElementsAre("* The list in play is default. On offer: mix, default, birds"));
  EXPECT_THAT(f.heard(f.join("0 list=fish")),
              Contains("Error! No such word list. On offer: mix, default, birds"));
}

}  // namespace
}  // namespace test
