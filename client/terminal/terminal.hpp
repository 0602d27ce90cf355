#pragma once

#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "client/net/event_loop.hpp"
#include "client/terminal/keys.hpp"

namespace client {

/// Runs `play`, which makes a view and runs the event loop. A signal that should end the program
/// unwinds the stack first, which puts the terminal back, and then ends it as it would have.
int run_client(const std::function<void()>& play);

/// Runs the event loop. If the player ends it, with Ctrl-C too, `quit` is called. If their terminal
/// has gone or another signal ends the program, `killed` is.
void run_until_quit(const std::function<void()>& quit, const std::function<void()>& killed);

/// Standard input, signals and job control, for the line console and the full screen.
class Terminal : lobby::Pinned {
 public:
  /// Called from the event loop when there is input, or the picture must be drawn again.
  using News = std::function<void()>;

  virtual ~Terminal();

 protected:
  /// If `is_typed_at`, this waits until the program is in the foreground, now and after any stop.
  Terminal(bool is_typed_at, News news);

  /// Has take_input called once, when there is some.
  void request_input();

  /// Passes bytes from take_input on to take_keys.
  void read_keys(std::string_view bytes);

  /// Has the terminal mark what is pasted, so that it can be told from typing; or stops that.
  static void mark_pastes(bool on);

  /// Throws if it cannot, unless a signal that ends the program is the cause.
  void write_out(std::string_view bytes);

 private:
  struct Sources;

  /// Empty at the end of the input.
  virtual void take_input(std::string_view bytes) = 0;
  virtual void take_keys(const std::vector<Key>& keys) = 0;

  /// Whether Ctrl-C is an ordinary way to quit, which only stops the event loop.
  virtual bool quits_on_ctrl_c() const { return false; }

  /// Leaves the terminal as it was found, until reclaim.
  virtual void release() = 0;

  /// Takes the terminal back, at whatever size it now has.
  virtual void reclaim() = 0;

  void catch_signals();
  void await_signal();
  void on_signal(int number);
  void on_readable();

  bool is_typed_at_;
  News news_;
  std::unique_ptr<Sources> sources_;
  bool input_requested_ = false;
  bool interrupted_ = false;
  KeyReader key_reader_;
  Timer escape_delay_;
};

}  // namespace client
