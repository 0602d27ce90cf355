#include "client/hangman/commands.hpp"

#include <gmock/gmock.h>

#include <vector>

#include "client/hangman/screen/key_table.hpp"

namespace hangman {
namespace {

using LineKind = TypedLine::Kind;

TEST(TypedLine, ACommandIsTakenInAnyCase) {
  for (const Prompt prompt : {Prompt::answer, Prompt::chat}) {
    for (const char* line : {"/word Zebra", "/Word Zebra", " /WORD  Zebra "}) {
      EXPECT_THAT(classify_line(line, prompt),
                  testing::FieldsAre(LineKind::command, &word_command, "Zebra"));
    }
  }
  EXPECT_THAT(classify_line("Word Zebra", Prompt::chat),
              testing::FieldsAre(LineKind::command, &word_command, "Zebra"));
  for (const Command* command : commands) {
    EXPECT_EQ(classify_line(std::string{"/"}.append(command->name), Prompt::answer).command,
              command);
  }
}

TEST(TypedLine, AMistypedCommandIsNeitherACommandNorChat) {
  for (const Prompt prompt : {Prompt::answer, Prompt::chat}) {
    for (const char* line : {"/wrod zebra", "//word zebra", "\\word zebra", "/ word zebra",
                             "/wordzebra", "/word: zebra"}) {
      EXPECT_EQ(classify_line(line, prompt).kind, LineKind::mistyped_command) << line;
      EXPECT_EQ(classify_line(line, prompt).command, &word_command) << line;
    }
    EXPECT_THAT(classify_line("/set zebra", prompt),
                testing::FieldsAre(LineKind::mistyped_command, nullptr, "zebra"));
  }
  for (const char* line : {"wrod zebra", "wrd zebra", "wordd zebra", " word zebra"}) {
    EXPECT_EQ(classify_line(line, Prompt::chat).kind, LineKind::mistyped_command) << line;
  }
}

TEST(TypedLine, OtherLinesAreText) {
  for (const char* line : {"", "e", "hi", "so close", "help me", "say something", "no way",
                           "last one", "lost it", "hints", "solved it"}) {
    EXPECT_EQ(classify_line(line, Prompt::chat).kind, LineKind::text) << line;
  }
  EXPECT_EQ(classify_line("word zebra", Prompt::answer).kind, LineKind::text);
}

TEST(Commands, TheListAndTheKeyTableHoldTheSameOnes) {
  Dialogue game;
  game.start({});
  std::vector<const Command*> with_keys;
  for (const KeyBinding& binding : key_table(game, {})) {
    if (binding.command != nullptr) {
      with_keys.push_back(binding.command);
    }
  }
  EXPECT_THAT(with_keys, testing::UnorderedElementsAreArray(commands));
}

}  // namespace
}  // namespace hangman
