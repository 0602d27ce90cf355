#include "server/ssh/guest.hpp"

#include <fmt/format.h>
#include <libssh/callbacks.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <memory>
#include <optional>
#include <string_view>
#include <system_error>
#include <tuple>

#include "config/system/network.hpp"
#include "lobby/text/labels.hpp"
#include "server/ssh/client_command.hpp"
#include "server/ssh/guest_game.hpp"

namespace gateway {
namespace {

using Clock = std::chrono::steady_clock;

/// The game's output is read this much at a time, and only once the last has gone out.
constexpr std::size_t max_output_bytes = 4096;

/// Keys that the game has not taken yet. More are read only once these have gone in.
constexpr std::size_t max_input_bytes = std::size_t{512} * 1024;

/// How long a guest may leave output unread, or a keepalive unanswered.
constexpr std::chrono::seconds stall_limit{30};

/// Seconds for our last message to go out, and for the guest to hang up.
constexpr unsigned goodbye_s = 2;

volatile std::sig_atomic_t is_asked_to_finish = 0;

/// libssh refuses whatever has no callback here: forwarding, agents, subsystems and variables.
class Guest : lobby::Pinned {
 public:
  Guest(const Options& options, const std::string& host) : options_{options}, host_{host} {
    server_callbacks_.userdata = channel_callbacks_.userdata = this;
    server_callbacks_.size = sizeof server_callbacks_;
    channel_callbacks_.size = sizeof channel_callbacks_;
    // A key has a callback of its own, because libssh must first answer a query about it.
    server_callbacks_.auth_pubkey_function = [](ssh_session, const char* login, ssh_key, char,
                                                void* self) -> int {
      of(self).login_ = login;
      return SSH_AUTH_SUCCESS;
    };
    ssh_set_message_callback(session_.get(), accept_any_login, this);
    server_callbacks_.channel_open_request_session_function = [](ssh_session, void* self) {
      return of(self).open_channel();
    };
    channel_callbacks_.channel_pty_request_function = [](ssh_session, ssh_channel, const char* term,
                                                         int columns, int rows, int, int,
                                                         void* self) {
      of(self).term_ = checked_term(term);
      return of(self).resize(columns, rows);
    };
    channel_callbacks_.channel_pty_window_change_function =
        [](ssh_session, ssh_channel, int columns, int rows, int, int, void* self) {
          return of(self).resize(columns, rows);
        };
    channel_callbacks_.channel_shell_request_function = [](ssh_session, ssh_channel, void* self) {
      return of(self).take_command("");
    };
    channel_callbacks_.channel_exec_request_function = [](ssh_session, ssh_channel,
                                                          const char* command, void* self) {
      return of(self).take_command(command);
    };
    channel_callbacks_.channel_data_function = [](ssh_session, ssh_channel, void* data,
                                                  std::uint32_t size, int, void* self) {
      std::string& input = of(self).input_;
      input.append(static_cast<const char*>(data),
                   std::min<std::size_t>(size, max_input_bytes - input.size()));
      return static_cast<int>(size);
    };
  }

  /// False if the guest goes before asking for anything.
  bool await_request(ssh_bind identity, int socket) {
    ssh_options_set(session_.get(), SSH_OPTIONS_COMPRESSION, "no");
    ssh_set_server_callbacks(session_.get(), &server_callbacks_);
    if (ssh_bind_accept_fd(identity, session_.get(), socket) != SSH_OK) {
      return false;
    }
    // In libssh up to 0.11.2, a blocking key exchange hangs with Dropbear's client. This call only
    // begins the exchange, and the loop below finishes it.
    ssh_set_blocking(session_.get(), 0);
    if (ssh_handle_key_exchange(session_.get()) == SSH_ERROR) {
      return false;
    }
    ssh_event_add_session(events_.get(), session_.get());
    while (!command_ && is_connected()) {
      ssh_event_dopoll(events_.get(), -1);
    }
    return is_connected();
  }

