// A round's length, the words found without a clue, and the best round.

#include <set>

#include "tests/lobby/hangman/friends.hpp"

namespace test {
namespace {

const hangman::WordList three{{"aaa", "A"}, {"bbb", "B"}, {"ccc", "C"}};

/// For a player alone, with words that one of the three letters solves.
hangman::Round after_a_word(HangmanLobby& h, Id id, bool with_the_clue = false) {
  h.say(id, "ready");
  h.receive(id, (with_the_clue ? message("hint") : "") + guesses("abc"));
  return h.state(id).round.value();
}

std::set<std::string> spellings_in(const hangman::Round& round) {
  std::set<std::string> spellings;
  for (const hangman::PlayedWord& word : round.words) {
    spellings.insert(word.spelling);
  }
  return spellings;
}

TEST(ShortRounds, AreAsLongAsAListOfTwoToNine) {
  const auto length_for = [](std::size_t size) {
    hangman::WordList words;
    for (char letter = 'a'; words.size() < size; ++letter) {
      words.push_back({std::string(3, letter)});
    }
    HangmanLobby h{rules_listing(words)};
    return h.state(h.join("0 stay=1")).round->length;
  };
  EXPECT_EQ(length_for(2), 2);
  EXPECT_EQ(length_for(9), 9);
  EXPECT_EQ(length_for(1), 10);
  EXPECT_EQ(length_for(11), 10);
}

TEST(BestRound, IsTheOneWithMostFoundAndThenMostWithoutAClue) {
  HangmanLobby h{rules_listing(three)};
  const Id id = h.join("0 stay=1");
  const auto play_a_round = [&](int with_clues) {
    after_a_word(h, id, with_clues > 0);
    after_a_word(h, id, with_clues > 1);
    return after_a_word(h, id, with_clues > 2);
  };
  const hangman::Round first = play_a_round(2);
  EXPECT_EQ(first.score(), (hangman::Score{3, 3, 1}));
  EXPECT_EQ(first.best, std::nullopt);
  EXPECT_EQ(play_a_round(3).best, first.score());
  EXPECT_EQ(play_a_round(1).best, first.score());
  EXPECT_EQ(play_a_round(3).best, (hangman::Score{3, 3, 2}));
}

struct NotedMemory final : hangman::Memory {
  std::vector<std::string> words_dealt() override { return dealt; }
  void note_dealt(const std::string& word, const std::vector<std::string>& put_back) override {
    std::erase_if(dealt,
                  [&](const std::string& each) { return std::ranges::count(put_back, each) > 0; });
    dealt.push_back(word);
  }
  hangman::BestRounds best_rounds() override { return bests; }
  void note_round(const hangman::Round& round) override { bests[round.level] = round.score(); }

  std::vector<std::string> dealt{"aaa", "bbb"};
  hangman::BestRounds bests{{hangman::Level::normal, {10, 2, 1}}};
};

TEST(Memory, IsTheDeckAndAShortRoundStillHasEachWordOnce) {
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    const auto memory = std::make_shared<NotedMemory>();
    hangman::Rules rules = rules_listing(three);
    rules.memory = memory;
    HangmanLobby h{rules, {}, seed};
    const Id id = h.join("0 stay=1");
    EXPECT_EQ(after_a_word(h, id).words.front().spelling, "ccc");
    after_a_word(h, id);
    const hangman::Round round = after_a_word(h, id);
    EXPECT_THAT(spellings_in(round), testing::SizeIs(3));
    EXPECT_EQ(round.best, (hangman::Score{10, 2, 1}));
    EXPECT_EQ(memory->bests[hangman::Level::normal], round.score());
  }
}

}  // namespace
}  // namespace test
