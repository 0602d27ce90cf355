#pragma once

#include <sys/types.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lobby/pinned.hpp"
#include "tests/support/descriptor.hpp"

namespace test {

using Command = std::vector<std::string>;

Command operator+(Command first, const Command& second);

/// The path of one of the programs: this build's, or those in $HANGMAN_LOBBY_PROGRAMS.
/// Asking for lobby-ssh skips the test if the build left it out.
std::string program(std::string_view name);

/// A process's children, their children and so on. A parent is listed before its children.
std::vector<pid_t> descendants_of(pid_t parent);

/// Waits until a signal has stopped the process, which need not be a child.
void await_stop(pid_t process);

/// A child that never outlives its owner.
class Child : lobby::Pinned {
 public:
  /// `prepare` runs in the child, before the program does.
  Child(const Command& command, const std::function<void()>& prepare);
  ~Child();

  pid_t pid() const { return pid_; }
  void signal(int number) const;

  /// Readable once the child has ended.
  int exit_descriptor() const { return exit_.get(); }

  /// The exit status, or 128 plus the signal that ended it.
  int wait();
  bool reaped() const { return status_.has_value(); }

 private:
  pid_t pid_;
  Descriptor exit_;
  std::optional<int> status_;
};

/// A program with pipes for its input, output and errors.
class Process {
 public:
  explicit Process(const Command& command, const std::function<void()>& prepare = [] {});

  Child& child() { return *child_; }
  void type(std::string_view text) { input_.write(text); }
  void end_input() { input_.close(); }

  /// These wait for `text` to appear after whatever the last call found.
  void await_output(std::string_view text) { await(output_, text); }
  void await_errors(std::string_view text) { await(errors_, text); }

  /// Waits for the end, reading all that is printed until then. Returns the exit status.
  int finish();

  const std::string& output() const { return output_.text; }
  const std::string& errors() const { return errors_.text; }
  void stop_reading_errors() { errors_.pipe.close(); }

 private:
  struct Stream {
    Descriptor pipe;
    std::string text;
    std::size_t found_until = 0;
  };

  void await(Stream& stream, std::string_view text);
  void read_some(const Patience& patience, std::string_view waiting_for);

  Descriptor input_;
  Stream output_;
  Stream errors_;
  std::optional<Child> child_;
};

struct Finished {
  int status = 0;
  std::string output;
  std::string errors;
};

/// Runs a program to its end on `input`.
Finished run(const Command& command, std::string_view input = "");

/// Waits for a server to print `TITLE: listening on ADDRESS:PORT`, and returns the port.
std::uint16_t await_port(Process& server, const std::string& title);

}  // namespace test
