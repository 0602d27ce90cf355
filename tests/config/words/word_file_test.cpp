#include "config/reader/words/word_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <array>
#include <set>

#include "config/reader/words/built_in_words.hpp"
#include "lobby/random.hpp"
#include "lobby/text/text.hpp"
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
                                   "cat\nDog\nemU\nCAT\nDOG"s,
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
                                   "[\n  \"cat\", \"dog\",\n  \"emu\"\n]\n"s}) {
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
  EXPECT_EQ(entries_in("term\ncat\ndog"), "term/cat/dog");
  EXPECT_EQ(entries_in("Paris\ncat\ndog"), "paris/cat/dog");
  EXPECT_EQ(entries_in("cat\ndog\n\nice cream\ntea\njam"), "cat/dog/ice cream/tea/jam");
  EXPECT_EQ(entries_in("1) Ice cream\n2) Tea\n3) Jam"), "ice cream/tea/jam");
  EXPECT_EQ(entries_in("ice cream,9\ntea,7\njam,4"), "ice cream/tea/jam");
  EXPECT_EQ(entries_in("cat\nfront, back\ndog"), "cat/dog");
  EXPECT_EQ(entries_in("Oslo: a port\ncat\ndog"), "oslo=a port/cat/dog");
  EXPECT_EQ(entries_in("9:15,cat,It purrs\n9:40,dog,It barks"), "cat=It purrs/dog=It barks");
  EXPECT_EQ(entries_in("Hint,Some help\nDog,It barks"), "hint=Some help/dog=It barks");
  EXPECT_EQ(entries_in("word clue term"), "word/clue/term");
  EXPECT_EQ(entries_in("answer\nclue\nterm"), "answer/clue/term");
  EXPECT_EQ(entries_in("term,Part of a school year\nword,A unit"),
            "term=Part of a school year/word=A unit");
  EXPECT_EQ(entries_in("ice cream\nhot dog\ntea"), "ice cream/hot dog/tea");
  EXPECT_EQ(entries_in("word\nice cream\ntea"), "ice cream/tea");
  EXPECT_EQ(entries_in("cat\ndog,It barks\nemu,It runs"), "cat/dog=It barks/emu=It runs");
}

TEST(WordFile, ALineThatOnlyMightBeATitleIsPlayedAndQuotedWithARemedy) {
  const std::vector<std::pair<std::string, std::string>> tops_and_rests{
      {"BBC", "Oslo\nKenya\nNile"},
      {"GPS", "map\ntent\nDNA\nrope"},
      {"Pets", "cat\ndog\n\nemu"},
      {"Pets", "CAT\nDOG"},
      {"Blue Tit", "Wren\nRobin"},
      {"Pets", "1. cat\n2. dog"},
      {"pets", "\ncat\ndog"},
      {"palabra", "gato\nperro"},
      {"cat", "dog,It barks\nemu,It runs"},
      {"Friday,The day before Saturday", "dawn,When the sun rises\ndusk,When it sets"},
      {"big,large", "wet,not dry\nold,not new"},
      {"spine,back", "wet,not dry\nold,not new"},
      {"answer,a reply", "wet,not dry\nold,not new"},
      {"Beast,Sort", "CAT,PET\nDOG,PET\nEMU,WILD"}};
  for (const auto& [top, rest] : tops_and_rests) {
    const std::string file = fmt::format("{}\n{}", top, rest);
    const config::Words words = parse(file);
    EXPECT_EQ(words.list.front().spelling, text::lower(top.substr(0, top.find(','))));
    EXPECT_THAT(words.warning,
                AllOf(HasSubstr("line 1 (\"" + top + "\")"), HasSubstr("put # before it")));
    EXPECT_EQ(parse('#' + file).list, hangman::WordList(words.list.begin() + 1, words.list.end()));
    const config::Words sure = parse((text::contains(rest, ",") ? "word,clue\n" : "word\n") + file);
    EXPECT_EQ(sure.list.size(), words.list.size()) << top;
    EXPECT_EQ(sure.warning, "") << top;
  }
  EXPECT_EQ(entries_in("Our Birds\n\nBlue Tit\nWren\nRobin"), "blue tit/wren/robin");
  EXPECT_EQ(entries_in("Sky:\nMilky Way\n\nPets:\ncat\ndog"), "milky way/cat/dog");
  EXPECT_EQ(entries_in("Milky Way\nBlue Tit\ncat\ndog"), "milky way/blue tit/cat/dog");
  EXPECT_EQ(entries_in("GPS\n\nmap\n\ntent\n\nDNA\n\nrope"), "gps/map/tent/dna/rope");
  EXPECT_EQ(entries_in("GPS\nmap\ntent\n# more\nDNA\nrope"), "gps/map/tent/dna/rope");
}

