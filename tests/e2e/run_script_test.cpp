// ./run itself. Package managers are stand-ins here, so nothing is ever installed.

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <filesystem>
#include <string>
#include <utility>

#include "tests/support/checkout.hpp"
#include "tests/support/peer.hpp"

namespace test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

class RunScript : public testing::Test, protected Checkout {
 protected:
  /// A program that notes its name and arguments, and then does `rest`.
  void stand_in(const std::string& name, const std::string& rest = "") const {
    write_script(name, fmt::format("echo {} \"$@\" >>calls\n{}", name, rest));
  }

  /// The calls to stand-ins that typing `text` makes.
  std::string calls_of(const std::string& text, int status = 0) const {
    folder.write("calls", "");
    const Finished script = run(typed(text));
    EXPECT_EQ(script.status, status) << script.errors;
    return folder.read("calls");
  }

  void become_an_ordinary_user() const {
    write_script("id", "echo 1000");
    write_script("sudo", R"(printf 'sudo ' >>calls; exec "$@")");
  }
};

TEST_F(RunScript, EachCommandBuildsAndPassesItsArgumentsOn) {
  write_script("uname", "echo Linux");
  for (const char* name :
       {"cmake", "ctest", "lobby-server", "hangman-client", "numlock-client", "lobby-bench"}) {
    write_script(name, fmt::format("printf '[%s]' {} \"$@\" >>calls", name));
  }
  std::filesystem::create_directory_symlink("bin", folder.path("build/tests"));
  const auto commands = std::to_array<std::pair<const char*, const char*>>(
      {{"", "/config/server.json]"},
       {"9000 --words 'a b'", "/config/server.json][9000][--words][a b]"},
       {"server --help", "/config/server.json][--help]"},
       {"play --name 'a b' ''", "[hangman-client][--name][a b][]"},
       {"solo --list food", "[hangman-client][--offline][--screen][--list][food]"},
       {"numlock --offline", "[numlock-client][--offline]"},
       {"verify 127.0.0.1 9000", "[hangman-client][127.0.0.1][9000][--verify]"},
       {"verify-client 'java Client'", "[hangman-client][--verify-client][java Client]"},
       {"test -R Readme", "[--no-tests=error][-R][Readme]"},
       {"bench words", "[lobby-bench][words]"}});
  for (const auto& [command, call] : commands) {
    EXPECT_THAT(calls_of(fmt::format("./run {}", command)),
                testing::AllOf(StartsWith("[cmake]"), EndsWith(call)));
  }
}

TEST_F(RunScript, OnlyTheProgramThatWasAskedForIsBuilt) {
  stand_in("cmake");
  EXPECT_THAT(calls_of("./run --version"), HasSubstr("-DTARGETS=lobby-server -"));
  EXPECT_THAT(calls_of("./run play --version"), HasSubstr("-DTARGETS=hangman-client -"));
  EXPECT_THAT(calls_of("./run numlock --version"), HasSubstr("-DTARGETS=numlock-client -"));
}

TEST_F(RunScript, TheHelpIsItsOpeningCommentAndAnUnknownCommandGetsItToo) {
  const std::string help = run(typed("./run help")).output;
  EXPECT_THAT(help, StartsWith("Installs what is missing, builds what is out of date, and runs it."
                               "\n\n  ./run [server arguments]  "));
  EXPECT_THAT(help, EndsWith(" for ssh.\n"));
  EXPECT_EQ(run(typed("./run share --help")).output, help);
  const Finished unknown = run(typed("./run paly"));
  EXPECT_EQ(unknown.output + unknown.errors, help + "run: no such command: paly\n");
  EXPECT_EQ(unknown.status, 2);
}

TEST_F(RunScript, ItFindsItsCheckoutThroughLinks) {
  std::filesystem::create_directories(folder.path("a b/c"));
  std::filesystem::create_symlink("../run", folder.path("a b/first"));
  std::filesystem::create_symlink("../first", folder.path("a b/c/second"));
  EXPECT_THAT(run(typed("'a b/c/second' --check")).output, HasSubstr("animals: "));
}

TEST_F(RunScript, TheDemoPlaysAWordToItsEnd) {
  write_script("lobby-server", fmt::format(R"(exec "{}" "$@")", program("lobby-server")));
  const Finished demo = run(typed("./run demo"));
  EXPECT_THAT(demo.output, testing::AllOf(HasSubstr("Bob"), EndsWith("Game Over!\n")));
  EXPECT_EQ(demo.status, 0);
}

TEST_F(RunScript, SharingSortsItsArgumentsAndEndsWithEitherProgram) {
  write_script("uname", "echo Linux");
  stand_in("lobby-ssh", "exit 7");
  folder.write("calls", "");
  Process sharing{typed("./run share --ssh-port 0 --no-such --host=::1")};
  EXPECT_EQ(sharing.finish(), 2);
  EXPECT_THAT(sharing.errors(), HasSubstr("not expected: --no-such ("));
  EXPECT_EQ(run(typed("./run share --ssh-port")).errors, "run: --ssh-port needs a value\n");
  EXPECT_THAT(calls_of("./run share --public-host pi --max-clients 5 --host=::1 --ssh-port 0", 7),
              testing::MatchesRegex("lobby-ssh 0 --host ::1 --numlock-port 0 --hangman-port [0-9]+ "
                                    "--numlock-port [0-9]+ --public-host pi\n"));

  write_script("lobby-ssh", "trap 'exit 0' TERM; echo ready; while sleep 0.1; do :; done");
  Process outlived{typed("./run share")};
  outlived.await_output("ready");
  const std::string& banner = outlived.output();
  kill(std::stoi(banner.substr(banner.find("kill -HUP ") + 10)), SIGKILL);
  EXPECT_EQ(outlived.finish(), 128 + SIGKILL);
}

