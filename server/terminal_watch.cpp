#include "server/terminal_watch.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>

namespace server {

TerminalWatch::TerminalWatch(asio::io_context& io) : terminal_{io} {
  struct sigaction inherited{};
  sigaction(SIGHUP, nullptr, &inherited);
  const bool under_nohup = inherited.sa_handler == SIG_IGN;
  if (const int fd = under_nohup ? -1 : open("/dev/tty", O_RDONLY | O_NONBLOCK | O_CLOEXEC);
      fd >= 0) {
    terminal_.assign(fd);
    terminal_.async_wait(asio::posix::descriptor_base::wait_error,
                         [this](const asio::error_code& error) {
                           if (!error) {
                             closed_at_ = Clock::now();
                           }
                         });
  }
}

// A server that its shell has disowned outlives its terminal and gets no SIGHUP at that moment. So
// a SIGHUP long after the terminal closed is a request for a reload.
bool TerminalWatch::explains_sighup() {
  constexpr std::chrono::seconds longest_delay_of_sighup{2};
  return terminal_.is_open() && tcgetpgrp(terminal_.native_handle()) < 0 &&
         (!closed_at_ || Clock::now() - *closed_at_ < longest_delay_of_sighup);
}

}  // namespace server
