#include <fmt/format.h>
#include <gmock/gmock.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <fstream>

#include "tests/support/numlock_player.hpp"
#include "tests/support/running_gateway.hpp"
#include "tests/support/running_server.hpp"
#include "tests/support/skip.hpp"
#include "tests/support/virtual_terminal.hpp"

namespace test {
namespace {

using testing::HasSubstr;

struct Shared {
  explicit Shared(const Command& flags = {})
      : gateway{server.folder, Command{"--hangman-port", std::to_string(server.port),
                                       "--numlock-port", std::to_string(server.numlock_port)} +
                                   flags} {}

  Command ssh(const std::string& login, const Command& options = {},
              const Command& command = {}) const {
    return ssh_command(gateway.port, login, options, command);
  }

  /// The guest's process and the game's, when there is one guest.
  std::vector<pid_t> processes() { return descendants_of(gateway.process.child().pid()); }

  RunningServer server{{.config = with_numlock}};
  RunningGateway gateway;
};

std::string file_of(pid_t process, std::string_view name) {
  std::string content{std::istreambuf_iterator<char>{
                          std::ifstream{fmt::format("/proc/{}/{}", process, name)}.rdbuf()},
                      {}};
  std::ranges::replace(content, '\0', '\n');
  return content;
}

std::ptrdiff_t descriptors_of(pid_t process) {
  return std::distance(std::filesystem::directory_iterator{fmt::format("/proc/{}/fd", process)},
                       {});
}

void await_the_end_of(const std::vector<pid_t>& processes) {
  for (const pid_t process : processes) {
    if (const auto handle = syscall(SYS_pidfd_open, process, 0); handle >= 0) {
      Patience{}.wait_to_read(Descriptor{static_cast<int>(handle)}.get(),
                              "a guest's process to end");
    }
  }
}

TEST(Ssh, TheMenuLeadsToTheLobbyAndToNumLock) {
  Shared shared;
  VirtualTerminal ada{shared.ssh("Ada")};
  ada.await("Play NumLock");
  ada.type("w");
  ada.await("Slots taken: 1 of 3");
  ada.type("q");
  ada.await("Play NumLock");
  ada.type("k");
  ada.await("NUMLOCK");
}

TEST(Ssh, AHostWithNoNumLockSaysSoAndOffersNone) {
  Shared shared;
  shared.server.process.child().signal(SIGINT);  // which leaves the port with no listener
  shared.server.process.finish();
  EXPECT_THAT(run(shared.ssh("Ada", {"-tt"}, {"numlock"})),
              testing::FieldsAre(1, "", HasSubstr("This host has no NumLock")));
  VirtualTerminal ada{shared.ssh("Ada")};
  ada.await("q quit");
  EXPECT_TRUE(ada.was_never_sent("NumLock"));
}

TEST(Ssh, AGuestAndALocalPlayerSolveAWordAndTheGuestRejoinsAfterAKill) {
  Shared shared;
  const auto at_rest = descriptors_of(shared.gateway.process.child().pid());
  Process bob{shared.server.hangman_client({"--room", "tiger", "--name", "Bob", "--stay"})};
  bob.await_output("Waiting for other player!");
  const Command command = shared.ssh("Ada", {"-t"}, {"tiger"});
  {
    VirtualTerminal ada{command};
    bob.type("d\n");
    ada.await(">> Your turn <<");
    ada.type("\x1A\x13\x1Co");  // Ctrl-Z, Ctrl-S and Ctrl-\ do nothing
    ada.await("Bob's turn");
    const std::vector<pid_t> processes = shared.processes();
    EXPECT_EQ(processes.size(), 2);
    ada.child().signal(SIGKILL);
    bob.await_output("* Ada has lost the connection");
    await_the_end_of(processes);
  }
  VirtualTerminal ada{command};
  ada.await("d o _");
  bob.type("/solve dog\n");
  ada.await("You Win!");
  ada.type("/¡olé!\r");
  bob.await_output("<Ada> ¡olé!");
  EXPECT_EQ(descriptors_of(shared.gateway.process.child().pid()), at_rest);
  ada.await("q quit");
  ada.type("q");
  EXPECT_EQ(ada.finish(), 0);
  ada.await_screen(AllOf(HasSubstr("Found 1 of 1 word so far"), HasSubstr("Ada: 1 letter found"),
                         Not(HasSubstr("Ada#"))));
  EXPECT_TRUE(ada.is_as_found());
}

TEST(Ssh, ANamesakeHasTheLabelOfAFrozenGuestOnlyUntilThatGuestIsBack) {
  Shared shared;
  const Command command = shared.ssh("Ada", {"-t"}, {"tiger"});
  VirtualTerminal first{command};
  first.await("Waiting for a partner");
  VirtualTerminal second{command};  // the first answers the ping, so both play
  second.await("room: tiger   Ada#2 ");
  first.await(">> Your turn <<");
  first.type("d");
  second.await(">> Your turn <<");

  second.child().signal(SIGSTOP);
  await_stop(second.child().pid());
  VirtualTerminal third{command};
  third.await_screen(AllOf(HasSubstr("room: tiger   Ada#2 "), HasSubstr("d _ _")));
  second.child().signal(SIGCONT);
  second.await_screen(AllOf(HasSubstr("You are back"), HasSubstr("room: tiger   Ada#2 ")));
  third.await("room: tiger   Ada#3 ");
}

TEST(Ssh, DropbearsClientPlays) {
  const std::string dbclient = installed("dbclient", "dropbear-bin");
  const Shared shared;
  // -y twice neither checks nor stores the host key.
  const Command command{
      dbclient,        "-y",   "-y", "-t", "-p", std::to_string(shared.gateway.port),
      "Ada@127.0.0.1", "tiger"};
  const Command home{"HOME=" + shared.server.folder.path(), "SSH_AUTH_SOCK="};
  VirtualTerminal first{command, home};
  first.await("Waiting for a partner");
  const VirtualTerminal namesake{command, home};
  first.await(">> Your turn <<");  // so it has answered the gateway's keepalive
}

TEST(Ssh, ParamikoGetsInByEveryMethodAndItsCloseIsAnswered) {
  const std::string python = "/usr/bin/python3";  // the one that sees Debian's packages
  if (run({"env", python, "-c", "import paramiko"}).status != 0) {
    skip_for_lack_of("Paramiko", "python3-paramiko");
  }
  const Shared shared;
  const Finished guest = run({python, SOURCE_FOLDER "/tests/e2e/ssh/paramiko_guest.py",
                              std::to_string(shared.gateway.port)});
  EXPECT_EQ(guest.output, "none\npassword\nkey\ninteractive\n") << guest.errors;
}

TEST(Ssh, TheStartScreenFollowsTheWindowOnAnUnknownTerminalAndShowsTheCommandForFriends) {
  const Shared shared;
  VirtualTerminal ada{shared.ssh("Ada"), {"TERM=xterm-nonesuch"}};
  ada.await("  Ada\n");
  ada.resize(30, 120);
  ada.await(std::string(100, ' ') + "Ada\n");
  ada.type("s");
  ada.await(fmt::format(" ssh -t -p {} NAME@127.0.0.1 ", shared.gateway.port));
}

TEST(Ssh, ALoginThatIsNoNameIsAskedForAgainAndNumLockOpens) {
  const Shared shared;
  VirtualTerminal guest{shared.ssh("ada.lovelace", {"-t"}, {"tiger"})};
  guest.await("Your name:");
  EXPECT_TRUE(guest.was_never_sent("Play alone"));  // the room is chosen already
  guest.type("Zoë\r");
  guest.await("room: tiger   Zoë");
  VirtualTerminal numlock{shared.ssh("Bob", {"-t"}, {"numlock"})};
  numlock.await("Choose a game");
  numlock.await("Bob");
}

TEST(Ssh, ARefusedCommandOrNoTerminalGetsOneLineAndAFailure) {
  const Shared shared;
  const std::string marker = shared.server.folder.path("ran");
  for (const std::string& command :
       {"touch " + marker, "$(touch " + marker + ")", std::string{"a;b"},
        std::string{"tiger --offline"}, std::string{"--words=/etc/passwd"}, std::string(25, 'a')}) {
    const Finished guest = run(shared.ssh("Ada", {"-tt"}, {command}));
    EXPECT_EQ(guest.errors,
              "The command is numlock, or a room's code: 1 to 24 letters, digits, - or _.\r\n");
    EXPECT_EQ(guest.status, 2) << command;
  }
  EXPECT_FALSE(std::filesystem::exists(marker));
}

TEST(Ssh, AGuestWithNoTerminalIsGivenTheWholeCommandToType) {
  const Shared shared;
  const std::string advice = fmt::format(
      "The game needs a terminal: add -t, as in ssh -t -p {} NAME@127.0.0.1", shared.gateway.port);
  for (const std::string command : {"tiger", "numlock"}) {
    const Finished guest = run(shared.ssh("Ada", {}, {command}));
    EXPECT_EQ(guest.errors, fmt::format("{} {}\n", advice, command));
    EXPECT_EQ(guest.status, 1);
  }
  EXPECT_EQ(run(shared.ssh("Ada", {"-T"})).errors, advice + "\n");
}

TEST(Ssh, TheGameGetsNoVariableFlagOrDescriptorOfTheGuestsAndAWindowWithinLimits) {
  Shared shared;
  VirtualTerminal guest{
      shared.ssh("Ada", {"-t", "-o", "SetEnv=LD_PRELOAD=/x NO_COLOR=1"}, {"--offline"}),
      {"TERM=../../etc/passwd"}};
  guest.await("room: --offline   Ada");
  guest.await("Waiting for a partner");
  const pid_t game = shared.processes().at(1);
  EXPECT_EQ(file_of(game, "environ"), "TERM=xterm\nLC_ALL=C.UTF-8\nHANGMAN_LOBBY_GUEST_CHECK=3\n");
  EXPECT_THAT(file_of(game, "cmdline"), testing::EndsWith("\n--name=Ada\n--room=--offline\n"));
  int sockets = 0;
  for (const auto& entry : std::filesystem::directory_iterator{fmt::format("/proc/{}/fd", game)}) {
    sockets += std::filesystem::read_symlink(entry).string().starts_with("socket:") ? 1 : 0;
  }
  EXPECT_EQ(sockets, 2);  // to the lobby, and for the guest check
  guest.resize(24, 600);
  guest.await('\n' + std::string(500 / 2 - 12, ' ') + "Waiting for a partner...");
}

TEST(Ssh, ThereIsNoForwardingNoSubsystemAndNoSecondChannel) {
  const Shared shared;
  const std::string lobby = "127.0.0.1:" + std::to_string(shared.server.port);
  EXPECT_THAT(run(shared.ssh("Ada", {"-W", lobby})).errors, HasSubstr("forwarding failed"));
  EXPECT_THAT(
      run(shared.ssh("Ada", {"-N", "-o", "ExitOnForwardFailure=yes", "-R", "127.0.0.1:0:" + lobby}))
          .errors,
      HasSubstr("remote port forwarding failed"));
  EXPECT_THAT(run(shared.ssh("Ada", {"-s"}, {"sftp"})).errors,
              HasSubstr("subsystem request failed"));

  const std::string control = shared.server.folder.path("control");
  VirtualTerminal first{shared.ssh("Ada", {"-M", "-S", control})};
  first.await("Play alone");
  EXPECT_THAT(run(shared.ssh("Ada", {"-S", control}, {"tiger"})).errors,
              HasSubstr("Session open refused"));
}

TEST(Ssh, AnAgentThatIsOfferedIsNeverReached) {
  Shared shared;
  const std::string socket = shared.server.folder.path("agent");
  Process agent{{installed("ssh-agent", "openssh-client"), "-D", "-a", socket}};
  agent.await_output("SSH_AUTH_SOCK");
  const std::string log = shared.server.folder.path("ssh.log");
  Command command = shared.ssh("Ada", {"-A", "-vv", "-E", log});
  std::ranges::replace(command, std::string{"IdentityAgent=none"}, "IdentityAgent=" + socket);
  VirtualTerminal guest{command};
  guest.await("Play alone");
  EXPECT_THAT(shared.server.folder.read("ssh.log"),
              AllOf(HasSubstr("Requesting authentication agent forwarding"),
                    Not(HasSubstr("client_input_channel_open"))));
  EXPECT_THAT(file_of(shared.processes().at(1), "environ"), Not(HasSubstr("SSH_AUTH_SOCK")));
}

TEST(Ssh, TheCapsOnGuestsAreExplained) {
  for (const auto& [flag, words] : {std::pair{"--max-guests", "too many guests just now"},
                                    {"--max-guests-per-address", "from your address"}}) {
    const Shared shared{{flag, "1"}};
    VirtualTerminal first{shared.ssh("Ada")};
    first.await("Play alone");
    const Finished second = run(shared.ssh("Bob", {"-tt"}));
    EXPECT_THAT(second.errors, HasSubstr(words));
    EXPECT_EQ(second.status, 1);
  }
}

TEST(Ssh, ASilentHandshakeAndAnIdleStartScreenEnd) {
  const Shared hasty{{"--handshake-timeout", "1"}};
  Peer silent{hasty.gateway.port};
  const Shared shared{{"--idle-timeout", "2"}};
  VirtualTerminal idler{shared.ssh("Ada")};
  EXPECT_EQ(idler.finish(), 1);
  idler.await("Nothing has happened for 2 seconds");
  EXPECT_TRUE(idler.is_as_found());
  EXPECT_THAT(silent.read_to_end(), testing::StartsWith("SSH-2.0-"));
}

TEST(Ssh, AGuestWhoNeverReadsLosesOnlyTheirOwnSession) {
  Shared shared;
  Process deaf{shared.ssh("Ada", {"-tt"})};
  deaf.await_output("Play alone");
  deaf.type("n");
  deaf.await_output(
      "Misses:");  // a game in play is the largest picture, so it fills buffers soonest
  const std::vector<pid_t> processes = shared.processes();
  // Each Ctrl-L has the screen drawn again, and nobody takes it.
  const Descriptor handle{static_cast<int>(syscall(SYS_pidfd_open, processes.at(0), 0))};
  pollfd gone{handle.get(), POLLIN, 0};
  for (int keys = 0; poll(&gone, 1, 2) == 0; ++keys) {
    ASSERT_LT(keys, 40'000);
    deaf.type("\f");
  }
  await_the_end_of(processes);
  VirtualTerminal next{shared.ssh("Bob")};
  next.await("Play alone");
}

TEST(Ssh, TheKeyIsMadeOnceForItsOwnerAndAStopTellsTheGuests) {
  Shared shared;
  const std::string key = shared.server.folder.path("hangman-lobby/ssh_host_ed25519_key");
  EXPECT_EQ(std::filesystem::status(key).permissions(),
            std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
  const std::string listed =
      run({installed("ssh-keygen", "openssh-client"), "-l", "-f", key}).output;
  const std::string fingerprint = listed.substr(listed.find("SHA256:"), 50);
  shared.gateway.process.await_output(
      fmt::format("  ssh -p {} NAME@127.0.0.1\n", shared.gateway.port));
  shared.gateway.process.await_output(fingerprint);
  RunningGateway{shared.server.folder, {}}.process.await_output(fingerprint);

  VirtualTerminal ada{shared.ssh("Ada")};
  ada.await("Play alone");
  shared.gateway.process.child().signal(SIGINT);
  EXPECT_EQ(ada.finish(), 1);
  ada.await("The host has stopped sharing.");
  EXPECT_TRUE(ada.is_as_found());
  EXPECT_EQ(shared.gateway.process.finish(), 0);

  shared.server.folder.write("hangman-lobby/ssh_host_ed25519_key", "damaged");
  EXPECT_THAT(
      run({"env", "XDG_STATE_HOME=" + shared.server.folder.path(), program("lobby-ssh"), "0"})
          .errors,
      HasSubstr("cannot be read as a private key"));
}

}  // namespace
}  // namespace test
