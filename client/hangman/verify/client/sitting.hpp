#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "client/hangman/verify/client/trial.hpp"
#include "client/hangman/verify/findings.hpp"
#include "lobby/hangman/packets.hpp"
#include "lobby/time.hpp"

namespace hangman::verify {

/// The client under check, and what earlier runs have shown of it.
struct Candidate {
  std::string command;
  lobby::TimePoint deadline;
  std::set<std::string> questions{};  // in its own words
  std::set<std::string> prompts{};    // likewise
  bool asks_if_ready = false;
  bool holds_back_messages = false;  // as C does with text that has no line end
};

/// This run can show no more. The reason has been recorded as a failure.
struct DeadEnd : std::exception {};

/// How the server's packets arrive.
enum class Pace : std::uint8_t { one_by_one, merged, byte_by_byte };

/// The steps of a game with a fresh process, each judged as it is taken. Where it can, a step goes
/// on after a fault as if there had been none. Any of them may throw DeadEnd or Stopped.
class Sitting {
 public:
  Sitting(Candidate& candidate, Findings& findings, Pace pace = Pace::one_by_one);

  // A sitting begins with one of these three.
  void start();
  void decline();
  void be_turned_away();

  /// Sends a board, and waits to be asked for a guess.
  void show(const Board& board);

  void guess(char letter);

  /// Types what the client must refuse with `error`.
  void refuse(const Rule& rule, std::string_view typed, std::string_view error);

  /// Sends the last board and the messages, and closes. `rule` is that the client then ends.
  void end(const Rule& rule, const Board& board, const std::vector<std::string_view>& messages);

 private:
  lobby::Duration patience_for(const Rule& rule) const;
  bool await(const Rule& rule, const std::function<bool()>& condition);
  void await_first_sign();
  bool is_asking();
  bool is_prompting();
  bool has_asked_again(const Board& last) const;
  bool answer_questions(std::string_view if_ready);
  void await_connection();
  [[noreturn]] void fail_to_connect();
  void await_ending(const std::function<bool()>& condition, lobby::Duration time,
                    const Board& last);
  void send(const std::vector<std::string>& packets);
  void judge_bytes(const Rule& rule, const std::string& expected);
  void judge_late_bytes();
  void judge_board(const Board& board, std::string_view likely = "");
  void judge_end(const Rule& rule, std::string_view likely);
  void check_wording(std::string_view printed, std::string_view wanted);
  void fail(const Rule& rule, std::string expected, std::string_view likely = "");

  Candidate& candidate_;
  Findings& findings_;
  Pace pace_;
  Trial trial_;
  std::optional<Board> unjudged_;  // a board that no prompt followed
  bool has_prompted_ = false;
  bool has_answered_two_player_ = false;
  bool has_answered_ready_ = false;
  bool has_prompted_too_late_ = false;
  bool has_misworded_an_error_ = false;
  std::string last_bytes_;  // the start or the guess that the client sent last
  std::string last_expected_;
};

}  // namespace hangman::verify
