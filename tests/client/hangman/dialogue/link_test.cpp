// A Link to a real lobby, over connections that the test cuts and freezes.

#include "client/hangman/dialogue/link.hpp"

#include <gmock/gmock.h>

#include <functional>
#include <list>
#include <optional>

#include "tests/lobby/hangman/fixture.hpp"

namespace test {
namespace {

using namespace std::chrono_literals;
using hangman::LinkNews;
using testing::ElementsAre;
using testing::IsEmpty;

class LinkTest : public testing::Test {
 protected:
  enum class Network : std::uint8_t { up, cut, frozen };

  struct Wire final : client::Connection {
    Wire(LinkTest& its_test, client::Dialogue& its_dialogue, OnChange its_news)
        : test{its_test},
          dialogue{its_dialogue},
          news{std::move(its_news)},
          id{test.server->connect(test.server->game)} {
      test.wire = this;
      ++test.connections;
    }
    ~Wire() override {
      test.wire = test.wire == this ? nullptr : test.wire;
      if (test.network != Network::frozen || !has_carried) {
        test.server->disconnect(id);
      }
    }
    bool has_opened() const override { return true; }
    void flush() override {
      if (const std::string output = test.network == Network::up ? dialogue.take_output() : "";
          !output.empty()) {
        has_carried = true;
        test.server->receive(id, output);
      }
    }
    void deliver() {
      flush();
      const Lines packets = test.network == Network::up ? test.server->take_sent(id) : Lines{};
      for (const std::string& packet : packets) {
        packet == closed ? dialogue.server_closed() : dialogue.receive(packet);
      }
      if (test.network == Network::cut) {
        dialogue.server_closed();
      }
      if (test.network == Network::cut || !packets.empty()) {
        OnChange{news}();
      }
    }

    LinkTest& test;
    client::Dialogue& dialogue;
    OnChange news;
    Id id;
    bool has_carried = false;
  };

  void open(const hangman::LinkHabits& habits) {
    link.emplace(connect, habits, [this] {
      for (const hangman::Update& update : link->take_updates()) {
        if (const auto* item = std::get_if<LinkNews>(&update)) {
          news.push_back(*item);
        } else if (const auto* summary = std::get_if<hangman::RoundCutShort>(&update)) {
          cut_short = summary->round;
        } else if (const auto* said = std::get_if<hangman::Message>(&update);
                   said != nullptr && said->kind == hangman::Message::Kind::chat) {
          chat.push_back(said->text);
        } else if (said != nullptr && said->text == "You Win!") {
          ++wins_told;
        }
      }
    });
  }

  /// Ada alone, with one word found and the "o" of the next.
  void play(const hangman::LinkHabits& habits) {
    open(habits);
    link->start({.extended = true, .stay = true});
    await([this] { return game().wants_guess(); });
    game().command("solve", "dog");
    game().command("ready");
    await([this] { return game().wants_guess(); });
    game().guess("o");
    await([this] { return game().wants_guess(); });
  }

  /// Ada joins Bob, who has the first turn. Returns Bob.
  Id join_bob() {
    const Id bob = server->join("2 room=tiger name=Bob stay=1");
    open(quick);
    link->start(
        {.two_players = true, .extended = true, .room = "tiger", .name = "Ada", .stay = true});
    await([this] { return game().game_begun(); });
    return bob;
  }

  /// Runs the event loop, and carries bytes, until `is_done`.
  void await(const std::function<bool()>& is_done) {
    client::Timer limit;
    limit.start(30s, [] { throw std::runtime_error{"it never happened"}; });
    client::Timer pump;
    const std::function<void()> carry = [&] {
      if (wire != nullptr) {
        wire->deliver();
      }
      is_done() ? client::stop_event_loop() : pump.start(1ms, carry);
    };
    pump.start({}, carry);
    client::run_event_loop();
  }

  void lose_the_link(Network how) {
    network = how;
    await([this] { return game().is_cut_off() || game().ended(); });
  }

  void mend_the_link() {
    network = Network::up;
    await([this] { return !game().is_cut_off(); });
  }

  hangman::Dialogue& game() { return link->game(); }

