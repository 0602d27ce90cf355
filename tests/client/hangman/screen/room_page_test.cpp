#include "client/hangman/screen/room_page.hpp"

#include <gmock/gmock.h>

#include "tests/client/hangman/screen/canvas_text.hpp"

namespace hangman {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using namespace std::chrono_literals;

/// The page of the second of two Adas, on a connection that the test feeds by hand.
class RoomPageTest : public testing::Test {
 protected:
  struct IdleConnection final : client::Connection {
    bool has_opened() const override { return true; }
    void flush() override {}
  };

  RoomPageTest() { open(/*expects_company=*/false); }

  void open(bool expects_company) {
    const Start start{
        .two_players = true, .extended = true, .room = "tiger", .name = "Ada", .stay = true};
    page.emplace(options, start, expects_company, connect, [] {});
    dialogue->take_output();
    room.heard = 0;
    dialogue->receive(encode_message(cue::hello));
  }

  void hear(std::string_view message) {
    dialogue->receive(encode_message(message));
    news();
  }

  /// Loses the link, and waits for the next attempt, which has no answer yet.
  void drop() {
    dialogue->server_closed();
    std::function{news}();
    on_connect = client::stop_event_loop;
    client::run_event_loop();
    dialogue->take_output();  // its start
  }

  void come_back(const std::string& pattern) {
    room.heard = 0;
    dialogue->receive(encode_message(cue::hello) + encode_message(cue::key_found_seat));
    serve(pattern);
  }

  /// All that the pages show, from this one on, as `key` turns them.
  std::string leaf_through(std::string_view key, int rows, int columns) {
    std::string all = shown(rows, columns);
    for (int turns = 0; turns < 20; ++turns) {
      type(key);
      all += shown(rows, columns);
    }
    return all;
  }

  void serve(const std::string& pattern = "", const std::string& misses = "") {
    if (!pattern.empty()) {
      dialogue->receive(encode(Board{pattern, misses}));
    }
    for (const std::string& message : describe(room)) {
      dialogue->receive(encode_message(message));
    }
    news();
  }

  void end_the_word(Outcome outcome, const std::string& pattern) {
    room.phase = RoomState::Phase::resting;
    room.turn = 0;
    room.outcome = outcome;
    room.revealed_word = outcome == Outcome::lost ? "dog" : "";
    room.members.at(1).role = Role::undecided;
    room.round->words.push_back({outcome, 2, "dog"});
    serve(pattern);
  }

  /// Returns the messages that the keys sent.
  std::vector<std::string> type(std::string_view keys) {
    for (const client::Key& key : client::KeyReader{}.feed(keys)) {
      page->press(std::vector{key});
    }
    std::vector<std::string> sent;
    MessageReader reader;
    for (const char byte : dialogue->take_output()) {
      if (reader.push(byte)) {
        sent.push_back(reader.take());
        ++room.heard;
      }
    }
    return sent;
  }

  std::string shown(int rows = 24, int columns = 80) {
    client::Canvas canvas{rows, columns};
    page->draw(canvas);
    return text_of(canvas);
  }

