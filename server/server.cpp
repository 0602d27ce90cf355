#include "server/server.hpp"

#include <asio/signal_set.hpp>

#include <cstdio>
#include <cstdlib>
#include <random>

#include "lobby/hangman/game.hpp"
#include "lobby/numlock/game.hpp"
#include "server/banner.hpp"
#include "server/event_log.hpp"
#include "server/listener.hpp"
#include "server/score_file.hpp"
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

class Server {
 public:
  Server(const Options& options, const config::Configuration& configuration, Log& log)
      : log_{log},
        transport_{io_, configuration.settings.limits,
                   lobby::Random{options.seed ? *options.seed : seed_from_system()},
                   [this](const lobby::Event& event) { record(event); }},
        hangman_{transport_.lobby(), configuration.hangman},
        hangman_listener_{io_, configuration.settings.host, configuration.settings.hangman_port,
                          "give another port as an argument", log} {
    if (configuration.settings.numlock) {
      numlock_.emplace(io_, transport_.lobby(), configuration.settings, log);
    }
  }

  ~Server() { transport_.stop_workers(); }  // they use the members that go before the transport

  void run() {
    hangman_listener_.serve(hangman_, transport_);
    if (numlock_) {
      numlock_->listener.serve(numlock_->game, transport_);
    }
    signals_.async_wait([this](const asio::error_code&, int) { io_.stop(); });
    announce();
    io_.run();
    transport_.stop_workers();
    if (const auto failure =
            numlock_ ? numlock_->game.scores().save_what_is_left() : std::nullopt) {
      throw std::runtime_error{*failure};
    }
  }

 private:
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

  void record(const lobby::Event& event) {
    if (const LogLevel level = level_of(event); log_.shows(level)) {
      log_.write(level, describe(event));
    }
  }

  Log& log_;
  // Only this thread touches sockets, so Asio need not lock them.
  asio::io_context io_{ASIO_CONCURRENCY_HINT_UNSAFE_IO};
  asio::signal_set signals_{io_, SIGINT, SIGTERM};
  TcpTransport transport_;
  hangman::Game hangman_;
  Listener hangman_listener_;
  std::optional<NumLockService> numlock_;
};

}  // namespace

void serve(const Options& options, const config::Configuration& configuration, Log& log) {
  Server{options, configuration, log}.run();
}

}  // namespace server
