#include <gmock/gmock.h>

#include "config/reader/load.hpp"
#include "lobby/text/text.hpp"
#include "tests/support/error_of.hpp"
#include "tests/support/scratch.hpp"

namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

config::Settings load(const std::string& file) {
  config::Overrides overrides;
  overrides.config_file = file;
  return config::load_settings(overrides);
}

TEST(Settings, EveryKeyIsRead) {
  const auto settings = config::parse_settings(
      "\uFEFF// a comment\r"
      R"({"host": "::1", /* another */
          "limits": {"max_clients": 9, "max_clients_per_address": 2, "max_room_size": 4,
                     "start_timeout_s": 0.25,
                     "partner_timeout_s": 0, "turn_timeout_s": 1e-30},
          "hangman": {"port": 0, "max_misses": 25, "min_word_length": 1, "max_word_length": 64,
                      "reveal_word": false, "chat": false, "player_words": false,
                      "word_lists": {"Pets": "w/p.txt", "b": "/b", "c": ["x"], "d": {"y": "z"}},
                      "compatibility": {"packet_gap_ms": 5, "final_board": false, "greeting": "Hi"}}})",
      "/etc/c.json");
  EXPECT_EQ(settings.host, "::1");
  EXPECT_EQ(settings.limits.max_clients, 9);
  EXPECT_EQ(settings.limits.max_clients_per_address, 2);
  EXPECT_EQ(settings.limits.start_timeout, 250ms);
  EXPECT_EQ(settings.limits.partner_timeout, 0s);
  EXPECT_EQ(settings.limits.turn_timeout, 1ns);
  EXPECT_EQ(settings.hangman_port, 0);
  EXPECT_EQ(settings.hangman.max_misses, 25);
  EXPECT_EQ(settings.hangman.word_lengths.min, 1);
  EXPECT_EQ(settings.hangman.word_lengths.max, 64);
  EXPECT_FALSE(settings.hangman.reveal_word || settings.hangman.chat ||
               settings.hangman.player_words);
  EXPECT_EQ(settings.limits.max_room_size, 4);
  EXPECT_EQ(std::get<std::string>(settings.word_lists.at("pets")), "/etc/w/p.txt");
  EXPECT_EQ(std::get<std::string>(settings.word_lists.at("b")), "/b");
  EXPECT_THAT(std::get<1>(settings.word_lists.at("c")), ElementsAre(hangman::Word{"x"}));
  EXPECT_THAT(std::get<1>(settings.word_lists.at("d")), ElementsAre(hangman::Word{"y", "z"}));
  EXPECT_EQ(settings.compatibility.packet_gap, 5ms);
  EXPECT_FALSE(settings.compatibility.final_board);
  EXPECT_EQ(settings.compatibility.greeting, "Hi");
}

TEST(Settings, ABadFileNamesTheKeyOrLineAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({"limits": {"max_client": 3}})",
       "limits.max_client: unknown key; the keys here are max_clients, "},
      {R"({"max_clients": 3})",
       R"(max_clients: this key belongs in the section "limits", as in {"limits": {"max_clients": ...}})"},
      {R"({"port": 3})",
       R"(port: this key belongs in the section "hangman", as in {"hangman": {"port": ...}}, or in the section "numlock")"},
      {R"({"limits": {"greeting": ""}})",
       R"(limits.greeting: this key belongs in the section "hangman.compatibility", as in {"hangman": {"compatibility": {"greeting": ...}}})"},
      {R"({"hangman": {"host": "::"}})", "hangman.host: this key belongs at the top level"},
      {R"({"pets": [], "hangman": {"word_lists": {"pets": ["cat"]}}})", "pets: unknown key"},
      {R"({"hangman": {"port": 1, "port": 2}})", "hangman.port: the key is repeated"},
      {R"({"hangman": {"port": 65536}})",
       "hangman.port: must be a whole number from 0 to 65535, not 65536"},
      {R"({"hangman": {"port": "80"}})", "hangman.port: must be a whole number"},
      {R"({"limits": {"max_clients": -1}})",
       "limits.max_clients: must be a whole number from 1 to"},
      {R"({"limits": {"turn_timeout_s": -1}})",
       "limits.turn_timeout_s: must be a number from 0 to"},
      {R"({"limits": null})", "limits: must be an object"},
      {R"({"hangman": {"max_misses": 3.14}})",
       "hangman.max_misses: must be a whole number from 1 to 25, not 3.14"},
      {R"({"hangman": {"reveal_word": 1}})", "hangman.reveal_word: must be true or false"},
      {R"({"hangman": {"min_word_length": 9}})",
       "hangman.min_word_length: must be at most max_word_length"},
      {R"({"hangman": {"word_lists": {"a b": []}}})",
       "hangman.word_lists.a b: a list's name is 1 to 24"},
      {R"({"hangman": {"word_lists": {"a": [1]}}})",
       "hangman.word_lists.a: must be an array of words"},
      {R"({"hangman": {"word_lists": {"a": {"cat": 1}}}})",
       "hangman.word_lists.a.cat: must be text"},
      {R"({"hangman": {"word_lists": {"a": [], "A": []}}})",
       "hangman.word_lists.a: the name is repeated"},
      {R"({"hangman": {"compatibility": {"greeting": ")" + std::string(256, 'x') + "\"}}}",
       "hangman.compatibility.greeting: must be at most 255 bytes"},
      {R"({"numlock": {"dialect": "c"}})", R"(numlock.dialect: must be "report" or "java")"},
      {R"({"numlock": {"scores_file": ""}})", "numlock.scores_file: must be the path of a file"},
      {R"({"host": "my pc"})", "host: must be an IPv4 or IPv6 address"},
      {"{\r\n\"host\": \"::\",\r\n}", "line 3: not valid JSON: remove the comma"},
      {"{\r\r“host”: 1}", "line 3: not valid JSON: text goes in straight double quotes"},
      {R"({"host": "C:\words"})", "line 1: not valid JSON: write / or"},
      {"{\"host\":\n1e999}", "line 2: not valid JSON: number overflow"},
      {"{} {}", "line 1: not valid JSON"},
      {"", "line 1: not valid JSON: the file is empty"},
      {"[]", "the settings go in one object"},
      {"{\"a\":" + std::string(100000, '['), "a: nested more than 16 levels"}};
  for (const auto& each : cases) {
    EXPECT_THAT(test::error_of([&] { config::parse_settings(each.first, "c.json"); }),
                StartsWith("c.json: " + each.second));
  }
}

