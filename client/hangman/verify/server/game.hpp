#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "client/hangman/verify/findings.hpp"
#include "client/hangman/verify/limits.hpp"
#include "client/hangman/verify/server/boards.hpp"
#include "client/hangman/verify/server/prose.hpp"
#include "client/hangman/verify/server/wire.hpp"
#include "lobby/hangman/packets.hpp"
#include "lobby/time.hpp"

namespace hangman::verify {

inline constexpr std::string_view empty_message{"\0", 1};

/// What one game showed of its word.
struct Record {
  Board board;  // with all that the guesses found
  Result result = Result::unknown;
  std::string word;  // as written, if the server told it
  Exchange last;
};

/// What earlier games have shown of the server.
struct Habits {
  std::set<std::string> chatter;  // messages after which a game went on, so they are no result
  std::set<Result> waits_for;     // it has been seen to let a game go on one step short of these
  std::set<Result> stalls_at;     // it has been seen to say nothing of these
  bool omits_last_board = false;
  bool had_receipts = false;  // for all the closing messages of a game
};

/// One connection's game, judged as it is played. After a false board the next ones prove nothing,
/// so the game is then only played out, to see its close and to free its slot.
class Game {
 public:
  Game(Wire wire, Findings& findings, Habits& habits);

  /// Sends `start`, which may be empty, and listens for a first board. It is for the caller to say
  /// what is wrong if none comes, and it may then try again.
  Exchange begin(std::string_view start, lobby::Duration patience = limit::patience);

  void guess(char letter);

  /// Sends the length byte, and the letter only after a pause.
  void guess_in_two_pieces(char letter);

  /// Sends bytes that are no part of the game, and listens for `time`.
  Exchange interject(std::string_view bytes, lobby::Duration time);

  bool has_begun() const { return opening_.board.has_value(); }
  bool is_on() const { return has_begun() && !is_over_; }
  bool is_sound() const { return is_sound_; }
  bool is_open() const { return wire_.is_open(); }

  /// Whether the server has closed, or has said that the game is over.
  bool was_ended() const { return !is_open() || tells_of_an_end(news_in(record_.last)); }

  /// The board to choose the next guess by. It has every letter that was tried.
  Board known() const;

  const Exchange& opening() const { return opening_; }
  const Record& record() const { return record_; }

 private:
  void send_guess(char letter, std::string_view bytes);
  lobby::Duration patience_after(const Exchange& seen) const;
  Result one_step_from(const Board& board) const;
  Messages news_in(const Exchange& exchange) const;
  void learn_from(const Exchange& exchange);
  void judge_board(char letter);
  void judge_no_board(char letter);
  void judge_early_end();
  void judge_ending();
  void judge_stall();
  void judge_close_after_receipts();
  void judge_close();
  void fail_to_close();
  void fail(const Fault& fault, bool is_clearer = false);

  Wire wire_;
  Findings* findings_;
  Habits* habits_;
  Exchange opening_;
  Record record_;
  std::optional<Board> before_;   // the board on which the last guess was made
  std::vector<Exchange> nudges_;  // what was tried when the server stalled after that guess
  std::string tried_;
  char mask_ = hidden_letter;
  bool is_sound_ = true;
  bool is_over_ = false;
};

}  // namespace hangman::verify
