#pragma once

#include <cstdint>
#include <functional>

namespace client {

/// What a signal asks of a view.
enum class Signal : std::uint8_t { none, suspend, redraw };

/// Runs `body` with signals turned into events. One that should end the program unwinds the stack
/// first, which puts the terminal back, and then ends it as it would have.
int with_signal_events(const std::function<int()>& body);

/// Readable when take_signal has something to say.
int signal_descriptor();

/// Does not block. If the signal should end the program, this throws something that only
/// with_signal_events catches.
Signal take_signal();

/// Stops the program as Ctrl-Z does, and returns when it is continued.
void suspend_program();

/// Stays stopped until the terminal is this program's to use, or a signal ends it.
void await_foreground();

}  // namespace client
