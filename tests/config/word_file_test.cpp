#include "config/reader/word_file.hpp"

#include <gmock/gmock.h>

#include <set>

#include "config/reader/built_in_words.hpp"
#include "tests/support/error_of.hpp"

namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;

config::Words parse(std::string_view bytes) { return config::parse_word_file(bytes, "w.txt", {}); }

std::vector<std::string> words_in(std::string_view bytes) {
  const config::Words words = parse(bytes);
  std::vector<std::string> result;
  result.reserve(words.list.size());
  for (const hangman::Word& word : words.list) {
    result.push_back(word.spelling);
  }
  return result;
}

std::string utf16(std::string_view ascii, bool big_endian) {
  std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
  for (const char c : ascii) {
    bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  }
  return bytes;
}

TEST(WordFile, HoweverItWasSavedItGivesTheSameList) {
  for (const std::string& saved :
       {"cat\ndog\nemu\n"s, "cat\r\ndog\r\nemu"s, "cat\rdog\remu\r"s, "\uFEFFcat\ndog\nemu\n\x1A"s,
        utf16("cat\r\ndog\r\nemu\r\n", false), utf16("cat\ndog\nemu", true),
        "CAT\nDog\nemU\ncat\nDOG"s, "# pets\n\n  cat \n\tdog\u00A0\n\n emu # a bird\n"s,
        "\"cat\",,\n\" dog \";;\n,,\n\"\"\nemu\t\t\n"s,
        "sep=;\n\"# pets, mostly\";\ncat;\ndog;\n;emu\n"s, "cat,dog,emu"s,
        "# pets\ncat; dog; emu;\n\n"s, "cat\tdog\temu\r\n"s, "cat dog  emu\n"s, "cat,dog,emu,,\n"s,
        R"("cat","dog","emu")"s}) {
    EXPECT_THAT(words_in(saved), ElementsAre("cat", "dog", "emu")) << saved;
    EXPECT_EQ(parse(saved).warning, "") << saved;
  }
}

TEST(WordFile, WhatCannotBePlayedIsSkippedNeverAltered) {
  const std::string file =
      "café\nyo-yo\nice cream\nabc#\ndog\nox\ncrocodile\ncat,feline\ncaf\xE9\n";
  EXPECT_THAT(words_in(file), ElementsAre("dog"));
  EXPECT_EQ(parse(file).warning,
            "w.txt: skipped 5 with something other than the letters a to z (line 1, 2, 3, ...); "
            "1 with several cells in one row (line 8); "
            "1 shorter than hangman.min_word_length = 3 (line 6); "
            "1 longer than hangman.max_word_length = 8 (line 7)");
}

TEST(WordFile, OnASingleLineSpacesSplitOnlyWhereNothingElseDoes) {
  EXPECT_THAT(words_in("ice cream, tea"), ElementsAre("tea"));
  EXPECT_THAT(words_in("\"ice cream\" tea"), ElementsAre("tea"));
}

TEST(WordFile, ASpreadsheetsCellIsNeverTakenApart) {
  EXPECT_THAT(test::error_of([] { parse("ice cream,,"); }), HasSubstr("no playable word"));
  const std::string file = "\"ice\ncream\nsoda\",\ntea\n\"stray\njam\n\"pie\"\n";
  EXPECT_THAT(words_in(file), ElementsAre("tea", "jam", "pie"));
  EXPECT_THAT(parse(file).warning, HasSubstr("(line 1, 5)"));
}

TEST(WordFile, ABadFileSaysWhy) {
  const auto error = [](const std::string& bytes) { return test::error_of([&] { parse(bytes); }); };
  EXPECT_EQ(error("# nothing\n"), "w.txt: no playable word: the list is empty");
  EXPECT_THAT(error("ox\nax\n"), HasSubstr("no playable word: skipped 2 shorter than"));
  EXPECT_THAT(error(utf16("cat\ndog", false).substr(2)),
              HasSubstr("w.txt: line 1: not plain text"));
  EXPECT_THAT(error("{\\rtf1\ncat\n}"), HasSubstr("not plain text"));
  EXPECT_THAT(error(utf16("cat", false) + "x"), HasSubstr("middle of a UTF-16 character"));
}

TEST(WordFile, AnUnreadableOrEndlessFileSaysWhy) {
  const auto error = [](const char* path) {
    return test::error_of([&] { config::read_word_file(path, {}); });
  };
  EXPECT_EQ(error("/no/such"), "/no/such: cannot read: No such file or directory");
  EXPECT_EQ(error("/"), "/: cannot read: Is a directory");
  EXPECT_EQ(error("/dev/zero"), "/dev/zero: is larger than the limit of 64 MiB");
}

TEST(WordFile, TheBuiltInListKeepsToTheSpecification) {
  std::set<std::size_t> lengths;
  for (const std::string& word : words_in(config::built_in_words)) {
    lengths.insert(word.size());
  }
  EXPECT_EQ(words_in(config::built_in_words).size(), 15);
  EXPECT_THAT(lengths, ElementsAre(3, 4, 5, 6, 7, 8));
}

}  // namespace
