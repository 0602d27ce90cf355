#include "server/server.hpp"

#include <asio/signal_set.hpp>
#include <fmt/format.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "config/system/program.hpp"
#include "config/system/score_file.hpp"
#include "lobby/hangman/host/game.hpp"
#include "lobby/numlock/host/game.hpp"
#include "server/banner.hpp"
#include "server/event_log.hpp"
#include "server/net/descriptor_limit.hpp"
#include "server/net/listener.hpp"
#include "server/net/tcp_transport.hpp"
#include "server/reloader.hpp"
#include "server/statistics.hpp"
#include "server/terminal_watch.hpp"
#include "server/workers.hpp"

namespace server {
namespace {

// How long clients get to take their last message and close.
constexpr std::chrono::milliseconds time_to_close_after_drain{1000};
constexpr std::chrono::milliseconds time_to_close_on_interrupt{200};

void mask_reload_and_status(int how) {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGHUP);
  sigaddset(&signals, SIGUSR1);
  pthread_sigmask(how, &signals, nullptr);
}

Listener::Warn warnings_to(Log& log) {
  return [&log](const std::string& warning) { log.write(LogLevel::warn, warning); };
}

/// The parts that exist only while NumLock is on. The listener is made before the score file, so
/// that a second server on the same settings complains of the port in use, and not of the file's
/// lock.
struct NumLockService {
  NumLockService(asio::io_context& io, lobby::Lobby& lobby, const config::Settings& settings,
                 Log& log)
      : listener{io, settings.host, settings.numlock->port,
                 "give another with --numlock-port, or add --no-numlock", warnings_to(log)},
        file{settings.numlock->scores_file},
        game{lobby, {settings.numlock->dialect}, file.load(), [this](const std::string& content) {
               return file.save(content);
             }} {}

  Listener listener;
  config::ScoreFile file;
  numlock::Game game;
};

/// Owns the lobby, the sockets, the signals and the worker threads, and wires them together.
class Server final : public lobby::Transport {
 public:
  Server(const Options& options, config::Settings settings, Log& log)
      : log_{log},
        lobby_{*this, settings.limits,
               lobby::Random{options.seed ? *options.seed : config::seed_from_system()}},
        hangman_listener_{io_, settings.host, settings.hangman_port,
                          "is a server running already? If not, give another port, as in 8081",
                          warnings_to(log)},
        reloader_{options.overrides, settings, *this, log,
                  [this](config::Settings fresh) { apply(std::move(fresh)); }} {
    signals_.add(SIGUSR1);
    lobby_.set_tracing(log.shows(LogLevel::debug));
    if (settings.numlock) {
      numlock_.emplace(io_, lobby_, settings, log);
    }
    apply(std::move(settings));
  }

  void run() {
    open(hangman_listener_, hangman_);
    if (numlock_) {
      open(numlock_->listener, numlock_->game);
    }
    await_signal();
    announce();
    mask_reload_and_status(SIG_UNBLOCK);
    while (!io_.stopped()) {
      try {
        io_.run();
      } catch (const std::exception& error) {
        log_.write(LogLevel::err, fmt::format("internal error: {}", error.what()));
      }
    }
    workers_.stop();
    hold_signals();
    log_.answer(status());
    if (const auto failure =
            numlock_ ? numlock_->game.scores().save_what_is_left() : std::nullopt) {
      throw std::runtime_error{*failure};
    }
  }

  void send(lobby::ConnectionId id, std::string_view packet, lobby::Duration gap) override {
    tcp_.send(id, packet, gap);
  }

  void close(lobby::ConnectionId id, lobby::Departure reason) override { tcp_.close(id, reason); }

  void report(const lobby::Event& event) override {
    statistics_.count(event);
    if (const LogLevel level = level_of(event); log_.shows(level)) {
      log_.write(level, describe(event));
    }
  }

  void offload(lobby::Job job) override {
    workers_.run(std::move(job), [this](const lobby::Job& finished, const std::string& failure) {
      if (!failure.empty()) {
        report(lobby::event::Trouble{failure});
      }
      lobby_.finished(finished, Clock::now());
      tcp_.lobby_changed();
    });
  }

 private:
  enum class Stage : std::uint8_t { serving, draining, closing };

  void open(Listener& listener, lobby::Game& game) {
    listener.serve([this, &game](Socket socket, const lobby::Address& address) {
      tcp_.accept(std::move(socket), game, address);
    });
  }

