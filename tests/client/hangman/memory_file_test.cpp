#include "client/hangman/memory_file.hpp"

#include <gmock/gmock.h>

#include <filesystem>
#include <thread>

#include "tests/support/scratch.hpp"

namespace hangman {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

bool deal_into(MemoryFile& file, const std::string& word) {
  return file.change([word](Memories& memories) { memories.words_dealt.push_back(word); });
}

/// Format version 1, which every later release must open.
const std::string version_1 =
    "hangman-lobby memory 1\nname Zoë\nbest 10 9 4\ndealt otter\ndealt ice cream\n";
const std::string version_2 =
    "hangman-lobby memory 2\nname Zoë\nbest easy 10 9 4\ndealt otter\ndealt ice cream\n";

TEST(MemoryFile, IsReadAsSavedOrAsAnEditorSavesItAndIsWrittenBackWhole) {
  std::string from_notepad = "\xEF\xBB\xBF";
  for (const char c : version_1 + "\n") {
    from_notepad += c == '\n' ? " \r\n" : std::string{c};
  }
  for (const std::string& content : {version_1, from_notepad, version_2}) {
    const test::Scratch folder;
    MemoryFile file{folder.write("memory", content)};
    EXPECT_THAT(file.recall(), testing::FieldsAre("Zoë", BestRounds{{Level::easy, {10, 9, 4}}},
                                                  ElementsAre("otter", "ice cream")));
    deal_into(file, "yak");
    EXPECT_EQ(folder.read("memory"), version_2 + "dealt yak\n");
  }
}

TEST(MemoryFile, OneThatIsDamagedNewerOrReadOnlyIsNamedAndLeftAsItIs) {
  for (const auto& [content, cause] : std::vector<std::pair<std::string, std::string>>{
           {"hangman-lobby memory 3\n", "newer version"},
           {"otter\n", "line 1 is damaged"},
           {version_1 + "best 10 11 0\n", "line 6 is damaged"},
           {version_2 + "best 10 10 0\n", "line 6 is damaged"},
           {version_1 + "name \x1B[2J\n", "line 6 is damaged"},
           {version_1, "read-only"}}) {
    const test::Scratch folder;
    const std::string path = folder.write("memory", content);
    if (cause == "read-only") {
      std::filesystem::permissions(path, std::filesystem::perms::owner_read);
    }
    MemoryFile file{path};
    EXPECT_THAT(file.take_trouble(), testing::AllOf(HasSubstr(path), HasSubstr(cause)));
    deal_into(file, "yak");
    EXPECT_EQ(file.recall().words_dealt.back(), "yak");
    EXPECT_EQ(folder.read("memory"), content);
  }
}

TEST(MemoryFile, WithNoFolderToBeHadItRemembersUntilTheExit) {
  const test::Scratch folder;
  MemoryFile file{folder.write("plain-file", "") + "/memory"};
  deal_into(file, "yak");
  EXPECT_THAT(file.recall().words_dealt, ElementsAre("yak"));
}

TEST(MemoryFile, AFailedSaveIsToldOnceAndMadeGoodByTheNext) {
  const test::Scratch folder;
  MemoryFile file{folder.write("memory", version_2)};
  std::filesystem::create_directories(folder.path("memory.tmp/in-the-way"));
  EXPECT_FALSE(deal_into(file, "yak"));
  EXPECT_THAT(file.take_trouble(), HasSubstr("memory: File exists"));
  EXPECT_FALSE(deal_into(file, "emu"));
  EXPECT_EQ(file.take_trouble(), "");

  std::filesystem::remove_all(folder.path("memory.tmp"));
  folder.write("memory", version_2 + "dealt from another copy\n");
  EXPECT_TRUE(deal_into(file, "gnu"));
  EXPECT_EQ(folder.read("memory"),
            version_2 + "dealt from another copy\ndealt yak\ndealt emu\ndealt gnu\n");
}

TEST(MemoryFile, TwoCopiesAtOnceLoseNothing) {
  const test::Scratch folder;
  const auto deal_twenty = [&folder](const std::string& prefix) {
    MemoryFile file{folder.path("memory")};
    for (int word = 0; word < 20; ++word) {
      deal_into(file, prefix + std::to_string(word));
    }
    while (!file.change([](Memories&) {})) {  // on a busy machine, a wait for the lock may run out
    }
  };
  std::thread other{deal_twenty, "a"};
  deal_twenty("b");
  other.join();
  EXPECT_THAT(MemoryFile{folder.path("memory")}.recall().words_dealt, testing::SizeIs(40));
}

TEST(MemoryFile, ForgetsTheOldestWordsPastItsLimit) {
  const test::Scratch folder;
  MemoryFile file{folder.write("memory", version_1)};
  file.change(
      [](Memories& memories) { memories.words_dealt.resize(MemoryFile::most_words + 1, "yak"); });
  EXPECT_THAT(file.recall().words_dealt, testing::SizeIs(MemoryFile::most_words));
  EXPECT_EQ(file.recall().words_dealt.front(), "ice cream");
}

}  // namespace
}  // namespace hangman