  void play() {
    const auto command = client_command(options_, host_, login_, *command_);
    if (!command) {
      say_goodbye(fmt::format("The command is numlock, or a room's code: {}.", text::label_rule),
                  2);
    } else if (asks_for_numlock(*command_) && !has_numlock(options_)) {
      say_goodbye("This host has no NumLock. Leave that word out to play Hangman.", 1);
    } else if (!term_) {
      say_goodbye(fmt::format("The game needs a terminal: add -t, as in ssh -t -p {} {}@{}{}{}",
                              options_.port, config::name_placeholder, host_,
                              command_->empty() ? "" : " ", *command_),
                  1);
    } else {
      try {
        game_.emplace(*command, *term_, window_);
      } catch (const std::system_error& error) {
        say_goodbye(error.what(), 1);
        return;
      }
      alarm(0);
      std::signal(SIGTERM, [](int) { is_asked_to_finish = 1; });
      const std::string why = relay();
      const int status = game_->program().reap();
      if (why.empty() && status == config::status_for_numlock) {
        command_ = "numlock";
        play();
      } else {
        say_goodbye(why, why.empty() ? status : 1);
      }
    }
  }

  void say_goodbye(const std::string& why, int status) {
    alarm(goodbye_s);
    if (is_connected()) {
      if (!why.empty()) {
        const std::string line = why + (term_ ? "\r\n" : "\n");
        ssh_channel_write_stderr(channel_, line.data(), static_cast<std::uint32_t>(line.size()));
      }
      ssh_channel_request_send_exit_status(channel_, status);
    }
    ssh_channel_close(channel_);  // a guest who has closed it first waits for this answer
    // Hanging up first could reset the connection, and lose what we have just sent.
    while (ssh_is_connected(session_.get()) != 0 &&
           ssh_event_dopoll(events_.get(), -1) != SSH_ERROR) {
    }
  }

 private:
  static Guest& of(void* self) { return *static_cast<Guest*>(self); }

  /// Gets each request that has no callback of its own. Returning 1 has libssh refuse it.
  static int accept_any_login(ssh_session, ssh_message request, void* self) {
    if (ssh_message_type(request) != SSH_REQUEST_AUTH) {
      return 1;
    }
    of(self).login_ = ssh_message_auth_user(request);
    ssh_message_auth_reply_success(request, 0);
    return 0;
  }

  bool is_connected() const {
    return (ssh_get_status(session_.get()) & (SSH_CLOSED | SSH_CLOSED_ERROR)) == 0 &&
           (channel_ == nullptr || ssh_channel_is_closed(channel_) == 0);
  }

  /// A guest gets one channel. Null refuses a second.
  ssh_channel open_channel() {
    if (channel_ != nullptr) {
      return nullptr;
    }
    channel_ = ssh_channel_new(session_.get());
    ssh_set_channel_callbacks(channel_, &channel_callbacks_);
    return channel_;
  }

  int resize(int columns, int rows) {
    window_ = window_of(columns, rows);
    if (game_) {
      game_->program().resize(window_);
    }
    return SSH_OK;
  }

  int take_command(const char* command) {
    if (command_) {
      return 1;  // refused
    }
    command_ = command;
    return SSH_OK;
  }

  /// Carries keys and output until the game or the connection ends. If the gateway ended it,
  /// returns the reason to tell the guest.
  std::string relay() {
    std::string why;
    auto last_activity = Clock::now();
    auto last_drained = last_activity;
    for (bool game_is_on = true; is_connected() && (game_is_on || !output_.empty());) {
      const bool is_drained =
          output_.empty() && (ssh_get_status(session_.get()) & SSH_WRITE_PENDING) == 0;
      await_either_side(is_drained);
      const auto now = Clock::now();
      if (is_drained) {
        last_drained = now;
        game_is_on = read_from_game();
      }
      last_activity = input_.empty() && output_.empty() ? last_activity : now;
      write_to_both_sides();
      if (now - last_drained > stall_limit) {
        return "Your terminal stopped reading.";
      }
      if (why.empty() && (is_asked_to_finish != 0 || now - last_activity > options_.idle_timeout)) {
        why = is_asked_to_finish != 0
                  ? "The host has stopped sharing."
                  : fmt::format("Nothing has happened for {} seconds, so goodbye.",
                                options_.idle_timeout.count());
        game_->program().ask_to_end();
        alarm(goodbye_s);
      }
    }
    return why;
  }

