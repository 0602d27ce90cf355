#pragma once

#include <termios.h>

#include <optional>
#include <string>
#include <string_view>

#include "client/line_editor.hpp"
#include "client/terminal.hpp"

namespace client {

/// Lines out, prompts and answers in.
///
/// On a terminal it edits the line itself, so that a message can be printed above a half-typed
/// answer. From a pipe it echoes each answer, so that the output reads like a transcript.
class Console final : public Terminal {
 public:
  /// A console that does not `listen` leaves standard input alone.
  explicit Console(bool listen);
  ~Console() override;

  /// Whether a person is typing. A pipe's lines, unlike theirs, can wait for their turn.
  bool interactive() const { return interactive_; }

  /// Prints a line, made harmless, keeping any prompt and what has been typed after it.
  void print(std::string_view line);

  /// Sets the prompt, which lasts until a line is taken. An empty one takes the prompt away.
  void prompt(std::string_view text);

  /// The next line, if it is complete.
  std::optional<std::string> take_line();

  /// Whether the next complete line from a pipe begins with `prefix`.
  bool next_piped_line_begins(std::string_view prefix) const;

  /// Forgets a person's half-typed line, unless it begins with `keep`.
  void discard_typing(std::string_view keep);

  /// Says that the last line was no use. Throws if a pipe has given too many in a row.
  void reject(std::string_view complaint);
  void accept() { rejected_ = 0; }

  /// No line is left, and none will come.
  bool exhausted() const { return ended_ && unread_.empty(); }

  bool wants_input() const override;
  void read_input() override;
  void release() override;
  void redraw() override;

 private:
  std::optional<std::string> take_typed_line();
  std::optional<std::string> take_piped_line();
  void show_input_line();
  void show(const std::string& line);

  bool listening_;
  bool interactive_;
  bool editing_;
  std::optional<termios> original_;  // while the terminal is in our mode
  std::string unread_;
  bool ended_ = false;
  int rejected_ = 0;
  LineEditor editor_;
  std::string prompt_;
  std::string shown_;  // what stands on the last, unfinished line of output
};

}  // namespace client