TEST_F(RunScript, WhatNeedsLinuxSaysSoElsewhereBeforeAnyBuild) {
  write_script("uname", "echo Darwin");
  stand_in("cmake");
  for (const char* command : {"./run share", "./run bench"}) {
    EXPECT_EQ(calls_of(command, 1), "");
    EXPECT_THAT(run(typed(command)).errors, HasSubstr(" only on Linux"));
  }
}

TEST_F(RunScript, AptInstallsOnlyWhatIsMissingAndItsProgressIsShown) {
  become_an_ordinary_user();
  write_script("dpkg-query", R"(shift 3; for name; do case $name in
      g++) ;; libfmt-dev) echo config-files $name ;; *) echo installed $name ;; esac; done)");
  stand_in("apt-get", R"([ $1 = update ] || printf '%s\n' 'dlstatus:1:12.5000:Retrieving file 1' \
      'pmstatus:libfmt-dev:amd64:40.0000:Unpacking libfmt-dev (amd64)')");
  EXPECT_THAT(
      calls_of("./run --check"),
      testing::MatchesRegex("sudo apt-get update -qq\nsudo apt-get install .*0 g.. libfmt-dev\n"));
  EXPECT_EQ(run(typed("./run --version")).errors,
            "Installing with apt-get: g++ libfmt-dev\nDownloading: 12%\nInstalling: 40%\n");

  write_script("apt-get", "exit 100");
  const Finished refused = run(typed("./run --check"));
  EXPECT_THAT(refused.errors, EndsWith("as root, run: apt-get install g++ libfmt-dev\n"));
  EXPECT_EQ(refused.status, 1);
}

TEST_F(RunScript, DnfInstallsOnlyWhatIsMissing) {
  become_an_ordinary_user();
  write_script("rpm", R"(shift 3; for name; do case $name in gcc-c++ | libcsv-devel | gmock-devel)
      echo package $name is not installed ;; *) echo $name ;; esac; done; exit 2)");
  stand_in("dnf");
  write_script("ctest", "");
  EXPECT_EQ(calls_of("./run --check"), "sudo dnf install -y gcc-c++ libcsv-devel\n");
  write_script("id", "echo 0");
  EXPECT_EQ(calls_of("./run test"), "dnf install -y gcc-c++ libcsv-devel gmock-devel\n");
}

TEST_F(RunScript, HomebrewInstallsOnlyWhatIsMissingAndNeverAsRoot) {
  become_an_ordinary_user();
  stand_in("brew", R"([ $1 = list ] && cat formulae; [ ! -e broken ])");
  const std::string list = "brew list --formula -1\n";
  folder.write("formulae", "");
  EXPECT_EQ(calls_of("./run --check"),
            list +
                "brew install cmake ninja asio nlohmann-json cli11 spdlog fmt ncurses utf8proc "
                "libcsv\n");

  const std::string most = "asio\ncli11\ncmake\nlibcsv\nncurses\nninja\nnlohmann-json\nutf8proc\n";
  folder.write("formulae", most + "fmt\nspdlog\n");
  EXPECT_EQ(calls_of("./run --check"), list);

  folder.write("formulae", most + "fmtlog\nspdlog\n");
  folder.write("broken", "");
  const Finished refused = run(typed("./run --check"));
  EXPECT_THAT(refused.errors, EndsWith("try again with: brew install fmt\n"));
  EXPECT_EQ(refused.status, 1);
}

TEST_F(RunScript, WithNoPackageManagerAFailedBuildNamesWhatItNeeds) {
  remove_script("cmake");
  const Finished failed = run(typed("./run --check"));
  EXPECT_THAT(failed.errors, HasSubstr("It needs these: a C++20 compiler, CMake 3.22 or later, "
                                       "Ninja or Make, standalone Asio, nlohmann_json, "));
  EXPECT_EQ(failed.output, "");
  EXPECT_EQ(failed.status, 1);
}

/// The real CMake, on a project whose one step connects to the test and lasts until that closes.
class RunScriptsBuild : public RunScript {
 protected:
  RunScriptsBuild() {
    add_tool("cmake", "cmake");
    add_tool("ninja", "ninja-build");
    folder.write("CMakeLists.txt", fmt::format(R"(
        cmake_minimum_required(VERSION 3.22)
        project(slow NONE)
        add_custom_command(OUTPUT built COMMAND "{}" 127.0.0.1 {} --bot --solo || cmake -E touch built)
        add_custom_target(lobby-server DEPENDS built)
        add_custom_target(hangman-client)
        add_custom_target(numlock-client))",
                                               program("hangman-client"), step.port()));
  }

  FakeServer step;
};

TEST_F(RunScriptsBuild, IsSharedByTwoAtOnce) {
  Process first{typed("./run --check")};
  Peer under_way = step.accept();
  Process second{typed("./run --check")};
  second.await_errors("Waiting for another ./run");
  under_way.close();
  EXPECT_EQ(first.finish(), 0) << first.errors();
  EXPECT_EQ(second.finish(), 0) << second.errors();
  EXPECT_THAT(first.errors(), StartsWith("Building for the first time"));
  EXPECT_THAT(folder.read("build/build.log"), HasSubstr("no work to do"));
}

TEST_F(RunScriptsBuild, IsTakenUpAtOnceAfterAKill) {
  Process first{typed("./run --check"), [] { setsid(); }};
  const Peer under_way = step.accept();
  kill(-first.child().pid(), SIGKILL);
  EXPECT_EQ(first.finish(), 128 + SIGKILL);
  Process second{typed("./run --check")};
  step.accept().close();
  EXPECT_EQ(second.finish(), 0) << second.errors();
}

}  // namespace
}  // namespace test
