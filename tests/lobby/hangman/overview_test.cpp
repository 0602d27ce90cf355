// What a looker is told of the lobby, and what never leaves the server.

#include "lobby/hangman/overview.hpp"

#include "tests/lobby/hangman/friends.hpp"

namespace test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct RoomyLobby : HangmanLobby {
  explicit RoomyLobby(const lobby::Limits& limits = {.max_clients = 100})
      : HangmanLobby{rules_with("dog"), limits} {}

  Lines look() {
    const Id id = join("who");
    disconnect(id);
    Lines told = heard_in_full(id);
    told.pop_back();  // the close
    return told;
  }
};

TEST(Overview, NamesTheQueueAndOpenTablesAndOnlyCountsTheRest) {
  RoomyLobby h;
  h.join("0 name=Solitary");
  h.pair("2 room=secret name=Hidden", "2 room=secret name=Unseen open=1");
  h.pair("2 name=Paired", "2 name=Stranger open=1");
  h.pair("2 room=Tiger name=Ada open=1 level=hard list=animals", "2 room=tiger");
  h.join("2 name=Cy");
  EXPECT_THAT(h.look(), ElementsAre("@table 1 normal 0 10 default", "@at Cy",
                                    "@table 2 hard 1 10 animals tiger", "@at Ada", "@at Player 2",
                                    "@lobby 9 100 3 0"));
}

TEST(Overview, FollowsOpenAndCloseOfWhichEveryoneIsTold) {
  RoomyLobby h;
  const auto [ada, bob] = h.pair(staying("Ada"), staying("Bob"));
  h.say(ada, "open");
  EXPECT_THAT(h.heard(bob), ElementsAre(HasSubstr("Ada opened the room")));
  EXPECT_TRUE(h.state(bob).is_open);
  EXPECT_THAT(h.look(), Contains("@at Bob"));
  EXPECT_THAT(h.heard(h.join(staying("Cy"))), Contains(HasSubstr("This room is open")));
  h.heard(ada);
  h.say(bob, "close");
  EXPECT_THAT(h.heard(ada), ElementsAre(HasSubstr("Bob closed the room")));
  EXPECT_THAT(h.look(), ElementsAre("@lobby 4 100 1 0"));
}

TEST(Overview, NeverShowsARoomWithNoCode) {
  RoomyLobby h;
  for (const Id id : {h.join("0 name=Ada open=1"), h.pair("2 name=Bob", "2 name=Cy").first}) {
    h.heard(id);
    h.say(id, "open");
    EXPECT_THAT(h.heard(id), ElementsAre(HasSubstr("Only a room with a code")));
  }
  EXPECT_THAT(h.look(), ElementsAre("@lobby 4 100 2 0"));
}

TEST(Overview, ListsAnOpenRoomOnlyWhileSomeoneIsInIt) {
  RoomyLobby h;
  const auto [ada, bob] = h.pair(adas_start + " open=1", bobs_start);
  h.disconnect(ada);
  h.drop_for_long(bob);
  EXPECT_THAT(h.look(), ElementsAre("@lobby 1 100 0 0"));
  const Id back = h.join(bobs_start);
  EXPECT_THAT(h.look(), Contains("@at Bob"));
  h.say(back, "bye");
  h.pass(lobby::time_to_come_back);
  h.join(staying("Cy"));  // a new room of the same code
  EXPECT_THAT(h.look(), ElementsAre("@lobby 2 100 1 0"));
}

TEST(Overview, HasItsLimitsAndSurvivesTheWire) {
  RoomyLobby h{{.max_clients = 100, .max_room_size = 9}};
  for (int table = 0; table < 23; ++table) {
    h.join(fmt::format("2 room=t{:02} open=1", table));
  }
  for (int player = 1; player < 9; ++player) {
    h.join("2 room=t00");
  }
  const Lines told = h.look();
  hangman::OverviewReader reader;
  std::optional<hangman::Overview> overview;
  for (const std::string& text : told) {
    overview = reader.take(text);
  }
  ASSERT_TRUE(overview);
  EXPECT_EQ(describe(*overview), told);
  EXPECT_EQ(overview->tables.size(), 20);
  EXPECT_EQ(overview->unlisted_tables, 3);
  EXPECT_EQ(overview->tables.front().headcount, 9);
  EXPECT_EQ(overview->tables.front().names.size(), 8);
  EXPECT_TRUE(overview->tables.front().is_full);
}

TEST(Overview, FromAServerHoldsNoCodeThatIsNotOne) {
  hangman::OverviewReader reader;
  reader.take("@table 1 easy 0 10 mix $(reboot)");
  EXPECT_THAT(reader.take("@lobby 1 3 0 0")->tables, IsEmpty());
}

TEST(Looker, HearsOfChangesOnceASecondUntilTheStart) {
  RoomyLobby h;
  const Id looker = h.join("who");
  h.heard(looker);
  h.pass(std::chrono::seconds{1});
  h.join("0");
  h.join("0");
  EXPECT_THAT(h.heard_in_full(looker), IsEmpty());
  h.pass(std::chrono::seconds{1});
  EXPECT_THAT(h.heard_in_full(looker), ElementsAre("@lobby 3 100 2 0"));
  h.say(looker, "0");
  h.join("0");
  h.pass(std::chrono::seconds{1});
  EXPECT_THAT(h.heard_in_full(looker), ElementsAre("[___|]"));
}

TEST(Looker, HoldsASlotThatItsStartKeeps) {
  RoomyLobby h{{}};
  h.pair(adas_start + " open=1", bobs_start);
  const Id looker = h.join("who");
  EXPECT_THAT(h.heard(h.join("0")), ElementsAre("server-overloaded", closed));
  EXPECT_THAT(h.heard_in_full(h.join("who")), ElementsAre("server-overloaded", closed));
  h.say(looker, staying("Cy"));
  EXPECT_THAT(names_in(h.state(looker)), ElementsAre("Ada", "Bob", "Cy"));
}

TEST(Looker, IsTimedOutHoweverOftenItAsks) {
  RoomyLobby h;
  const Id looker = h.join("who");
  h.pass(std::chrono::seconds{118});
  h.heard(looker);
  h.say(looker, "who");
  h.say(looker, "who");
  h.pass(std::chrono::seconds{1});
  EXPECT_THAT(h.heard_in_full(looker), ElementsAre("@lobby 1 100 0 0"));
  h.pass(std::chrono::seconds{1});
  EXPECT_THAT(h.heard(looker),
              ElementsAre("Timed out: no game was started.", "Game Over!", closed));
  EXPECT_EQ(h.lobby.next_deadline(), std::nullopt);
}

}  // namespace
}  // namespace test