TEST(WordFile, UnderAHeaderEveryRowIsAnEntryUnlessItIsALabel) {
  EXPECT_EQ(
      entries_in("word,clue\nBlue Tit,\ncat,It purrs\n\nDNA\ndog,It barks\n\nUnit 2,\nemu,Big"),
      "blue tit/cat=It purrs/dna/dog=It barks/emu=Big");
  for (const char* header : {"word,clue", "Term;Definition", "Our list\npalabra,pista"}) {
    EXPECT_THAT(test::error_of([&] { parse(header); }),
                testing::StartsWith("w.txt: no playable word"));
  }
  EXPECT_EQ(entries_in("answer,front,hint"), "answer/front/hint");
  EXPECT_EQ(parse("Word\n").reading, "w.txt: 1 word from its only line (\"Word\")");
}

TEST(WordFile, ColumnsAreNamedInOtherLanguagesToo) {
  for (const std::string header :
       {"Palavra,Dica", "MOT,DÉFINITION", "Wort,Hinweis", "parola,indizio", "woord,betekenis"}) {
    EXPECT_EQ(entries_in(header + "\ncat,pet\nemu,bird"), "cat=pet/emu=bird");
    EXPECT_THAT(parse(header + "\ncat,pet\nemu,bird").warning,
                HasSubstr("took line 1 (\"" + header));
  }
  EXPECT_EQ(entries_in("Rank,Term,Part of speech\n1,cat,noun\n2,emu,"), "cat/emu");
}

TEST(WordFile, ShorterEntriesDoNotMakeALaterColumnTheWords) {
  EXPECT_EQ(entries_in("Lesser Spotted Eagle,Bird,It soars\nGrey Seal,Mammal,It dives"),
            "lesser spotted eagle=It soars/grey seal=It dives");
  EXPECT_EQ(entries_in("emu,It runs,Bird,Tall\nyak,It grunts,Beast,Hairy"),
            "emu=It runs/yak=It grunts");
}

TEST(WordFile, TheShorterSideIsTheWordUnlessTheLongerIsInTitleCase) {
  for (const char* saved : {"opposite of hot,cold\nopposite of up,down",
                            "opposite of hot = cold\nopposite of up = down",
                            "front;back\nopposite of hot;cold\nopposite of up;down",
                            "clue,word\nopposite of hot: cold\nopposite of up: down"}) {
    EXPECT_EQ(entries_in(saved), "cold=opposite of hot/down=opposite of up") << saved;
    EXPECT_THAT(words_in(saved), ElementsAre("cold", "down")) << saved;
  }
  EXPECT_EQ(entries_in("Big, grey beast: rhino\nStriped horse: zebra\nemu"),
            "rhino=Big, grey beast/zebra=Striped horse/emu");
  EXPECT_EQ(entries_in("sea lion,mammal,It barks\nbarn owl,bird,\nred ant,insect,It bites"),
            "sea lion=It barks/barn owl/red ant=It bites");
  EXPECT_EQ(entries_in("Grey Seal,mammal\nBarn Owl,bird"), "grey seal=mammal/barn owl=bird");
  EXPECT_EQ(entries_in("The Wizard of Oz,Dorothy\nThe Cat in the Hat,Sally"),
            "the wizard of oz=Dorothy/the cat in the hat=Sally");
  EXPECT_EQ(entries_in("Capital of Peru,Lima\nCapital of Cuba,Havana"),
            "lima=Capital of Peru/havana=Capital of Cuba");
  const std::string idioms = "under the weather,ill\nspill the beans,tell";
  EXPECT_EQ(entries_in(idioms), "ill=under the weather/tell=spill the beans");
  EXPECT_EQ(parse(idioms).warning,
            "w.txt: if the words are in column 1, begin the file with the line \"word,clue\"");
  EXPECT_EQ(entries_in("word,clue\n" + idioms), "under the weather=ill/spill the beans=tell");
}

