#include "client/hangman/bot/bot.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <stdexcept>
#include <utility>

#include "client/hangman/shipped_lists.hpp"
#include "config/reader/words/built_in_words.hpp"
#include "config/reader/words/word_file.hpp"
#include "config/system/error.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

constexpr std::string_view commonest_first = "eairontslcudpmhgbyfwkvxzjq";
constexpr WordLengths any_length{1, longest_word};

using Letters = std::bitset<commonest_first.size()>;
using Counts = std::array<std::size_t, commonest_first.size()>;

std::size_t index_of(char letter) { return static_cast<std::size_t>(letter - 'a'); }

/// One byte for each place of a spelling or a board, with a space for all that is never guessed.
std::string shape_of(std::string_view spelling) {
  std::string shape;
  while (!spelling.empty()) {
    const char32_t character = text::take_character(spelling).value_or(U'?');
    if (text::category_of(character) != text::Category::mark) {
      shape += character == hidden_letter ? hidden_letter : guess_for(character).value_or(' ');
    }
  }
  return shape;
}

/// The letters behind the blanks if `word` fits, and otherwise none.
Letters hidden_letters(std::string_view word, std::string_view pattern, Letters guessed) {
  Letters hidden;
  for (std::size_t i = 0; i < word.size(); ++i) {
    if (pattern[i] == hidden_letter && word[i] != ' ' && !guessed[index_of(word[i])]) {
      hidden[index_of(word[i])] = true;
    } else if (pattern[i] != word[i]) {
      return {};
    }
  }
  return hidden;
}

Counts count_words_with(const std::vector<std::string>& words, std::string_view pattern,
                        Letters guessed) {
  Counts counts{};
  for (const std::string& word : words) {
    const Letters hidden = hidden_letters(word, pattern, guessed);
    for (std::size_t index = 0; hidden.any() && index < counts.size(); ++index) {
      counts.at(index) += hidden[index] ? 1U : 0U;
    }
  }
  return counts;
}

WordList system_dictionary() {
  for (const char* path : {"/usr/share/dict/american-english", "/usr/share/dict/words"}) {
    try {
      return config::read_word_file(path, any_length).list;
    } catch (const config::Error&) {
      continue;  // the bot plays on without one
    }
  }
  return {};
}

}  // namespace

Bot::Bot(const WordList& words, std::function<WordList()> more_words)
    : shapes_{shapes_of(words)}, more_words_{std::move(more_words)} {}

Bot::Shapes Bot::shapes_of(const WordList& words) {
  Shapes shapes;
  for (const Word& word : words) {
    std::string shape = shape_of(word.spelling);
    shapes[shape.size()].push_back(std::move(shape));
  }
  return shapes;
}

std::optional<char> Bot::choose(const Board& board) {
  Letters guessed;
  for (const char letter : commonest_first) {
    guessed[index_of(letter)] = board.shows(letter);
  }
  const std::string pattern = shape_of(board.pattern);
  Counts counts = count_words_with(shapes_[pattern.size()], pattern, guessed);
  if (counts == Counts{}) {
    if (more_words_) {
      more_shapes_ = shapes_of(std::exchange(more_words_, {})());
    }
    counts = count_words_with(more_shapes_[pattern.size()], pattern, guessed);
  }
  std::optional<char> best;
  for (const char letter : commonest_first) {
    if (!guessed[index_of(letter)] &&
        (!best || counts.at(index_of(letter)) > counts.at(index_of(*best)))) {
      best = letter;
    }
  }
  return best;
}

Bot standard_bot() {
  std::string spellings{config::built_in_words};
  for (const ShippedList& list : shipped_lists()) {
    for (const Word& word :
         config::parse_word_file(std::string{list.file}, list.name, any_length).list) {
      spellings += word.spelling + "\n";
    }
  }
  // Read again as one list, so that a word in two of them counts once.
  return Bot{config::parse_word_file(spellings, "the shipped words", any_length).list,
             system_dictionary};
}

bool Bot::has_a_move(const Dialogue& game) {
  return should_bot_get_ready(game) || game.wants_guess();
}

std::optional<char> Bot::move(Dialogue& game) {
  constexpr int most_guesses = 100;  // which stops it if the server never records them
  if (should_bot_get_ready(game)) {
    guesses_ = 0;
    game.command(request::ready);
    return std::nullopt;
  }
  const auto letter = choose(*game.board());
  if (!letter || ++guesses_ > most_guesses) {
    throw std::runtime_error{"the server still wants guesses, but the bot has none left"};
  }
  game.guess({&*letter, 1});
  return letter;
}

bool should_bot_get_ready(const Dialogue& dialogue) {
  const auto is_a_person_who_plays = [](const Member& member) {
    return !member.is_bot && (member.role == Role::ready || member.role == Role::setting ||
                              member.role == Role::guessing);
  };
  return (dialogue.asks_to_play_again() || dialogue.may_join_in()) &&
         (!dialogue.request()->two_players ||
          std::ranges::any_of(dialogue.room()->members, is_a_person_who_plays));
}

}  // namespace hangman