  Options options;
  RoomState room = [] {
    RoomState state;
    state.phase = RoomState::Phase::playing;
    state.members = {{1, Role::guessing, "Ada"}, {2, Role::guessing, "Ada#2"}};
    state.you = state.turn = 2;
    state.has_more_words = true;
    state.list = "food";
    state.round = Round{};
    state.lists = {{"mix", 420}, {"food", 104}, {"mine", 1}};
    return state;
  }();
  client::Dialogue* dialogue = nullptr;
  client::Connection::OnChange news;
  std::function<void()> on_connect = [] {};
  client::ConnectionFactory connect = [this](client::Dialogue& opened,
                                             client::Connection::OnChange told) {
    dialogue = &opened;
    news = std::move(told);
    on_connect();
    return std::make_unique<IdleConnection>();
  };
  std::optional<RoomPage> page;
};

TEST_F(RoomPageTest, TheWordIsCentredInTilesAndTheNewestFindHasItsOwnFrame) {
  serve("_o_");
  serve("do_");
  EXPECT_THAT(shown(), HasSubstr("Word 1 of 10\n"));
  EXPECT_THAT(shown(), HasSubstr(R"(
                          ╔═══════╗╭───────╮╭───────╮
                          ║ █▀▀▀▄ ║│ ▄▀▀▀▄ ││       │
                          ║ █   █ ║│ █   █ ││   _   │
                          ║ ▀▀▀▀  ║│  ▀▀▀  ││       │
                          ╚═══════╝╰───────╯╰───────╯
                                     d o _
)"));
}

TEST_F(RoomPageTest, APhraseBreaksAtItsSpacesAndIsWholeInAnyWindowThatCanHoldIt) {
  serve("the _____________");
  EXPECT_THAT(shown(), HasSubstr(" │ t ││ h ││ e │\n"));
  for (int rows = 1; rows <= 40; rows += 3) {
    for (int columns = 1; columns <= 150; columns += 7) {
      const auto blanks = std::ranges::count(shown(rows, columns), '_');
      const bool is_whole = blanks == 13 || blanks == 26;  // large tiles have it spelled out too
      EXPECT_TRUE(is_whole || rows < 10 || columns < 20) << shown(rows, columns);
    }
  }
}

TEST_F(RoomPageTest, AWinAndALossDifferWithoutColour) {
  end_the_word(Outcome::won, "dog");
  EXPECT_THAT(shown(), AllOf(HasSubstr("\\O/"), Not(HasSubstr("┄"))));
  end_the_word(Outcome::lost, "_o_");
  EXPECT_THAT(shown(), AllOf(Not(HasSubstr("\\O/")), HasSubstr("┄"), HasSubstr("d o g")));
}

TEST_F(RoomPageTest, TheTenthWordBringsTheSummary) {
  room.round = Round{.words = {9, {Outcome::won, 0, "cat"}}, .players = {{"Ada", 20, 9, 0}}};
  end_the_word(Outcome::lost, "_o_");
  for (const std::string& picture : {shown(), shown(36, 144), shown(16, 40)}) {
    EXPECT_THAT(picture, AllOf(HasSubstr("Found 9 of 10 words"),
                               HasSubstr("5. cat (found, no misses)"), HasSubstr("10. dog (lost)"),
                               HasSubstr("Ada: 20 letters found, 9 words solved")));
  }
}

TEST_F(RoomPageTest, AKeyActsExactlyWhenTheBarOffersIt) {
  serve("___");
  EXPECT_THAT(shown(), AllOf(HasSubstr("2 hint"), Not(HasSubstr("5 skip"))));
  EXPECT_THAT(type("25"), ElementsAre("hint"));
  EXPECT_THAT(shown(), HasSubstr("once it has lasted 30 s"));
  room.has_clue = false;
  room.turn = 1;
  room.skip_clock = 0s;
  serve();
  EXPECT_THAT(shown(),
              AllOf(Not(HasSubstr("2 hint")), HasSubstr("5 skip"), HasSubstr("Is Ada away?")));
  EXPECT_THAT(type("52"), ElementsAre("skip"));
  EXPECT_THAT(shown(), HasSubstr("There is no clue to show"));
  room.skip_clock = 20s;
  serve();
  EXPECT_THAT(type("5"), IsEmpty());
}

TEST_F(RoomPageTest, AListIsPickedFromTheirNamesAndSizes) {
  serve("___");
  EXPECT_THAT(type("4"), IsEmpty());
  EXPECT_THAT(shown(),
              testing::ContainsRegex("mix +420 words\n +> food +104 words\n +mine +1 word\n"));
  EXPECT_THAT(type("\x1B[B\x1B[B\r"), ElementsAre("list mix"));
  type("4\x1B[B");
  room.lists.resize(1);
  serve();
  EXPECT_THAT(type("\r"), IsEmpty());
}

TEST_F(RoomPageTest, TheRoomIsToldOfTypingAndARefusedWordComesBackForMending) {
  end_the_word(Outcome::won, "dog");
  EXPECT_THAT(type("/Word "), ElementsAre("typing on"));
  EXPECT_THAT(type("zebra7\r"), ElementsAre("word zebra7", "typing off"));
  EXPECT_THAT(type("3\x7F\r"), ElementsAre("typing on", "word zebra", "typing off"));
  room.members.at(0).is_typing = true;
  serve();
  EXPECT_THAT(shown(), HasSubstr("Ada is typing a word for you"));
}

TEST_F(RoomPageTest, AMistypedCommandIsChatOnlyWhenAskedTwice) {
  serve("___");
  for (const char* line :
       {"/wrod zebra\r", "/ word zebra\r", "/\\word zebra\r", "///word zebra\r"}) {
    EXPECT_THAT(type(line), IsEmpty()) << line;
    EXPECT_THAT(shown(), HasSubstr("That looks like /word"));
    type("\x15\r");
  }
  EXPECT_THAT(type("/work harder\r\r"), ElementsAre("say work harder"));
}

TEST_F(RoomPageTest, OwnChatAppearsOnlyOnceTheServerHasIt) {
  serve("___");
  type("/hello\r");
  EXPECT_THAT(shown(), Not(HasSubstr("hello")));
  serve();
  EXPECT_THAT(shown(), HasSubstr("<Ada#2> hello"));
  type("/anyone there\r");
  drop();
  EXPECT_THAT(shown(), AllOf(HasSubstr("This may not have been sent: anyone there"),
                             Not(HasSubstr("<Ada#2> anyone"))));
}

TEST_F(RoomPageTest, ASentenceThatBeginsWithACommandsNameIsAskedAboutOnlyIfItCouldBeASecret) {
  serve("___");
  EXPECT_THAT(type("/list is too hard\r/solve it Bob\r/last one\r"),
              ElementsAre("say list is too hard", "typing solution", "say solve it Bob",
                          "typing off", "say last one"));
  EXPECT_THAT(type("/word games are fun\r"), IsEmpty());
  EXPECT_THAT(shown(), HasSubstr("That reads as /word"));
  page->press(std::vector{client::Key{client::Key::Kind::escape}});
  EXPECT_THAT(type("\r"), ElementsAre("say word games are fun"));
  EXPECT_THAT(type("/word ice cream\r\r"), ElementsAre("word ice cream"));
  EXPECT_THAT(type("/word owl: it hoots\r"), ElementsAre("word owl: it hoots"));
  type("//name Bob\r");
  EXPECT_THAT(shown(), HasSubstr("There is no such command"));
}

TEST_F(RoomPageTest, ASolutionThatCannotBeSentStaysForMending) {
  room.turn = 1;
  serve("_o_");
  EXPECT_THAT(type("1dog\r"), IsEmpty());
  room.turn = 2;
  serve("_o_");
  EXPECT_THAT(type("s\r"), ElementsAre("typing solution"));
  EXPECT_THAT(shown(), AllOf(HasSubstr("is too long"), HasSubstr("Solve: dogs")));
  EXPECT_THAT(type("\x7F\r"), ElementsAre("solve dog", "typing off"));
}

TEST_F(RoomPageTest, ALetterFromAnotherLayoutIsExplainedAndAnAccentedOneIsPlayed) {
  serve("___");
  EXPECT_THAT(type("ж"), IsEmpty());
  EXPECT_THAT(shown(), HasSubstr("Latin layout"));
  EXPECT_THAT(type("É"), ElementsAre("e"));
}

TEST_F(RoomPageTest, JoiningAnEmptyRoomOffersToTypeTheCodeAgainOrToWait) {
  room.phase = RoomState::Phase::waiting;
  open(/*expects_company=*/true);
  serve();
  EXPECT_THAT(shown(), HasSubstr("Nobody is in the room tiger."));
  type("j");
  EXPECT_EQ(page->way_out(), Action::retype_code);
  open(/*expects_company=*/true);
  serve();
  type("\r");
  EXPECT_THAT(shown(), AllOf(HasSubstr("Waiting for a partner"), HasSubstr("--room tiger")));
}

constexpr std::string_view page_up = "\x1B[5~";
constexpr std::string_view page_down = "\x1B[6~";

TEST_F(RoomPageTest, ASummaryOfEightLeavesRoomForChatAndItsPagesHideNobody) {
  room.round = Round{.words = {9, {Outcome::won, 0, "cat"}}, .best = Score{10, 10, 3}};
  for (int player = 1; player <= 8; ++player) {
    room.round->players.push_back({"Guest-" + std::to_string(player), 20, 1, 0});
  }
  end_the_word(Outcome::lost, "_o_");
  hear("<Ada> well played");
  EXPECT_THAT(shown(), AllOf(HasSubstr("Guest-8: 20"), HasSubstr("<Ada> well played"),
                             Not(HasSubstr("PageDown"))));
  EXPECT_THAT(shown(15, 60), AllOf(HasSubstr("<Ada> well played"), HasSubstr("PageDown: more")));
  const std::string all = leaf_through(page_down, 15, 60);
  for (const Contribution& player : room.round->players) {
    EXPECT_THAT(all, HasSubstr(player.name + ": 20 letters found"));
  }
}

TEST_F(RoomPageTest, PageUpReachesTheOldestChatAndAnyOtherKeyTheNewest) {
  serve("___");
  for (int line = 10; line < 40; ++line) {
    hear("<Ada> line " + std::to_string(line));
  }
  for (const auto& [rows, columns] : {std::pair{24, 80}, {15, 60}}) {
    EXPECT_THAT(shown(rows, columns), AllOf(HasSubstr("PageUp: older"), HasSubstr("line 39")));
    const std::string all = leaf_through(page_up, rows, columns);
    for (int line = 10; line < 40; ++line) {
      EXPECT_THAT(all, HasSubstr("line " + std::to_string(line)));
    }
    EXPECT_THAT(shown(rows, columns),
                AllOf(HasSubstr("PageDown: newer"), Not(HasSubstr("line 39"))));
    type("7");
  }
}

TEST_F(RoomPageTest, TheHelpHasPagesInASmallWindow) {
  serve("___");
  type("?");
  EXPECT_THAT(shown(10, 60), Not(HasSubstr("Ctrl-C")));
  EXPECT_THAT(leaf_through(page_down, 10, 60), HasSubstr("Ctrl-C"));
}

TEST_F(RoomPageTest, PlayersWhoDoNotFitAreCounted) {
  room.members.resize(12, {3, Role::watching, "Bartholomew"});
  serve("___");
  EXPECT_THAT(shown(), HasSubstr("(watching) and 7"));
}

TEST_F(RoomPageTest, NoNameHidesItsPlayerFromTheLog) {
  serve("___");
  for (const std::string name : {"Won", "You", "This", "Clue", "Correct"}) {
    hear("* " + name + " has joined");
    EXPECT_THAT(shown(), HasSubstr(name + " has joined"));
  }
  hear("* Won 1, lost 0");
  EXPECT_THAT(shown(), Not(HasSubstr("lost 0")));
}

TEST_F(RoomPageTest, TheDotsTellAWordFoundWithoutItsClueAndCountAShortRound) {
  room.round = Round{.words = {{Outcome::won, 0, "cat", true},
                               {Outcome::won, 0, "emu"},
                               {Outcome::lost, 6, "yak"}},
                     .length = 5,
                     .best = Score{5, 4, 2}};
  serve("___");
  EXPECT_THAT(shown(), AllOf(HasSubstr("Word 4 of 5\n"), HasSubstr(" ★ ● x · ·\n"),
                             HasSubstr("To beat: 4 of 5 words, 2 without a clue")));
}

TEST_F(RoomPageTest, TheBuiltInWordsAreCalledThatAndAListWithNoCluesIsMarked) {
  room.lists.at(1) = {"default", 15, true, true};
  room.list = "default";
  serve("___");
  hear("* Ada chose the list default for the next word");
  EXPECT_THAT(shown(), AllOf(HasSubstr("list: built-in"), HasSubstr("chose the list built-in")));
  type("4");
  EXPECT_THAT(shown(),
              testing::ContainsRegex("mix +420 words\n +> built-in +15 words, no clues\n"));
  EXPECT_THAT(type("\r"), ElementsAre("list default"));
}

TEST_F(RoomPageTest, TheHintKeyDoesNotDenyAClueThatIsOnTheScreen) {
  room.clue = "It barks";
  serve("___");
  type("2");
  EXPECT_THAT(shown(), HasSubstr("The clue has been shown already"));
}

TEST_F(RoomPageTest, ASlowPlayerIsWarnedAndTheirTypingIsToldToTheRoom) {
  room.grace_clock = 10s;
  serve("___");
  EXPECT_THAT(shown(), HasSubstr("The others can soon skip your turn"));
  EXPECT_THAT(type("1dog\r"), ElementsAre("typing solution", "solve dog", "typing off"));
}

TEST_F(RoomPageTest, OneWhoArrivesWhileOthersDecideMayStartTheCountdown) {
  room.phase = RoomState::Phase::resting;
  room.members = {{1, Role::undecided, "Ada"}, {2, Role::ready, "Ada#2"}};
  serve();
  EXPECT_THAT(shown(), HasSubstr("Enter start in 20 s"));
  EXPECT_THAT(type("\r"), ElementsAre("ready"));
  room.room_clock = 20s;
  serve();
  EXPECT_THAT(type("\r"), IsEmpty());
}

TEST_F(RoomPageTest, ALostLinkKeepsTheBoardAndTheLineAndSendsNothing) {
  serve("_o_");
  type("/half a li");
  drop();
  EXPECT_THAT(type("ne\r"), IsEmpty());
  EXPECT_THAT(shown(), AllOf(HasSubstr("The connection is lost"), HasSubstr("_ o _"),
                             HasSubstr("Say: half a line")));
  page->press(std::vector{client::Key{client::Key::Kind::escape}});
  EXPECT_THAT(type("d"), IsEmpty());
}

TEST_F(RoomPageTest, ALineBegunInADropIsChatAfterIt) {
  serve("_o_");
  drop();
  type("/sorry my wi");
  come_back("_o_");
  EXPECT_THAT(type("fi dropped\r"), ElementsAre("say sorry my wifi dropped"));
}

TEST_F(RoomPageTest, LettersBegunInADropAreNotPlayedAfterIt) {
  serve("_o_");
  drop();
  type("sorry my wi");
  come_back("_o_");
  EXPECT_THAT(type("fi dropped\r"), IsEmpty());
  EXPECT_THAT(shown(), HasSubstr("Not played: you began that while the connection was lost."));
}

TEST_F(RoomPageTest, AWordHalfTypedBeforeADropIsFinishedDuringAndSentAfterIt) {
  end_the_word(Outcome::won, "dog");
  type("3ze");
  drop();
  type("br");
  room.members.at(1).is_typing = true;
  come_back("dog");
  EXPECT_THAT(type("a\r"), ElementsAre("word zebra", "typing off"));
}

TEST_F(RoomPageTest, ARoundThatGivesWayToAnotherIsSummedUpFirst) {
  end_the_word(Outcome::won, "dog");
  room.round = Round{.words = {3, {Outcome::lost, 6, "yak"}}};
  room.phase = RoomState::Phase::playing;
  room.turn = 2;
  serve("____");
  EXPECT_THAT(shown(), AllOf(HasSubstr("Found 1 of 1 word so far"), HasSubstr("1. dog")));
  EXPECT_THAT(type("e"), IsEmpty());
}

TEST_F(RoomPageTest, AShutdownAfterAWordLeavesItsResultAndTheSummary) {
  end_the_word(Outcome::lost, "_o_");
  hear("@end The server is shutting down.");
  EXPECT_TRUE(has_last_summary(page->game()));
  EXPECT_THAT(shown(), AllOf(HasSubstr("Found 0 of 1 word so far"), HasSubstr("1. dog (lost)"),
                             HasSubstr("shutting down")));
}

TEST_F(RoomPageTest, TheNotesOnAWordFileAreShown) {
  options.notes = {"skipped 2 entries"};
  open(/*expects_company=*/false);
  serve("___");
  EXPECT_THAT(shown(), HasSubstr("* skipped 2 entries"));
}

}  // namespace
}  // namespace hangman