  /// Waits for the guest or the game, but at most a second, so that the time limits get checked.
  void await_either_side(bool wants_output) {
    const auto events = [](bool in, bool out) {
      return static_cast<short>((in ? POLLIN : 0) | (out ? POLLOUT : 0));
    };
    const bool has_packets = (ssh_get_poll_flags(session_.get()) & SSH_WRITE_PENDING) != 0;
    const short of_game = events(wants_output, !input_.empty());
    std::array<pollfd, 3> sides{
        {{ssh_get_fd(session_.get()), events(input_.empty() || !wants_output, has_packets), 0},
         {of_game != 0 ? game_->program().terminal() : -1, of_game, 0},
         {wants_output ? game_->guest_check() : -1, POLLIN, 0}}};
    if (poll(sides.data(), sides.size(), 1000) > 0 && sides[0].revents != 0) {
      ssh_event_dopoll(events_.get(), 0);
    }
    if (sides[2].revents != 0) {
      answer_guest_check();
    }
  }

  /// The game asks whether the guest is still there, and is answered only once their ssh has
  /// replied to a keepalive.
  void answer_guest_check() {
    char byte = 0;
    if (read(game_->guest_check(), &byte, 1) != 1) {
      return;
    }
    const unsigned earlier_alarm = alarm(stall_limit.count());
    ssh_set_blocking(session_.get(), 1);  // the only way in which libssh tells of the reply
    ssh_send_keepalive(session_.get());
    ssh_set_blocking(session_.get(), 0);
    alarm(earlier_alarm);
    if (is_connected()) {
      std::ignore = write(game_->guest_check(), &byte, 1);
    }
  }

  /// False once the game has ended.
  bool read_from_game() {
    std::array<char, max_output_bytes> block{};
    const auto size = read(game_->program().terminal(), block.data(), block.size());
    if (size > 0) {
      output_.assign(block.data(), static_cast<std::size_t>(size));
    }
    return size > 0 || (size < 0 && (errno == EAGAIN || errno == EINTR));
  }

  void write_to_both_sides() {
    if (!input_.empty()) {
      const auto size = write(game_->program().terminal(), input_.data(), input_.size());
      if (size >= 0) {
        input_.erase(0, static_cast<std::size_t>(size));
      } else if (errno == EIO) {  // the game has ended
        input_.clear();
      }
    }
    const auto fits =
        std::min(static_cast<std::uint32_t>(output_.size()), ssh_channel_window_size(channel_));
    if (fits > 0) {
      output_.erase(0, static_cast<std::size_t>(
                           std::max(0, ssh_channel_write(channel_, output_.data(), fits))));
    }
  }

  const Options& options_;
  const std::string& host_;
  ssh_server_callbacks_struct server_callbacks_{};
  ssh_channel_callbacks_struct channel_callbacks_{};
  std::unique_ptr<ssh_session_struct, decltype(&ssh_free)> session_{ssh_new(), ssh_free};
  std::unique_ptr<ssh_event_struct, decltype(&ssh_event_free)> events_{ssh_event_new(),
                                                                       ssh_event_free};
  ssh_channel channel_ = nullptr;  // the session's to free

  // What the guest has asked for.
  std::string login_;
  std::optional<std::string> term_;
  winsize window_{};
  std::optional<std::string> command_;

  std::optional<GuestGame> game_;
  std::string input_;
  std::string output_;
};

}  // namespace

void serve_guest(ssh_bind identity, int socket, const Options& options, const std::string& host,
                 const std::string& refusal) {
  alarm(static_cast<unsigned>(options.handshake_timeout.count()));
  Guest guest{options, host};
  if (guest.await_request(identity, socket) && refusal.empty()) {
    guest.play();
  } else {
    guest.say_goodbye(refusal, 1);
  }
}

}  // namespace gateway
