#pragma once

#include <termios.h>

#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "client/terminal/line_editor.hpp"
#include "client/terminal/terminal.hpp"

namespace client {

/// Lines out, prompts and answers in.
///
/// On a terminal it edits the line itself, so that a message can be printed above a half-typed
/// answer. From a pipe it echoes each answer, so that the output reads like a transcript.
class Console final : public Terminal {
 public:
  /// A console that does not `listen` leaves standard input alone.
  Console(bool listen, News news);
  ~Console() override;

  /// Whether a person is typing. A pipe's lines, unlike theirs, can wait for their turn.
  bool interactive() const { return interactive_; }

  /// Prints a line, made harmless, keeping any prompt and what has been typed after it.
  void print(std::string_view line);

  /// As print, but to standard error.
  void print_aside(std::string_view line);

  /// Sets the prompt, which lasts until a line is taken. An empty one takes the prompt away.
  void prompt(std::string_view text);

  /// The next line, if it is complete. Throws if a pipe has given too many unusable ones.
  std::optional<std::string> take_line();

  /// The line that a person has begun to type.
  const std::string& half_typed_line() const { return typed_.text(); }

  /// What take_line would give from a pipe, or else nothing.
  std::string_view next_piped_line() const;

  /// From now on, pasted text counts only after a command that was typed, such as "/say ".
  void set_pastes_aside();

  /// Forgets a person's half-typed line, unless it begins with `keep`.
  void discard_typing(std::string_view keep);

  void forget_typing() { typed_.clear(); }

  /// Says that the last line was a usable answer, which restarts the count of unusable ones.
  void accept() { useless_lines_ = 0; }

  /// No line is left, and none will come.
  bool exhausted() const { return ended_ && unread_.empty() && keys_.empty(); }

  /// Says whether the game cannot go on without a line. If it cannot and the input is exhausted,
  /// the event loop soon throws.
  void depend_on_input(bool depends);

 private:
  void take_input(std::string_view bytes) override;
  void take_keys(const std::vector<Key>& keys) override;
  void release() override;
  void reclaim() override;

  void read_ahead();
  std::optional<std::string> take_typed_line();
  std::optional<std::string> take_piped_line();
  void show_input_line();
  void show(const std::string& before_cursor, const std::string& after_cursor = "");

  bool listening_;
  bool interactive_;
  bool editing_;
  std::optional<termios> original_;  // while the terminal is in our mode
  std::string unread_;               // from a pipe
  std::deque<Key> keys_;             // from a person
  bool ended_ = false;
  int useless_lines_ = 0;
  Timer end_of_input_wait_;
  LineEditor typed_;
  bool sets_pastes_aside_ = false;
  bool typed_is_a_paste_ = false;
  std::string prompt_;
  std::string shown_;  // what stands on the last, unfinished line of output
  int columns_after_cursor_ = 0;
};

/// True for "y" or "yes" and false for "n" or "no", in any case and with any spaces around.
std::optional<bool> parse_yes_no(std::string_view answer);

}  // namespace client
