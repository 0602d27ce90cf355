// What the log tells the author of a client.

#include "tests/lobby/hangman/fixture.hpp"

namespace test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The log's lines of advice, for a client that sends these pieces, each in a read of its own.
Lines advice_after(HangmanLobby& h, const Lines& pieces) {
  const Id id = h.connect(h.game);
  for (const std::string& piece : pieces) {
    h.receive(id, piece);
  }
  h.disconnect(id);
  Lines lines = h.take_log();
  std::erase_if(lines,
                [](const std::string& line) { return !line.ends_with("as in 01 65 for e"); });
  return lines;
}

TEST(Slips, EachIsNamedInOneLineWhenTheConnectionEnds) {
  const std::string zeros(3, '\0');
  for (const auto& [pieces, cause] : std::vector<std::pair<Lines, std::string>>{
           {{zero, "e"}, "no length byte"},
           {{"\1"
             "2",
             "e", "\n"},
            "no length byte"},
           {{zero, "1e"}, "as a digit"},
           {{"12"}, "as a digit"},
           {{zero, "\1e\n", "\1a\n"}, "a newline"},
           {{zero, "\2e\n"}, "a newline"},
           {{zero, "\1E\r\n"}, "a newline"},
           {{zero, guesses("DOG")}, "upper case"},
           {{zeros + zero, zeros + "\1e"}, "four bytes"},
           {{zeros + zero, zeros + "\1", "e"}, "four bytes"},
           {{zeros + zero, "\1" + zeros + "e"}, "four bytes"},
           {{"\1" + zeros + "2"}, "four bytes"}}) {
    HangmanLobby h;
    EXPECT_THAT(advice_after(h, pieces), ElementsAre(HasSubstr(cause)));
  }
}

TEST(Slips, ASoundClientGetsNone) {
  const std::string zeros(3, '\0');
  for (const Lines& pieces :
       std::vector<Lines>{{zero, guesses("dog")},
                          {zero, "\1", "e", "\1", "e", message("7")},
                          {zero + zeros, "\1e" + zeros, "\1a" + zeros},
                          {"\1" + zeros, "\1e"},
                          {"\2"},
                          {message("0 stay=1"), message("E"), message("solve a cat")}}) {
    HangmanLobby h;
    EXPECT_THAT(advice_after(h, pieces), testing::IsEmpty());
  }
}

TEST(Slips, AtMostTenAreLoggedInTenSeconds) {
  HangmanLobby h;
  std::size_t lines = 0;
  for (int client = 0; client < 30; ++client) {
    lines += advice_after(h, {zero, "e"}).size();
  }
  EXPECT_EQ(lines, 10);
  h.pass(std::chrono::seconds{10});
  EXPECT_THAT(advice_after(h, {zero, "e"}), testing::SizeIs(1));
}

}  // namespace
}  // namespace test
