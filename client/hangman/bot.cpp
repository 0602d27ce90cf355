#include "client/hangman/bot.hpp"

#include <array>
#include <cstdint>

#include "lobby/hangman/round.hpp"

namespace hangman {
namespace {

constexpr std::string_view commonest_first = "eairontslcudpmhgbyfwkvxzjq";

/// The letters behind the blanks if `word` fits the board, and otherwise none.
std::uint32_t hidden_letters(std::string_view word, const Board& board, std::uint32_t guessed) {
  if (word.size() != board.pattern.size()) {
    return 0;
  }
  std::uint32_t hidden = 0;
  for (std::size_t i = 0; i < word.size(); ++i) {
    if (board.pattern[i] == hidden_letter) {
      hidden |= letter_bit(word[i]);
    } else if (board.pattern[i] != word[i]) {
      return 0;
    }
  }
  return (hidden & guessed) == 0 ? hidden : 0;
}

}  // namespace

std::optional<char> Bot::choose(const Board& board) const {
  std::uint32_t guessed = 0;
  for (const char letter : commonest_first) {
    guessed |= board.shows(letter) ? letter_bit(letter) : 0;
  }
  std::array<std::size_t, commonest_first.size()> words_with{};
  for (std::size_t i = 0; i < dictionary_.size(); ++i) {
    const std::uint32_t hidden = hidden_letters(dictionary_[i], board, guessed);
    for (std::size_t rank = 0; hidden != 0 && rank < words_with.size(); ++rank) {
      words_with.at(rank) += (hidden & letter_bit(commonest_first[rank])) != 0 ? 1U : 0U;
    }
  }
  std::optional<std::size_t> best;
  for (std::size_t rank = 0; rank < words_with.size(); ++rank) {
    if ((guessed & letter_bit(commonest_first[rank])) == 0 &&
        (!best || words_with.at(rank) > words_with.at(*best))) {
      best = rank;
    }
  }
  return best ? std::optional{commonest_first[*best]} : std::nullopt;
}

}  // namespace hangman
