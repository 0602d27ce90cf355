#pragma once

#include <numeric>

#include "client/numlock/dialogue.hpp"
#include "lobby/numlock/host/game.hpp"
#include "tests/support/lobby_fixture.hpp"
#include "tests/support/numlock_text.hpp"

namespace test {

class NumLockLobby : public TestLobby {
 public:
  explicit NumLockLobby(std::uint64_t seed = 1, numlock::Dialect dialect = numlock::Dialect::report)
      : TestLobby{{}, seed}, game{lobby, {dialect, 2000}, {}, [this](const std::string& content) {
                                    disk = disk_error ? disk : content;
                                    return disk_error;
                                  }} {}

  /// Connects and says hello, with what was heard so far thrown away.
  Id join(const std::string& name = "Ada") {
    const Id id = connect(game);
    receive(id, numlock_hello(name));
    heard(id);
    return id;
  }

  std::string heard(Id id) {
    const Lines packets = take_sent(id);
    return std::accumulate(packets.begin(), packets.end(), std::string{});
  }

  std::string disk;
  std::optional<std::string> disk_error;
  numlock::Game game;
};

/// The client's model, joined to a NumLockLobby.
class ModelPlayer {
 public:
  ModelPlayer(NumLockLobby& lobby, const numlock::NewGame& request, const std::string& name = "Ada")
      : id{lobby.connect(lobby.game)}, dialogue{name, std::nullopt}, lobby_{lobby} {
    exchange();
    dialogue.new_game(request);
    exchange();
  }

  /// Passes on whatever either side has to say.
  void exchange() {
    for (int round = 0; round < 2; ++round) {
      lobby_.receive(id, dialogue.take_output());
      last_heard += lobby_.heard(id);
      dialogue.receive(
          std::string_view{last_heard}.substr(std::exchange(passed_on_, last_heard.size())));
    }
  }

  void move() {
    last_heard.clear();
    passed_on_ = 0;
    dialogue.pick(numlock::search(position(), 2000).move.x);
    exchange();
  }

  const numlock::Position& position() const { return dialogue.game()->position.value(); }

  Id id;
  numlock::Dialogue dialogue;
  std::string last_heard;  // since the last move

 private:
  NumLockLobby& lobby_;
  std::size_t passed_on_ = 0;
};

}  // namespace test
