// Follows the README: its files are saved, and its commands typed, as they stand there.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <set>
#include <string>

#include "tests/support/checkout.hpp"
#include "tests/support/peer.hpp"
#include "tests/support/process.hpp"
#include "tests/support/skip.hpp"
#include "tests/support/virtual_terminal.hpp"

namespace test {
namespace {

class Readme : public testing::Test, protected Checkout {
 protected:
  Readme() { read_readme(); }

  /// The command line for `text`, which the README must give.
  Command typed(const std::string& text) const {
    EXPECT_THAT(commands, testing::Contains(text));
    return Checkout::typed(text);
  }

  std::set<std::string> commands;
  std::set<std::string> report_lines;
  std::string whole_text;

 private:
  /// An indented line is a command. A fenced block of text is from a report, and any other is
  /// the file that was last named before it.
  void read_readme() {
    std::ifstream readme{SOURCE_FOLDER "/README.md"};
    for (std::string line; std::getline(readme, line); whole_text += line + '\n') {
      if (line.starts_with("    ")) {
        commands.insert(line.substr(4));
      } else if (line == "```text") {
        while (std::getline(readme, line) && line != "```") {
          report_lines.insert(line);
        }
      } else if (line.starts_with("```")) {
        const std::size_t name = whole_text.rfind("as `") + 4;
        std::string content;
        while (std::getline(readme, line) && line != "```") {
          content += line + '\n';
        }
        folder.write(whole_text.substr(name, whole_text.find('`', name) - name), content);
      }
    }
  }
};

TEST_F(Readme, HasNoCommandThatIsNotTriedHere) {
  EXPECT_THAT(commands, testing::UnorderedElementsAre(
                            "./run", "./run test", "./run play", "./run play --screen",
                            "./run share", "./run play --screen --room tiger --name Ada",
                            "./run play --screen --room tiger --name Bob", "./run solo",
                            "./run numlock --offline", "./run --config party.json --check",
                            "./run --config party.json", "./run verify localhost 9000",
                            "./run verify-client 'python3 client.py'"));
}

TEST_F(Readme, TheTestsAreRun) {
  write_script("ctest", "echo ctest ran");
  EXPECT_EQ(run(typed("./run test")).output, "ctest ran\n");
}

TEST_F(Readme, TwoFriendsBeginARound) {
  Process server{typed("./run")};
  point_clients_at(server);
  VirtualTerminal menu{typed("./run play --screen")};
  menu.await("Play alone");
  VirtualTerminal ada{typed("./run play --screen --room tiger --name Ada")};
  VirtualTerminal bob{typed("./run play --screen --room tiger --name Bob")};
  for (VirtualTerminal* terminal : {&ada, &bob}) {
    terminal->await_screen(AllOf(testing::HasSubstr("Word 1 of 10"), testing::HasSubstr("Ada"),
                                 testing::HasSubstr("Bob")));
  }
}

TEST_F(Readme, OnePlaysAloneWithNoServer) {
  VirtualTerminal{typed("./run solo")}.await("Word 1 of 10");
  VirtualTerminal{typed("./run numlock --offline")}.await("Hard");
}

TEST_F(Readme, TheConfigIsCheckedAndThenServesItsWordsToTwoPlainClients) {
  const Finished check = run(typed("./run --config party.json --check"));
  EXPECT_EQ(check.output, "default: 3 words\n");
  EXPECT_THAT(whole_text, testing::HasSubstr("`default: 3 words`"));

  Process server{typed("./run --config party.json")};
  const std::uint16_t port = point_clients_at(server);
  const std::array in_three_of_the_slots{Peer{port}, Peer{port}, Peer{port}};
  Process first{typed("./run play")};
  first.type("y\nd\nf\ng\n");
  first.await_output("Waiting for other player!");
  const Finished second = run(typed("./run play"), "y\nj\nk\nq\n");
  EXPECT_THAT(second.output, testing::ContainsRegex("The word was: (necessary|rhythm|library)\n"));
}

TEST_F(Readme, AStudentsServerIsChecked) {
  FakeServer theirs;
  write_script("hangman-client",
               fmt::format(R"(exec "{}" "$1" {} "$3")", program("hangman-client"), theirs.port()));
  Process check{typed("./run verify localhost 9000")};
  theirs.accept().close();
  EXPECT_EQ(check.finish(), 1);
  EXPECT_THAT(check.output(), testing::HasSubstr("FAIL"));
}

TEST_F(Readme, AStudentsClientGetsTheReportThatIsShown) {
  folder.write("client.py", "");
  write_script("python3",
               fmt::format(R"(test -f "$1" && PATH='{}' exec '{}' '{}' sends_repeats "$2" "$3")",
                           std::getenv("PATH"), installed("python3", "python3"),
                           SOURCE_FOLDER "/tests/e2e/verify/small_client.py"));
  const Finished check = run(typed("./run verify-client 'python3 client.py'"));
  ASSERT_THAT(report_lines, testing::SizeIs(3));
  for (const std::string& line : report_lines) {
    EXPECT_THAT(check.output, testing::HasSubstr(line + '\n'));
  }
}

TEST_F(Readme, SharingPrintsTheCommandForAFriend) {
  // The arguments after the gateway's own port and host are the ports of the games.
  write_script("lobby-ssh",
               fmt::format(R"(shift 3; exec "{}" 0 --host 127.0.0.1 "$@")", program("lobby-ssh")));
  Process sharing{typed("./run share")};
  sharing.await_output("ssh -p ");
  sharing.child().signal(SIGINT);
  EXPECT_EQ(sharing.finish(), 0);
}

}  // namespace
}  // namespace test
