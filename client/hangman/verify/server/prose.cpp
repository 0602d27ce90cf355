#include "client/hangman/verify/server/prose.hpp"

#include <algorithm>
#include <initializer_list>
#include <string_view>

#include "lobby/text/text.hpp"

namespace hangman::verify {
namespace {

struct Token {
  std::string word;
  bool ends_a_phrase = false;
};

std::vector<Token> tokens_of(const Messages& messages) {
  std::vector<Token> tokens;
  for (const std::string& message : messages) {
    auto end = message.begin();
    for (auto begin = end;
         (begin = std::find_if(end, message.end(), text::is_letter)) != message.end();) {
      end = std::find_if_not(begin, message.end(), text::is_letter);
      const bool goes_on = message.end() - end > 1 && end[0] == ' ' && text::is_letter(end[1]);
      tokens.push_back({std::string{begin, end}, !goes_on});
    }
  }
  return tokens;
}

bool is_among(const Token& token, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, text::lower(token.word)) != words.end();
}

}  // namespace

Result result_told(const Messages& messages) {
  bool is_the_word = false;  // which might be "win" or "lost"
  for (const Token& token : tokens_of(messages)) {
    if (!is_the_word && is_among(token, {"win", "won", "winner"})) {
      return Result::won;
    }
    if (!is_the_word && is_among(token, {"lose", "lost", "loose", "loser"})) {
      return Result::lost;
    }
    is_the_word = is_among(token, {"was"});
  }
  return Result::unknown;
}

bool says_game_over(const Messages& messages) {
  return std::ranges::any_of(messages, [](const std::string& message) {
    return text::contains(text::lower(message), "game over");
  });
}

bool tells_of_an_end(const Messages& messages) {
  return result_told(messages) != Result::unknown || says_game_over(messages);
}

bool might_tell_a_result(const Messages& messages) {
  return std::ranges::any_of(tokens_of(messages), [](const Token& token) {
    return !is_among(token, {"game", "over", "correct", "incorrect"});
  });
}

std::string word_told(const Messages& messages, std::size_t letters) {
  for (const std::string& message : messages) {
    const std::vector<Token> tokens = tokens_of({message});
    for (std::size_t index = 1; index < tokens.size(); ++index) {
      const Token& token = tokens[index];
      if (is_among(tokens[index - 1], {"was"}) && token.ends_a_phrase &&
          token.word.size() == letters) {
        return token.word;
      }
    }
  }
  return "";
}

}  // namespace hangman::verify
