#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "client/hangman/dialogue/standing.hpp"
#include "lobby/hangman/start.hpp"

namespace hangman {

inline constexpr std::string_view server_is_full =
    "the server is full until a player leaves; its host can admit more with --max-clients";

/// Whether `message` begins with the specification's refusal. A greeting may mention overload too.
bool is_plainly_overloaded(std::string_view message);

/// What the board alone says of the result.
Outcome outcome_on_board(const Standing& standing);

/// Keeps a Standing up to date from the sentences and boards of a server that sends no '@'
/// messages: another person's, or ours to a plain client.
class ProseReader {
 public:
  void note_start(const Start& request, const Standing& standing);

  /// Other people's servers may answer a start for two players with a game for one.
  void expect_a_solo_game() { sees_every_turn_ = false; }

  void take_board(Standing& standing) const;

  /// A message that `may_be_a_greeting` does not end the game by saying "game over".
  std::optional<Ending> take_message(std::string_view text, bool may_be_a_greeting,
                                     Standing& standing);

  /// The last message, unless it was one of the protocol's fixed phrases.
  const std::string& last_words() const { return last_words_; }

  /// Those, or what came before an unanswered start: the player may have sent it while the server
  /// was already giving its reason for a close.
  const std::string& parting_words(const Standing& standing) const;

  /// Whether the last words hold `part`, which is in lower case, in any case.
  bool last_said(std::string_view part) const;
  bool last_asked_a_question() const;

 private:
  std::optional<Ending> look_for_ending(std::string_view text, bool may_be_a_greeting,
                                        Standing& standing) const;

  bool sees_every_turn_ = false;  // as an extended client does in a pair
  std::string last_words_;
  std::string words_before_start_;
};

}  // namespace hangman