TEST(WordFile, ASingleWordIsNeverAHeading) {
  for (const char* saved : {"PETS\ncat\ndog\n\nFOOD\nfig\nyam", "PETS\ncat\ndog\nFOOD\nfig\nyam",
                            "Pets\n\n1. cat\n2. dog\n\nFood\n\n1. fig\n2. yam"}) {
    EXPECT_EQ(entries_in(saved), "pets/cat/dog/food/fig/yam") << saved;
    EXPECT_THAT(text::lower(parse(saved).warning),
                AllOf(HasSubstr("(\"pets\")"), HasSubstr("(\"food\") might be a title")));
  }
  EXPECT_EQ(entries_in("Pets\nword,clue\ncat,It purrs"), "pets/cat=It purrs");
  EXPECT_THAT(parse("Pets\nword,clue\ncat,It purrs").warning, HasSubstr("(\"Pets\") might be"));
  EXPECT_THAT(parse("Pets;\nclue;word\nIt purrs;cat").warning,
              testing::StartsWith("w.txt: took line 1 (\"Pets;\") for a title"));
}

TEST(WordFile, HalfOfAnEntryIsNeverPlayed) {
  for (const std::string line :
       {"Thor: Ragnarok", "Waste not, want not", "Ready, steady, go", "Hello there - you"}) {
    for (const std::string& saved : {"cat\n" + line + "\ndog", "word\n" + line + "\ncat\ndog"}) {
      EXPECT_EQ(entries_in(saved), "cat/dog") << saved;
      EXPECT_THAT(parse(saved).warning, HasSubstr("skipped line 2 (\"" + line)) << saved;
    }
  }
  EXPECT_THAT(parse("Thor: Ragnarok\ncat\ndog").warning, Not(HasSubstr("might be a title")));
  EXPECT_EQ(entries_in("Waste not, want not - be thrifty\nemu - a tall bird"), "emu=a tall bird");
  EXPECT_EQ(entries_in("sea lion,It barks\ncat,\ndog,"), "sea lion=It barks/cat/dog");
  EXPECT_EQ(entries_in("sea lion\tIt barks\ncat\t\ndog\t"), "sea lion=It barks/cat/dog");
}

TEST(WordFile, ARemedyNamesAColumnThatCouldHoldTheWords) {
  EXPECT_THAT(
      parse("pet|cat|It purrs\nfarm|cow|It moos\nwild|fox|It yelps\npet|dog|It barks").warning,
      HasSubstr("in column 2, begin the file with the line \"other|word|clue\""));
  EXPECT_THAT(test::error_of([] { parse("cat;4;chat\nhen;2;poule"); }),
              HasSubstr("begin the file with the line \"word;other;clue\""));
  EXPECT_THAT(parse("front,back,topic\nnot hot,cold,heat\nnot up,down,ways").warning,
              HasSubstr("put the line \"word,clue,topic\" in place of line 1"));
  EXPECT_THAT(parse("front;back;notes\nnot hot;cold;so easy\nnot up;down;too hard").warning,
              HasSubstr("put the line \"word;clue;other\" in place of line 1"));
}

TEST(WordFile, AColumnNamedTopicGivesTopicsInWhichTheirOwnWordIsMasked) {
  const config::Words words =
      parse("word,topic,clue\nsea,seas and coasts,Salty, and wide\nemu,birds,\nyak,,It grunts");
  EXPECT_THAT(words.list,
              ElementsAre(hangman::Word{"sea", "Salty, and wide", "___s and coasts"},
                          hangman::Word{"emu", "", "birds"}, hangman::Word{"yak", "It grunts"}));
  EXPECT_EQ(words.reading + words.warning, "");
  EXPECT_THAT(parse("Topic;Clue;Word\nFarm life;It moos;cow").list,
              ElementsAre(hangman::Word{"cow", "It moos", "Farm life"}));
  EXPECT_THAT(
      parse("word,topic\ncow,farm life\nfox,wild life").list,
      ElementsAre(hangman::Word{"cow", "", "farm life"}, hangman::Word{"fox", "", "wild life"}));
  EXPECT_THAT(parse("id\tword\ttopic\tnotes\n1\tcow\tfarm life\tIt moos").list,
              ElementsAre(hangman::Word{"cow", "It moos", "farm life"}));
  EXPECT_THAT(parse("word,clue,topic\ncow,It moos,farm\nfox").list,
              ElementsAre(hangman::Word{"cow", "It moos", "farm"}, hangman::Word{"fox"}));
  EXPECT_THAT(
      parse("Topic,Definition\ngravity,It pulls\nfriction,It rubs").list,
      ElementsAre(hangman::Word{"gravity", "It pulls"}, hangman::Word{"friction", "It rubs"}));
  EXPECT_EQ(parse("pet,cat,It purrs\npet,dog,It barks").list.front().topic, "");
}

