// What the real client remembers from one start to the next.

#include <gmock/gmock.h>

#include <filesystem>
#include <set>

#include "config/system/locked_file.hpp"
#include "tests/support/running_server.hpp"
#include "tests/support/virtual_terminal.hpp"

namespace test {
namespace {

using testing::HasSubstr;

class Remembering : public testing::Test {
 protected:
  void store(const std::string& content) const {
    std::filesystem::create_directory(state.path("hangman-lobby"));
    state.write(file, content);
  }

  /// The word in play, which is the last that the file has.
  std::string last_dealt() const {
    const std::string content = state.read(file);
    const std::size_t start = content.rfind("dealt ") + 6;
    return content.substr(start, content.size() - start - 1);
  }

  Scratch state;
  const std::string file = "hangman-lobby/hangman-memory.txt";
  const Command environment{"XDG_STATE_HOME=" + state.path()};
  const Command offline{program("hangman-client"), "--offline"};
};

TEST_F(Remembering, NoWordComesAgainUntilItsListHasRunOut) {
  const std::string words = state.write("words.txt", "cat\ndog\nemu\nyak\n");
  std::vector<std::string> dealt;
  while (dealt.size() < 8) {
    VirtualTerminal player{offline + Command{"--words", words}, environment};
    player.await("Letter to guess:");
    dealt.push_back(last_dealt());
  }
  EXPECT_THAT(std::set(dealt.begin(), dealt.begin() + 4), testing::SizeIs(4));
  EXPECT_THAT(std::set(dealt.begin() + 4, dealt.end()), testing::SizeIs(4));
}

TEST_F(Remembering, TheBestRoundOnTheShippedWordsIsBeatenAndKept) {
  store("hangman-lobby memory 2\nbest easy 10 10 10\nbest normal 10 10 9\n");
  VirtualTerminal player{offline + Command{"--screen"}, environment};
  player.await("To beat: 10 of 10 words, 9 without a clue");
  for (int word = 1; word <= 10; ++word) {
    player.await("Word " + std::to_string(word) + " of 10");
    player.await("1 solve");
    player.type("1" + last_dealt() + "\r");
    player.await(word < 10 ? "Enter next word" : "A new best round on Normal!");
    player.type(word < 10 ? "\r" : "");
  }
  EXPECT_THAT(state.read(file), HasSubstr("\nbest easy 10 10 10\nbest normal 10 10 10\n"));
}

TEST_F(Remembering, TheMenuKeepsAChangedNameButNotForAGuest) {
  const Command menu{program("hangman-client"), "--screen"};
  VirtualTerminal first{menu, environment};
  first.await("Play alone");
  first.type("c\x15Zoe\r");
  first.await("Change your name: Zoe");
  VirtualTerminal{menu, environment}.await("Change your name: Zoe");

  VirtualTerminal guest{menu + Command{"--invite=ssh NAME@host"},
                        environment + Command{"USER=host"}};
  guest.await("Change your name: host");
  guest.type("c\x15Max\r");
  guest.await("Change your name: Max");
  EXPECT_THAT(state.read(file), HasSubstr("name Zoe"));
}

TEST_F(Remembering, ADamagedFileIsNamedAndStopsNoGame) {
  store("rubbish");
  VirtualTerminal player{offline, environment};
  player.await("Letter to guess:");
  player.await_bytes("line 1 is damaged");
  EXPECT_EQ(state.read(file), "rubbish");
}

TEST_F(Remembering, ALockThatIsNeverFreedIsNamedAndStopsNoGame) {
  const config::LockedFile held{state.path(file), config::LockedFile::IfHeld::fail};
  VirtualTerminal lines{offline, environment};
  VirtualTerminal screen{offline + Command{"--screen"}, environment};
  VirtualTerminal menu{{program("hangman-client"), "--screen"}, environment};
  const config::LockedFile scores{state.path("hangman-lobby/offline-hiscores.dat"),
                                  config::LockedFile::IfHeld::fail};
  VirtualTerminal numlock{{program("numlock-client"), "--offline"}, environment};
  menu.await("Play alone");
  menu.type("c\x15Zoe\r");
  menu.await("nothing is saved");
  lines.await("Letter to guess:");
  lines.await_bytes("another program is using it");
  screen.await("nothing is saved");
  screen.await("1 solve");
  numlock.await("Choose a game");
}

TEST_F(Remembering, APipeNeitherReadsNorWritesIt) {
  const Command piped = Command{"env"} + environment + offline;
  run(piped, "e\n");
  EXPECT_FALSE(std::filesystem::exists(state.path("hangman-lobby")));
  store("rubbish");
  EXPECT_THAT(run(piped, "e\n").errors, testing::Not(HasSubstr("damaged")));
}

}  // namespace
}  // namespace test