TEST(Settings, TheFileHasASizeLimit) {
  const test::Scratch folder;
  const std::string path = folder.write("c.json", "{}" + std::string(1 << 20, ' '));
  EXPECT_THAT(test::error_of([&] { load(path); }), HasSubstr("limit of 1 MiB"));
}

TEST(Settings, FlagsBeatTheFileWhichBeatsTheDefaults) {
  const test::Scratch folder;
  config::Overrides overrides;
  overrides.config_file = folder.write("c.json", R"({"host": "::1", "limits": {"max_clients": 5},
      "hangman": {"word_lists": {"default": "missing.txt", "pets": [" Cat", "cat", "x"]}}})");
  overrides.max_clients = 7;
  overrides.words_file = folder.write("w.txt", "emu\nyak");
  const auto loaded = config::load_settings(overrides);
  EXPECT_EQ(loaded.limits.max_clients, 7);
  EXPECT_EQ(loaded.host, "::1");
  EXPECT_EQ(loaded.hangman_port, 8080);
  EXPECT_EQ(loaded.hangman.lists.at(0).words[1].spelling, "yak");
  EXPECT_EQ(loaded.hangman.lists.at(1).words.size(), 1);
  EXPECT_THAT(loaded.warnings, ElementsAre(HasSubstr("word_lists.pets: skipped 1 shorter")));
}

TEST(Settings, NumLockIsOnOnlyWhenAskedFor) {
  const test::Scratch folder;
  config::Overrides overrides;
  EXPECT_FALSE(config::load_settings(overrides).numlock);
  overrides.numlock_port = 9;
  EXPECT_EQ(config::load_settings(overrides).numlock.value().port, 9);

  overrides = {};
  overrides.config_file =
      folder.write("c.json", R"({"numlock": {"dialect": "java", "scores_file": "s"}})");
  const auto numlock = config::load_settings(overrides).numlock.value();
  EXPECT_EQ(numlock.dialect, numlock::Dialect::java);
  EXPECT_EQ(numlock.scores_file, folder.path("s"));
  overrides.hangman_port = 7331;
  EXPECT_THAT(test::error_of([&] { config::load_settings(overrides); }), HasSubstr("both 7331"));
  overrides.no_numlock = true;
  EXPECT_FALSE(config::load_settings(overrides).numlock);
}

TEST(Settings, WarnsOfAnUnusualNumberOfMisses) {
  const test::Scratch folder;
  EXPECT_THAT(load(folder.write("c.json", R"({"hangman": {"max_misses": 8}})")).warnings,
              ElementsAre(HasSubstr("clients assume 6")));
}

TEST(Settings, SaysHowAFileWasReadAndWhatPlainClientsWillMiss) {
  const test::Scratch folder;
  config::Overrides overrides;
  overrides.config_file = SOURCE_FOLDER "/config/server.json";
  overrides.words_file = folder.write("w.csv", "cat,It purrs\nyo-yo,A toy\ncafé,A shop");
  const auto loaded = config::load_settings(overrides);
  EXPECT_THAT(loaded.notes, ElementsAre(HasSubstr("w.csv: 3 words from column 1")));
  EXPECT_THAT(loaded.warnings, ElementsAre(HasSubstr("will not get 2 of the 3 entries")));
}

TEST(Settings, TheShippedFilesLoadWithoutAWarning) {
  const auto standard = load(SOURCE_FOLDER "/config/server.json");
  EXPECT_THAT(standard.warnings, IsEmpty());
  EXPECT_THAT(standard.notes, IsEmpty());
  EXPECT_EQ(standard.limits.max_clients, 3);
  EXPECT_EQ(standard.hangman.lists.front().words.size(), 15);
  for (std::size_t i = 1; i < standard.hangman.lists.size(); ++i) {
    EXPECT_GE(standard.hangman.lists[i].words.size(), 60);
  }
  for (const char* name : {"everyday", "animals", "food", "geography", "science"}) {
    for (const hangman::Word& word : hangman::find_list(standard.hangman, name)->words) {
      EXPECT_THAT(text::lower(word.clue), AllOf(Not(IsEmpty()), Not(HasSubstr(word.spelling))))
          << word.spelling;
    }
  }
  const auto classroom = load(SOURCE_FOLDER "/config/classroom.json");
  EXPECT_THAT(classroom.warnings, IsEmpty());
  EXPECT_THAT(classroom.notes, IsEmpty());
  EXPECT_EQ(classroom.limits.max_clients, 40);
  EXPECT_GE(classroom.hangman.lists.front().words.size(), 500);
}

}  // namespace