TEST(WordFile, AWordWithTwoMeaningsIsNoCategory) {
  EXPECT_EQ(entries_in("seal,dives for fish\nseal,made of wax\nmole,digs a lot\nmole,a spy"),
            "seal=dives for fish/mole=digs a lot");
  EXPECT_EQ(entries_in("sea,grey seal,\nsea,blue whale,It sings\nair,barn owl,"),
            "grey seal/blue whale=It sings/barn owl");
}

TEST(WordFile, ColumnsThatLookUnlikeTheWordsAreNotMoreWords) {
  EXPECT_EQ(entries_in("yak, hairy ox, Farm, Big\nemu, tall bird, Wild, Fast"),
            "yak=hairy ox/emu=tall bird");
}

TEST(WordFile, IfTheCluesCouldBeTheWordsAWarningSaysHowToSwapThem) {
  const std::vector<std::array<std::string, 3>> files_headers_and_entries{
      {"very big,blue whale\nquite small,field mouse", "clue,word",
       "blue whale=very big/field mouse=quite small"},
      {"you never know,perhaps\nit figures,naturally", "word,clue",
       "you never know=perhaps/it figures=naturally"},
      {"pet,pond snail\npet,guinea pig\nwild,sea lion\nwild,red deer", "clue,word",
       "pond snail=pet/guinea pig=pet/sea lion=wild/red deer=wild"}};
  for (const auto& [file, header, entries] : files_headers_and_entries) {
    EXPECT_THAT(config::parse_word_file(file, "w.txt", {3, 24}).warning,
                HasSubstr("begin the file with the line \"" + header + '"'));
    EXPECT_EQ(entries_in(fmt::format("{}\n{}", header, file)), entries);
  }
  for (const char* clear : {"yak,hairy ox\nemu,tall bird", "yak - ox\nemu - bird",
                            "What grunts?,yak\nWhat runs?,emu", "pet,cat\npet,dog"}) {
    EXPECT_EQ(parse(clear).warning, "") << clear;
  }
}

TEST(WordFile, ALabelIsQuotedWithoutARemedyThatCouldNotBringItBack) {
  EXPECT_EQ(parse("Jaws\nApollo 13\nCars").warning,
            "w.txt: took line 2 (\"Apollo 13\") for a label, since an entry has only letters, "
            "spaces, hyphens and apostrophes");
  EXPECT_THAT(test::error_of([] { parse("Set 1,Set 2,Set 3\ncat,fig,oak\ndog,yam,elm"); }),
              AllOf(HasSubstr("could be words or clues"), HasSubstr("for a label")));
}

TEST(WordFile, ACellThatBeginsWithAHashDoesNotHideItsRow) {
  for (const char* saved :
       {"emu,\"#1 runner\"\nyak,It grunts", "emu,#1 runner\nyak,It grunts",
        "\"#1 runner\",emu\nIt grunts loudly,yak", "#SPILL!,emu,#1 runner\n2,yak,It grunts"}) {
    EXPECT_THAT(entries_in(saved), testing::StartsWith("emu=#1 runner/yak=It grunts")) << saved;
  }
  EXPECT_EQ(entries_in("ant,# of legs is six\nyak,It grunts,# check"),
            "ant=# of legs is six/yak=It grunts");
  EXPECT_EQ(entries_in("emu,#CALC!,yak"), "emu/yak");
  EXPECT_THAT(parse("#SPILL!,It runs\nyak,It grunts").warning, HasSubstr("(line 1: \"#SPILL!\")"));
  EXPECT_THAT(
      parse("clue,word\n#1 runner,emu\nIt grunts,yak").warning,
      HasSubstr("took line 2 (\"#1 runner,emu\") for a comment, so put its first cell in quotes"));
  EXPECT_EQ(parse("word,clue\n#emu,It runs\nyak,It grunts").warning, "");
}

