#include "lobby/hangman/trace.hpp"

#include <numeric>

#include "tests/lobby/hangman/fixture.hpp"

namespace test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

TEST(Trace, ShowsEachPacketAndWhoIsWaitingForWhat) {
  HangmanLobby h;
  h.lobby.set_tracing(true);
  const Id id = h.connect(h.game);
  EXPECT_THAT(h.take_log().back(), HasSubstr("#1 is awaited: the server is waiting for its start"));
  h.receive(id, zero + "1e");
  EXPECT_THAT(h.take_log(),
              ElementsAre("hangman: #1 sent 00: an empty message",
                          R"(hangman: #1 is sent 00 03 00 5f 5f 5f: board "___", misses "")",
                          "hangman: #1 sent 31 65: length 49, waiting for 48 more bytes (is the "
                          "length an ASCII digit?)",
                          HasSubstr("#1 is awaited: the server is waiting for its guess")));
  h.receive(h.connect(h.game), zero + guesses("d") + "\n");
  EXPECT_THAT(
      h.take_log(),
      Contains(HasSubstr("sent 0a: length 10, waiting for 10 more bytes (is that a line end")));
  h.receive(h.connect(h.game), zero + guesses("dogs"));
  EXPECT_THAT(h.take_log(), Contains("hangman: #3 sent 01 73: 2 bytes left over, and ignored"));
}

TEST(Trace, ShowsARunOfZeroPaddingAsOneLine) {
  HangmanLobby h;
  const Id id = h.join("0");
  h.take_log();
  h.lobby.set_tracing(true);
  h.receive(id, std::string(200, '\0'));
  h.receive(id, std::string(200, '\0'));
  EXPECT_THAT(
      h.take_log(),
      ElementsAre("hangman: #1 sent 200 zero bytes: padding, ignored, as are any that follow",
                  HasSubstr("#1 is awaited")));
}

TEST(Trace, HoldsNoNameChatRoomCodeOrSetWordAsTextOrAsHex) {
  HangmanLobby h;
  h.lobby.set_tracing(true);
  const auto [ada, bob] = h.pair("2 room=tiger name=Ada stay=1", "2 room=tiger name=Bob stay=1");
  const Id cy = h.connect(h.game);
  for (const char byte : message("2 room=tiger name=Cyd stay=1")) {
    h.receive(cy, {&byte, 1});
  }
  h.say(ada, "say psst");
  h.say(ada, "solve dog");
  h.say(ada, "word jinx: luck");
  h.say(bob, "ready");
  h.say(cy, "ready");
  h.say(bob, "j");
  h.say(cy, "x");
  h.say(bob, "solve jinx");
  EXPECT_EQ(h.state(cy).won, 2);
  const Lines log = h.take_log();
  EXPECT_THAT(log, Contains(HasSubstr("board, letters withheld")));
  for (const std::string& secret :
       Lines{"tiger", "Ada", "Bob", "Cyd", "psst", "jinx", "luck", "j__", "\1j", "\1x"}) {
    EXPECT_THAT(log,
                Each(AllOf(Not(HasSubstr(secret)), Not(HasSubstr(hangman::trace::hex(secret))))));
  }
}

TEST(Start, SomeoneWhoTypesAtTheServerIsToldWhichProgramToUse) {
  HangmanLobby h;
  const Id id = h.connect(h.game);
  h.receive(id, "2\r\n");
  EXPECT_THAT(h.heard(id), ElementsAre(HasSubstr("hangman-client"), closed));
}

TEST(Rules, AReloadFreesTheOldListsWithTheirLastWord) {
  HangmanLobby h;
  const std::weak_ptr first = h.game.rules();
  h.connect(h.game);
  const Id playing = h.join("0 stay=1");
  h.game.configure(rules_with("cat"), {});
  EXPECT_FALSE(first.expired());
  h.say(playing, "solve dog");
  h.say(playing, "ready");
  EXPECT_TRUE(first.expired());
}

}  // namespace
}  // namespace test
