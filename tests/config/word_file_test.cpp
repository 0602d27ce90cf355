#include "config/reader/word_file.hpp"

#include <gmock/gmock.h>

#include <set>

#include "config/reader/built_in_words.hpp"
#include "tests/support/error_of.hpp"

namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;

config::Words parse(std::string_view bytes) {
  return config::parse_word_file(std::string{bytes}, "w.txt", {});
}

/// Each as "word=clue", with lengths up to 24 allowed.
std::string entries_in(const std::string& bytes) {
  std::string entries;
  for (const hangman::Word& word : config::parse_word_file(bytes, "w.txt", {3, 24}).list) {
    entries +=
        (entries.empty() ? "" : "/") + word.spelling + (word.clue.empty() ? "" : "=" + word.clue);
  }
  return entries;
}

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
  for (const std::string& saved : {"cat\ndog\nemu\n"s,
                                   "cat\r\ndog\r\nemu"s,
                                   "cat\rdog\remu\r"s,
                                   "\uFEFFcat\ndog\nemu\n\x1A"s,
                                   utf16("cat\r\ndog\r\nemu\r\n", false),
                                   utf16("cat\ndog\nemu", true),
                                   "CAT\nDog\nemU\ncat\nDOG"s,
                                   "# pets\n\n  cat \n\tdog\u00A0\n\n emu # a bird\n"s,
                                   "\"cat\",,\n\" dog \";;\n,,\n\"\"\nemu\t\t\n"s,
                                   "sep=;\n\"# pets, mostly\";\ncat;\ndog;\n;emu\n"s,
                                   "cat,dog,emu"s,
                                   "# pets\ncat; dog; emu;\n\n"s,
                                   "cat\tdog\temu\r\n"s,
                                   "cat dog  emu\n"s,
                                   "cat,dog,emu,,\n"s,
                                   R"("cat","dog","emu")"s,
                                   "cat,dog;emu # pets\n"s,
                                   "cat,;\n;,dog\nemu,# a bird\n"s,
                                   "Word\ncat\ndog\nemu"s,
                                   "1. cat\n2) dog\n3.emu"s,
                                   "1,cat\n2,dog\n3.\temu"s,
                                   "- cat\n\u2022 dog\n* emu"s,
                                   "cat,912\ndog,4.5\nemu,3"s,
                                   R"(["cat", "dog", "emu"])"s,
                                   "[\n  \"cat\", \"dog\",\n  \"emu\"\n]\n"s,
                                   "Rank,Term,Part of speech\n1,cat,noun\n2,dog,noun\n3,emu,"s}) {
    EXPECT_THAT(words_in(saved), ElementsAre("cat", "dog", "emu")) << saved;
    EXPECT_EQ(parse(saved).warning, "") << saved;
  }
}

TEST(WordFile, CluesComeFromAHeaderOrFromAColumnOfSentences) {
  for (const char* saved :
       {"word,clue\ncat,It purrs\ndog,\"Barks, loudly\"\n",
        "TERM\tNo\tHint\ncat\t1\tIt purrs\ndog\t2\tBarks, loudly",
        "Pets;;\r\n\r\nId;Meaning;Word\r\n1;It purrs;Cat\r\n2;Barks, loudly;Dog\r\n",
        "Definition|Word\nIt purrs|cat\nBarks, loudly|dog",
        "#separator:tab\ncat\tIt purrs\ndog\tBarks, loudly\n",
        "cat,It purrs\ndog,Barks, loudly\ncat,It purrs\n",
        "1,cat,noun,It purrs\n2,dog,noun,\"Barks, loudly\"\n",
        "Our pets\ncat;\"It\npurrs\"\ndog;Barks,\x07 loudly\n",
        "word,clue\ncat,\ndog,Barks, loudly\nCat,It purrs\n"}) {
    EXPECT_EQ(entries_in(saved), "cat=It purrs/dog=Barks, loudly") << saved;
  }
  EXPECT_EQ(entries_in("word,clue\ncat,\"The \"\"best\"\" #1 pet\"\n"), "cat=The \"best\" #1 pet");
  EXPECT_EQ(entries_in("cat,It purrs a lot\n"), "cat=It purrs a lot");
}

TEST(WordFile, AWordIsNeverLostForLookingLikeAHeading) {
  EXPECT_EQ(entries_in("apple\nword\nzebra"), "apple/word/zebra");
  EXPECT_EQ(entries_in("word clue term"), "word/clue/term");
  EXPECT_EQ(entries_in("answer\nclue\nterm"), "answer/clue/term");
  EXPECT_EQ(entries_in("term,Part of a school year\nword,A unit"),
            "term=Part of a school year/word=A unit");
  EXPECT_EQ(entries_in("ice cream\nhot dog\ntea"), "ice cream/hot dog/tea");
  EXPECT_EQ(entries_in("word\nice cream\ntea"), "ice cream/tea");
  EXPECT_EQ(entries_in("cat\ndog,It barks\nemu,It runs"), "cat/dog=It barks/emu=It runs");
}