TEST(WordFile, JsonIsAnArrayOfWordsOrAnObjectOfWordsAndClues) {
  EXPECT_EQ(entries_in(R"(["pi\u00f1ata", "yak"])"), "piñata/yak");
  EXPECT_EQ(entries_in(R"({"yak": "It \"grunts\"", "emu": null, "ant": ""})"),
            "yak=It \"grunts\"/emu/ant");
  EXPECT_EQ(entries_in("// ours\n"
                       R"({"yak": "\u001b[1mBig\u001b[0m"})"),
            "yak=Big");
  EXPECT_EQ(entries_in("// ours\nyak\nemu"), "yak/emu");
  EXPECT_EQ(entries_in("/* ours */\nyak\nemu"), "yak/emu");
  EXPECT_THAT(parse(R"(["yak", 7, null])").warning, HasSubstr("(entry 2, 3:"));
  for (const std::string& other :
       {R"([{"topic": "Pets", "words": ["cat", "dog"]}])"s, R"([["cat", "It purrs"]])"s,
        R"({"cat": 1})"s, "[1, 2]"s, "[{\"word\": \"cat\", \"tags\": [\n\"pet\"\n]}]"s,
        "[[\n\"cat\",\n\"It purrs\"\n]]"s, R"({"cat": "It purrs",})"s, std::string(100'000, '[')}) {
    EXPECT_THAT(
        test::error_of([&] { parse(other); }),
        AllOf(HasSubstr("an array of words"), HasSubstr("an object of words and their clues")));
  }
}

TEST(WordFile, OtherJsonThatWasPlayedStillIs) {
  for (const char* saved : {"{\n \"words\": [\n  \"cat\",\n  \"dog\"\n ]\n}", R"(["cat", "dog",])",
                            "{\"name\": \"Ours\",\n\"a\": [\n\"cat\"\n],\n\"b\": [\n\"dog\",\n]}",
                            "[pets]\ncat\ndog"}) {
    EXPECT_EQ(entries_in(saved), "cat/dog") << saved;
  }
}

TEST(WordFile, TheWordsAreFoundByWhatTheColumnsHold) {
  for (const char* saved :
       {"pet,cat,It purrs a lot\npet,dog,It barks a lot\n",
        "pet\tcat\tIt purrs a lot\n\tdog\tIt barks a lot\npet\tdog\npet\t\t",
        "C;cat;It purrs a lot\nD;dog;It barks a lot\n",
        "mot;indice\ncat;It purrs a lot\ndog;It barks a lot\n",
        "Nr,Tier,Hinweis\n1,Cat,It purrs a lot\n2,Dog,It barks a lot\n",
        "question,answer\nIt purrs a lot,cat\nIt barks a lot,dog\n",
        "cat\u00A0-\u00A0It\u00A0purrs a lot\n\x1B[1;32mdog\x1B[m - It barks a lot\n",
        "No,Word,Clue\n#N/A,cat,It purrs a lot\n# a comment,emu\n2,dog,It barks a lot\n",
        "It purrs a lot|cat\nIt barks a lot|dog\n",
        "cat - It purrs a lot\ndog \u2013 It barks a lot\n",
        "1. cat: It purrs a lot\n2. dog:It barks a lot\n",
        "\"cat,It purrs a lot\"\n\"dog,It barks a lot\"\n"}) {
    EXPECT_EQ(entries_in(saved), "cat=It purrs a lot/dog=It barks a lot") << saved;
  }
  EXPECT_EQ(entries_in("pet,guinea pig\npet,stick insect\npet,pond snail"),
            "guinea pig/stick insect/pond snail");
  EXPECT_EQ(entries_in("yo-yo - toy, on a string\ngato - cat"), "yo-yo=toy, on a string/gato=cat");
  EXPECT_EQ(entries_in("It is big, and grunts\tyak\nIt runs\temu\n\tant"),
            "yak=It is big, and grunts/emu=It runs/ant");
  EXPECT_EQ(entries_in("Hint;Word\nBig, and grunts;yak\nTall, and runs;emu"),
            "yak=Big, and grunts/emu=Tall, and runs");
  EXPECT_EQ(entries_in("cat - it purrs a lot"), "cat=it purrs a lot");
  EXPECT_EQ(entries_in("break a leg,Good luck\nhit the hay,Go to bed"),
            "break a leg=Good luck/hit the hay=Go to bed");
}

TEST(WordFile, AnyButThePlainestReadingIsDescribed) {
  EXPECT_EQ(parse("1. cat\n\n# pets\ndog,,\n").reading, "");
  EXPECT_EQ(parse("word,clue\ncat,It purrs").reading, "");
  EXPECT_EQ(parse("word\ncat\ndog").reading, "w.txt: 2 words below the header \"word\"");
  EXPECT_EQ(parse("Kind,Word,Clue\npet,cat,\"It\npurrs\"\npet,dog,It barks").reading,
            "w.txt: 2 words from column 2, clues from column 3; nothing from column 1; "
            "quotes make one row of lines 2 to 3 (\"pet,cat,\"It\")");
  EXPECT_EQ(parse("cat,9\ndog,4").reading, "w.txt: 2 words from column 1");
}

TEST(WordFile, ATitleOrAHeadingIsQuotedAndNotPlayed) {
  const std::vector<std::pair<std::string, std::vector<std::string>>> files{
      {"Our pets\ncat\ndog\nfig\nyam", {"Our pets"}},
      {"Week 1\nOur pets\ncat\ndog\nfig\nyam", {"Week 1", "Our pets"}},
      {"Our pets\n\n1. Cat\n2. Dog\n3. Fig\n4. Yam", {"Our pets"}},
      {"Our list\nName: __\nDay:\ncat\ndog\nfig\nyam", {"Our list", "Name: __", "Day:"}},
      {"Our list\nWeek 1\ncat\ndog\nWeek 2\nfig\nyam", {"Our list", "Week 1", "Week 2"}},
      {"Our pets\nWord\ncat\ndog\nfig\nyam", {"Our pets"}},
      {"pets:\ncat\ndog\nfood:\nfig\nyam", {"pets:", "food:"}},
      {"Set One\n\ncat\ndog\n\nSet Two\n\nfig\nyam", {"Set One", "Set Two"}},
      {"Our list\n\nOUR PETS\ncat\ndog\n\nOur food\nfig\nyam",
       {"Our list", "OUR PETS", "Our food"}}};
  for (const auto& [saved, dropped] : files) {
    EXPECT_EQ(entries_in(saved), "cat/dog/fig/yam") << saved;
    for (const std::string& line : dropped) {
      EXPECT_THAT(parse(saved).warning, HasSubstr('"' + line + '"')) << saved;
    }
  }
  EXPECT_EQ(entries_in("Our pets\ncat\nguinea pig"), "cat/guinea pig");
}

TEST(WordFile, AReportQuotesTheFirstFewHeadingsAndCountsTheRest) {
  std::string file;
  for (int group = 0; group < 4000; ++group) {
    file += "Our pets\ncat\ndog\n\n";
  }
  EXPECT_EQ(
      parse(file).warning,
      "w.txt: took each of line 1 (\"Our pets\"), line 5 (\"Our pets\"), line 9 (\"Our pets\"), "
      "line 13 (\"Our pets\") and 3996 more for a title or header, so if that loses a word, "
      "begin the file with the line \"word\"");
}

/// Rows of words that could as well be words and their clues, perhaps under a title or a header.
std::vector<std::string> ambiguous_lines(lobby::Random& random, std::size_t rows) {
  const std::string separator(1, ",;\t|"[random.below(4U)]);
  const bool is_numbered = random.below(3) == 0;
  const std::size_t width = 2 + random.below(3U);
  const std::vector<std::string> tops{"# notes", "Our list", "Word",
                                      (is_numbered ? separator : "") + "Eins" + separator + "Zwei"};
  std::vector<std::string> lines;
  if (const std::size_t top = random.below(2 * tops.size()); top < tops.size()) {
    lines.push_back(tops[top]);
  }
  for (std::size_t row = 0; row < rows; ++row) {
    std::string line = is_numbered ? std::to_string(row) + separator : "";
    for (std::size_t column = 0; column < width; ++column) {
      line += {static_cast<char>('a' + column), static_cast<char>('a' + row), 'x', separator[0]};
    }
    lines.push_back(line.substr(0, line.size() - random.below(2U)));
  }
  return lines;
}

TEST(WordFile, WhateverIsRefusedWithARemedyIsReadAfterIt) {
  lobby::Random random{18};
  for (int file = 0; file < 300; ++file) {
    const std::size_t rows = 2 + random.below(6U);
    std::vector<std::string> lines = ambiguous_lines(random, rows);
    const auto saved = [&] { return fmt::to_string(fmt::join(lines, "\n")); };
    const std::string error = test::error_of([&] { parse(saved()); });
    const std::size_t start = error.find("the line \"") + 10;
    const std::string advised = error.substr(start, error.find('"', start) - start);
    ASSERT_THAT(advised, HasSubstr("clue")) << saved() << error;
    const bool is_first = text::contains(error, "clues, begin the file with the line");
    const bool replaces = text::contains(error, "in place of line 1");
    ASSERT_TRUE(is_first || replaces || text::contains(error, "above line 2")) << error;
    if (replaces || text::contains(error, "put # before it")) {
      lines.front().insert(0, "#");
    }
    lines.insert(lines.begin() + (is_first ? 0 : 1), advised);
    const config::Words words = parse(saved());
    ASSERT_EQ(words.list.size(), rows) << saved();
    EXPECT_EQ(words.list.front().spelling, "aax") << saved();
    EXPECT_EQ(words.list.front().clue, "bax") << saved();
  }
}

TEST(WordFile, APossessiveIsSkippedOnlyIfItsOwnerIsListed) {
  const std::string file = "cat's\ncat\nox\nox's\ndog\u2019s\no'clock";
  EXPECT_THAT(words_in(file), ElementsAre("cat", "dog's", "o'clock"));
  EXPECT_THAT(parse(file).warning, HasSubstr("skipped 2 that only add 's"));
}

TEST(WordFile, AClueKeepsItsQuotationsAndLosesItsColourCodes) {
  EXPECT_EQ(entries_in("cat,\"Meow\" it says\ndog,It \x1B[1;31mbarks\x1B[0m\n\"emu\",Is 6\" wide"),
            "cat=\"Meow\" it says/dog=It barks/emu=Is 6\" wide");
}

TEST(WordFile, PhrasesAndAccentsHaveOneSpellingAndLengthCountsLetters) {
  EXPECT_THAT(words_in("CAFÉ\ncafe\u0301\nIce\u00A0 Cream\nyo\u2011yo\nStraße\nñandú-es"),
              ElementsAre("café", "ice cream", "yo-yo", "straße", "ñandú-es"));
}

TEST(WordFile, WhatCannotBePlayedIsSkippedAndQuoted) {
  const std::string file = "dog\n7\ndog/s\nabc#\n-ing\nкот\nox\ncrocodile\ncat,feline\ncaf\xE9\n";
  EXPECT_THAT(words_in(file), ElementsAre("dog"));
  EXPECT_EQ(parse(file).warning,
            "w.txt: only 1 of 9 entries was kept: "
            "skipped 4 with something other than letters, spaces, hyphens and apostrophes "
            "(line 2, 3, 4, ...: "
            "such as \"dog/s\"), "
            "since a line should hold a word or a phrase, and may go on with a comma and a clue; "
            "skipped 1 with no letter from a to z to guess (line 6: \"кот\"); "
            "skipped 1 shorter than hangman.min_word_length = 3 (line 7: \"ox\"), which "
            "--min-word-length lowers; "
            "skipped 1 longer than hangman.max_word_length = 8 (line 8: \"crocodile\"), which "
            "--max-word-length raises; "
            "skipped 1 whose text is not UTF-8 (line 10: \"caf?\"), so save the file as UTF-8; "
            "skipped line 9 (\"cat,feline\") since its first part may be only half of an entry, "
            "so take out the separator or, if a clue follows it, begin the file with the "
            "line \"word,clue\"");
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
  EXPECT_THAT(error("fig;lantern\nowl;blanket\n"), HasSubstr("the line \"word;clue\""));
  EXPECT_THAT(error("cat, guinea pig, dog, emu\nfig, hot dog, jam, tea"),
              HasSubstr("could be words or clues"));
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