  const hangman::LinkHabits quick{.comes_back = true, .first_pause = 1ms};
  std::optional<HangmanLobby> server{std::in_place};
  Network network = Network::up;
  Wire* wire = nullptr;
  int connections = 0;
  client::ConnectionFactory connect = [this](client::Dialogue& dialogue,
                                             client::Connection::OnChange told) {
    return std::make_unique<Wire>(*this, dialogue, std::move(told));
  };
  std::vector<LinkNews> news;
  Lines chat;
  int wins_told = 0;
  std::optional<hangman::Round> cut_short;
  std::optional<hangman::Link> link;
};

TEST_F(LinkTest, ComesBackToTheSameWordAndDoesNotSendALostGuessAgain) {
  play(quick);
  network = Network::cut;
  game().guess("x");
  lose_the_link(Network::cut);
  EXPECT_EQ(game().board(), (hangman::Board{"_o_", ""}));
  await([this] { return connections > 3; });
  mend_the_link();
  EXPECT_TRUE(game().wants_guess());
  EXPECT_EQ(game().board(), (hangman::Board{"_o_", ""}));
  EXPECT_EQ(game().room()->word_number(), 2);
  EXPECT_THAT(news, ElementsAre(LinkNews::lost, LinkNews::back));
  EXPECT_EQ(cut_short, std::nullopt);
}

TEST_F(LinkTest, TellsAWordsEndingOnceWhetherTheDropCameBeforeItOrAfter) {
  const Id bob = join_bob();
  lose_the_link(Network::cut);
  server->say(bob, "solve dog");
  mend_the_link();
  EXPECT_EQ(wins_told, 1);
  lose_the_link(Network::cut);
  mend_the_link();
  EXPECT_EQ(wins_told, 1);
}

TEST_F(LinkTest, MakesARoomAgainAsItsPlayersLastHadIt) {
  open(quick);
  link->start({.two_players = true, .extended = true, .room = "tiger", .opens_the_room = true});
  await([this] { return game().queued(); });
  game().command("level", "hard");
  game().command("close");
  await([this] { return !game().room()->is_open; });
  lose_the_link(Network::cut);
  server->pass(3min);
  mend_the_link();
  EXPECT_FALSE(game().room()->is_open);
  EXPECT_EQ(game().room()->level, hangman::Level::hard);
}

TEST_F(LinkTest, TakesSilenceForALossWhileItLooksAtTheLobby) {
  open({.comes_back = true, .silence = 20ms});
  game().look();
  await([this] { return game().overview().has_value(); });
  lose_the_link(Network::frozen);
  EXPECT_EQ(game().failure(), "the connection was lost");
}

TEST_F(LinkTest, TakesSilenceForALossAndReplacesItsOwnFrozenConnection) {
  play({.comes_back = true, .silence = 300ms, .first_pause = 1ms, .longest_attempt = 5ms});
  lose_the_link(Network::frozen);
  await([this] { return connections > 3; });
  mend_the_link();
  EXPECT_EQ(game().board(), (hangman::Board{"_o_", ""}));
  EXPECT_EQ(server->lobby.census().slots_used, 1);
}

TEST_F(LinkTest, SaysThatTheRoomIsGoneAndGivesTheRoundSoFar) {
  play(quick);
  lose_the_link(Network::cut);
  server->pass(2min);
  mend_the_link();
  EXPECT_THAT(news, ElementsAre(LinkNews::lost, LinkNews::room_is_gone));
  EXPECT_THAT(cut_short.value().words, testing::SizeIs(1));
  EXPECT_EQ(game().room()->word_number(), 1);
}

TEST_F(LinkTest, GoesOnTryingAtAFullServer) {
  play(quick);
  lose_the_link(Network::cut);
  await([this] { return wire == nullptr; });
  server->pass(11s);  // for which her slot is held
  const Id last = (server->pair(), server->join("0"));
  network = Network::up;
  await([this, before = connections] { return connections > before + 2; });
  server->disconnect(last);
  mend_the_link();
  EXPECT_THAT(news, ElementsAre(LinkNews::lost, LinkNews::back));
}

TEST_F(LinkTest, MakesNoAttemptWhileItMayNot) {
  int times_asked = 0;
  play({.comes_back = true, .first_pause = 1ms, .may_try = [&times_asked] {
          return ++times_asked > 3;
        }});
  lose_the_link(Network::cut);
  mend_the_link();
  EXPECT_EQ(times_asked, 4);
  EXPECT_EQ(connections, 2);
}

TEST_F(LinkTest, OneWhoCameForOneWordIsNotGivenAnother) {
  link.emplace(connect, quick, [] {});
  link->start({.extended = true});
  await([this] { return game().wants_guess(); });
  lose_the_link(Network::cut);
  server->pass(2min);
  mend_the_link();
  EXPECT_THAT(game().failure().value(), testing::HasSubstr("your room is gone"));
  EXPECT_EQ(server->lobby.census(), lobby::Census{});
}

TEST_F(LinkTest, IsBackInItsOwnSeatThoughANamesakeCameMeanwhile) {
  server->say(join_bob(), "solve dog");
  await([this] { return game().is_between_words(); });
  const int seat = game().room()->you;
  lose_the_link(Network::cut);
  server->join("2 room=tiger name=Ada stay=1");
  mend_the_link();
  EXPECT_THAT(news, ElementsAre(LinkNews::lost, LinkNews::back));
  EXPECT_EQ(game().room()->you, seat);
  EXPECT_EQ(game().room()->member(seat)->name, "Ada");
}

TEST_F(LinkTest, BelievesThatTheKeyFoundItsSeatThoughNoWordHadEnded) {
  const Id bob = join_bob();
  server->say(bob, "d");
  await([this] { return game().wants_guess(); });
  lose_the_link(Network::cut);
  server->pass(10s);
  mend_the_link();
  EXPECT_THAT(news, ElementsAre(LinkNews::lost, LinkNews::back));
  EXPECT_TRUE(game().wants_guess());
}

TEST_F(LinkTest, BelievesThatTheKeyIsNewThoughTheRoundIsTheSame) {
  server->say(join_bob(), "solve dog");
  await([this] { return game().is_between_words(); });
  lose_the_link(Network::cut);
  server->pass(3min);
  server->join("2 room=tiger name=Cy stay=1");  // for whom seats that nobody awaits are cleared
  mend_the_link();
  EXPECT_THAT(news, ElementsAre(LinkNews::lost, LinkNews::room_is_gone));
  EXPECT_THAT(game().room()->round.value().words, testing::SizeIs(1));
}

TEST_F(LinkTest, GetsEachLineOfChatOnceThoughSomeWentIntoADeadLink) {
  const Id bob = join_bob();
  server->say(bob, "say one");
  await([this] { return !chat.empty(); });
  server->say(bob, "say two");
  lose_the_link(Network::cut);
  server->say(bob, "say three");
  mend_the_link();
  server->say(bob, "say four");
  await([this] { return chat.back() == "<Bob> four"; });
  EXPECT_THAT(chat, ElementsAre("<Bob> one", "<Bob> two", "<Bob> three", "<Bob> four"));
}

TEST_F(LinkTest, GivesUpInTheEnd) {
  play({.comes_back = true, .first_pause = 1ms, .longest_outage = 20ms});
  network = Network::cut;
  await([this] { return game().ended(); });
  EXPECT_THAT(game().failure().value(), testing::HasSubstr("did not come back"));
}

TEST_F(LinkTest, DoesNotComeBackFromATimeout) {
  play(quick);
  server->pass(300s);
  await([this] { return game().ended(); });
  EXPECT_THAT(news, IsEmpty());
}

TEST_F(LinkTest, OneThatIsNotToComeBackEnds) {
  play({});
  lose_the_link(Network::cut);
  EXPECT_TRUE(game().ended());
}

TEST_F(LinkTest, LeavingSaysGoodbyeSoThatNoRoomIsKept) {
  play(quick);
  link->leave();
  EXPECT_EQ(server->lobby.census(), lobby::Census{});
}

TEST(Link, ATraceDoesNotShowTheKey) {
  hangman::Dialogue dialogue;
  dialogue.trace();
  dialogue.start({.extended = true, .stay = true, .key = "secret"});
  EXPECT_THAT(std::get<hangman::Aside>(dialogue.take_updates().front()).text,
              testing::AllOf(testing::HasSubstr("key=******"),
                             testing::Not(testing::HasSubstr("73 65 63"))));
}

}  // namespace
}  // namespace test
