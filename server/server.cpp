#include "server/server.hpp"

#include <asio/signal_set.hpp>
#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <random>

#include "lobby/hangman/game.hpp"
#include "lobby/numlock/game.hpp"
#include "server/banner.hpp"
#include "server/descriptor_limit.hpp"
#include "server/event_log.hpp"
#include "server/listener.hpp"
#include "server/reloader.hpp"
#include "server/score_file.hpp"
#include "server/shutdown.hpp"
#include "server/statistics.hpp"
#include "server/tcp_transport.hpp"

namespace server {
namespace {

std::uint64_t seed_from_system() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>{}(device);
}

/// The run script names itself, so that the banner's commands work where nothing is installed.
std::string client_command(const std::string& installed, const std::string& script_command) {
  const char* script = std::getenv("HANGMAN_LOBBY_RUN_SCRIPT");
  return script == nullptr ? installed : script + (" " + script_command);
}

/// All that is there only while NumLock is on. The port comes first, because a second server on
/// the same settings is best told about that.
struct NumLockService {
  NumLockService(asio::io_context& io, lobby::Lobby& lobby, const config::Settings& settings,
                 Log& log)
      : listener{io, settings.host, settings.numlock->port,
                 "give another with --numlock-port, or add --no-numlock", log},
        file{settings.numlock->scores_file},
        game{lobby, {settings.numlock->dialect}, file.load(), [this](const std::string& content) {
               return file.save(content);
             }} {}

  Listener listener;
  ScoreFile file;
  numlock::Game game;
};

class Server : lobby::Pinned {
 public:
  Server(const Options& options, const config::Configuration& configuration, Log& log)
      : log_{log},
        transport_{io_, configuration.settings.limits,
                   lobby::Random{options.seed ? *options.seed : seed_from_system()},
                   [this](const lobby::Event& event) { record(event); }},
        hangman_{transport_.lobby(), configuration.hangman},
        hangman_listener_{io_, configuration.settings.host, configuration.settings.hangman_port,
                          "is a server running already? If not, give another port, as in 8081",
                          log},
        reloader_{options.overrides, configuration.settings, transport_, log,
                  [this](const config::Configuration& fresh) { apply(fresh); }} {
    signals_.add(SIGUSR1);
    if (configuration.settings.numlock) {
      numlock_.emplace(io_, transport_.lobby(), configuration.settings, log);
    }
    apply(configuration);
  }

  ~Server() { transport_.stop_workers(); }  // they use members that go before the transport does

  void run() {
    hangman_listener_.serve(hangman_, transport_);
    if (numlock_) {
      numlock_->listener.serve(numlock_->game, transport_);
    }
    await_signal();
    announce();
    while (!io_.stopped()) {
      try {
        io_.run();
      } catch (const std::exception& error) {
        log_.write(LogLevel::error, fmt::format("internal error: {}", error.what()));
      }
    }
    transport_.stop_workers();
    log_.answer(status());
    if (const auto failure =
            numlock_ ? numlock_->game.scores().save_what_is_left() : std::nullopt) {
      throw std::runtime_error{*failure};
    }
  }

 private:
  /// Takes on every setting that can change while the server runs.
  void apply(const config::Configuration& configuration) {
    const config::Settings& settings = configuration.settings;
    transport_.lobby().set_limits(settings.limits);
    drain_timeout_ = settings.drain_timeout;
    hangman_.set_rules(configuration.hangman);
    if (numlock_ && settings.numlock) {
      numlock_->game.set_rules({settings.numlock->dialect});
    }
    if (const auto warning =
            make_room_for(settings.limits.max_clients + TcpTransport::max_lingering)) {
      log_.write(LogLevel::warn, *warning);
    }
  }

  void announce() const {
    std::vector<Service> services{
        {"Hangman", client_command("hangman-client", "play"), hangman_listener_.port()}};
    if (numlock_) {
      services.push_back(
          {"NumLock", client_command("numlock-client", "numlock"), numlock_->listener.port()});
    }
    std::fputs(banner(hangman_listener_.address(), services, machine_addresses()).c_str(), stdout);
    std::fflush(stdout);
  }

  void await_signal() {
    signals_.async_wait([this](const asio::error_code&, int signal) {
      await_signal();
      // A closed terminal sends SIGHUP too, and must not leave a server behind that nobody sees.
      const bool terminal_closed = began_on_terminal_ && isatty(STDERR_FILENO) == 0;
      if (signal == SIGUSR1) {
        log_.answer(status());
      } else if (signal == SIGHUP && !terminal_closed) {
        reloader_.request();
      } else {
        stop(signal == SIGTERM && !shutdown_.has_begun());
      }
    });
  }

  void stop(bool let_games_finish) {
    hangman_listener_.close();
    if (numlock_) {
      numlock_->listener.close();
    }
    if (let_games_finish) {
      log_.write(LogLevel::info,
                 "draining: running games may finish; Ctrl-C or a second SIGTERM ends them now");
      shutdown_.drain(drain_timeout_);
    } else {
      shutdown_.now();
    }
  }

  void record(const lobby::Event& event) {
    statistics_.count(event);
    if (const LogLevel level = level_of(event); log_.shows(level)) {
      log_.write(level, describe(event));
    }
  }

  std::string status() {
    return statistics_.status(transport_.lobby().census(), log_.dropped_lines());
  }

  Log& log_;
  Statistics statistics_;
  bool began_on_terminal_ = isatty(STDERR_FILENO) != 0;
  lobby::Duration drain_timeout_{};
  // Only this thread touches sockets, so Asio need not lock them.
  asio::io_context io_{ASIO_CONCURRENCY_HINT_UNSAFE_IO};
  asio::signal_set signals_{io_, SIGINT, SIGTERM, SIGHUP};
  TcpTransport transport_;
  hangman::Game hangman_;
  Listener hangman_listener_;
  std::optional<NumLockService> numlock_;
  Reloader reloader_;
  Shutdown shutdown_{io_, transport_};
};

}  // namespace

void serve(const Options& options, const config::Configuration& configuration, Log& log) {
  Server{options, configuration, log}.run();
  // Asio has put the default actions back; a late signal must not spoil a clean exit.
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGUSR1}) {
    std::signal(signal, SIG_IGN);
  }
}

}  // namespace server