  /// Takes on every setting that can change while the server runs.
  void apply(config::Settings settings) {
    lobby_.set_limits(settings.limits);
    drain_timeout_ = settings.drain_timeout;
    hangman_.configure(std::move(settings.hangman), settings.compatibility);
    if (numlock_ && settings.numlock) {
      numlock_->game.set_rules({settings.numlock->dialect});
    }
    if (const auto warning =
            allow_descriptors_for(settings.limits.max_clients + TcpTransport::max_lingering)) {
      log_.write(LogLevel::warn, *warning);
    }
  }

  void announce() const {
    std::vector<Service> services{
        {"Hangman", config::command_for("hangman-client", "play"), hangman_listener_.port()}};
    if (numlock_) {
      services.push_back(
          {"NumLock", config::command_for("numlock-client", "numlock"), numlock_->listener.port()});
    }
    std::fputs(banner(hangman_listener_.address(), services, machine_addresses()).c_str(), stdout);
    std::fputs(
        fmt::format("To reload the config and the word lists: kill -HUP {}\n", getpid()).c_str(),
        stdout);
    std::fflush(stdout);
  }

  void await_signal() {
    signals_.async_wait([this](const asio::error_code&, int signal) {
      await_signal();
      if (signal == SIGUSR1) {
        log_.answer(status());
      } else if (signal == SIGHUP && !terminal_.explains_sighup()) {
        reloader_.request();
      } else {
        stop(signal == SIGTERM && stage_ == Stage::serving);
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
      stage_ = Stage::draining;
      lobby_.drain(Clock::now());
      if (drain_timeout_ > lobby::Duration::zero()) {
        end_drain_after(drain_timeout_);
      }
    } else {
      dismiss_all_and_exit_within(time_to_close_on_interrupt);
    }
    tcp_.lobby_changed();
  }

  void end_drain_after(lobby::Duration delay) {
    exit_timer_.expires_after(delay);
    exit_timer_.async_wait([this](const asio::error_code& cancelled) {
      if (!cancelled) {
        dismiss_all_and_exit_within(time_to_close_after_drain);
        tcp_.lobby_changed();
      }
    });
  }

  /// `limit` is how long the clients get to receive their last message.
  void dismiss_all_and_exit_within(lobby::Duration limit) {
    // A further signal may bring the exit forward, but never delays it.
    if (std::exchange(stage_, Stage::closing) == Stage::closing &&
        exit_timer_.expiry() < Clock::now() + limit) {
      return;
    }
    lobby_.dismiss_everyone(Clock::now());
    exit_timer_.expires_after(limit);
    exit_timer_.async_wait([this](const asio::error_code& cancelled) {
      if (!cancelled) {
        tcp_.stop_lingering();
        io_.stop();
      }
    });
  }

  void exit_if_done() {
    if (stage_ != Stage::serving && tcp_.connections() == 0) {
      io_.stop();
    } else if (stage_ == Stage::draining && lobby_.is_empty()) {
      dismiss_all_and_exit_within(time_to_close_after_drain);
    }
  }

  std::string status() const { return statistics_.status(lobby_.census(), log_.dropped_lines()); }

  Log& log_;
  Statistics statistics_;
  lobby::Duration drain_timeout_{};
  // Only this thread touches sockets, so Asio need not lock them.
  asio::io_context io_{ASIO_CONCURRENCY_HINT_UNSAFE_IO};
  TerminalWatch terminal_{io_};
  asio::signal_set signals_{io_, SIGINT, SIGTERM, SIGHUP};
  Stage stage_ = Stage::serving;
  Timer exit_timer_{io_};
  lobby::Lobby lobby_;
  TcpTransport tcp_{io_, lobby_, [this] { exit_if_done(); }};
  hangman::Game hangman_{lobby_, std::make_shared<hangman::Rules>()};
  Listener hangman_listener_;
  std::optional<NumLockService> numlock_;
  Reloader reloader_;
  Workers workers_{io_};  // last, so that it stops before the members that its jobs use are gone
};

}  // namespace

void hold_signals() { mask_reload_and_status(SIG_BLOCK); }

void serve(const Options& options, config::Settings settings, Log& log) {
  Server{options, std::move(settings), log}.run();
  // Asio has restored the default actions, under which a late signal would kill the process.
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGUSR1}) {
    std::signal(signal, SIG_IGN);
  }
}

}  // namespace server