TEST(WordFile, AHeaderWithNothingBelowItIsPlayedAsBeforeButNotSilently) {
  EXPECT_THAT(parse("word,clue\n").warning, HasSubstr("looks like a header"));
  EXPECT_THAT(parse("Word\n").warning, HasSubstr("looks like a header"));
}

TEST(WordFile, ATitleIsReportedAndNotPlayed) {
  for (const char* saved : {"our pets\ncat\ndog", "Week 1\nOur pets\ncat\ndog",
                            "Pets\n1. cat\n2. dog", "Pets\nWord\ncat\ndog"}) {
    EXPECT_EQ(entries_in(saved), "cat/dog") << saved;
    EXPECT_THAT(parse(saved).warning, HasSubstr("skipped 1 as a title")) << saved;
  }
  EXPECT_EQ(entries_in("Our pets\ncat\nguinea pig"), "cat/guinea pig");
}

TEST(WordFile, PhrasesAndAccentsHaveOneSpellingAndLengthCountsLetters) {
  EXPECT_THAT(words_in("CAFÉ\ncafe\u0301\nIce\u00A0 Cream\nyo\u2011yo\nStraße\nñandú-es"),
              ElementsAre("café", "ice cream", "yo-yo", "straße", "ñandú-es"));
}

TEST(WordFile, WhatCannotBePlayedIsSkippedAndQuoted) {
  const std::string file = "dog\n7\ndog/s\nabc#\n-ing\nкот\nox\ncrocodile\ncat,feline\ncaf\xE9\n";
  EXPECT_THAT(words_in(file), ElementsAre("dog"));
  EXPECT_EQ(parse(file).warning,
            "w.txt: only 1 of 10 entries was kept: "
            "skipped 4 with something other than letters, spaces and hyphens (line 2, 3, 4, ...: "
            "such as \"dog/s\"), "
            "since a line should hold a word or a phrase, and may go on with a comma and a clue; "
            "skipped 1 with no letter from a to z to guess (line 6: \"кот\"); "
            "skipped 1 shorter than hangman.min_word_length = 3 (line 7: \"ox\"), which "
            "--min-word-length lowers; "
            "skipped 1 longer than hangman.max_word_length = 8 (line 8: \"crocodile\"), which "
            "--max-word-length raises; "
            "skipped 1 whose text is not UTF-8 (line 10: \"caf?\"), so save the file as UTF-8; "
            "skipped 1 whose second column could be words or clues (line 9: \"cat,feline\"), "
            "so add the header word,clue or keep one word a line");
}

TEST(WordFile, ABadClueIsReportedAndItsWordKept) {
  const config::Words words = parse("word,clue\ncat,caf\xE9\ndog," + std::string(300, 'x'));
  EXPECT_THAT(words.list, ElementsAre(hangman::Word{"cat"},
                                      hangman::Word{"dog", std::string(197, 'x') + "..."}));
  EXPECT_THAT(words.warning,
              AllOf(HasSubstr("clues as not UTF-8 (line 2"), HasSubstr("to 200 bytes (line 3")));
}

TEST(WordFile, OnASingleLineSpacesSplitOnlyWhereNothingElseDoes) {
  EXPECT_THAT(words_in("ice cream, tea"), ElementsAre("ice cream", "tea"));
  EXPECT_THAT(words_in("\"ice cream\" tea jam"), ElementsAre("ice cream", "tea", "jam"));
}

TEST(WordFile, AStrayQuoteSwallowsNothing) {
  const std::string file = "\"ice\ncream\nsoda\",\ntea\n\"stray\njam\n\"pie\"\n";
  EXPECT_THAT(words_in(file), ElementsAre("tea", "jam", "pie"));
  EXPECT_THAT(parse(file).warning, HasSubstr("(line 1, 5:"));
}

TEST(WordFile, HalfASurrogatePairSpoilsOnlyItsLine) {
  EXPECT_THAT(words_in(utf16("cat\nx", false) + "\0\xD8"s + utf16("y\ndog", false).substr(2)),
              ElementsAre("cat", "dog"));
}

TEST(WordFile, ABadFileSaysWhy) {
  const auto error = [](const std::string& bytes) { return test::error_of([&] { parse(bytes); }); };
  EXPECT_EQ(error("# nothing\n"), "w.txt: no playable word: the list is empty");
  EXPECT_THAT(error("fig,lantern\nowl,blanket\n"), HasSubstr("add the header word,clue"));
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
