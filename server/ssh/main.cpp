#include <asio/signal_set.hpp>
#include <fmt/format.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <map>
#include <stdexcept>

#include "config/system/network.hpp"
#include "config/system/program.hpp"
#include "server/banner.hpp"
#include "server/net/listener.hpp"
#include "server/ssh/client_command.hpp"
#include "server/ssh/guest.hpp"
#include "server/ssh/host_key.hpp"

namespace gateway {
namespace {

/// Those who find no place are told so through ssh, which takes a process. Past this many such
/// processes, a connection is simply closed.
constexpr std::size_t max_being_refused = 16;

/// How long the guests' processes have to say goodbye, once the gateway is asked to end.
constexpr std::chrono::seconds closing_time{2};

std::string plain_address(const asio::ip::address& address) {
  const bool is_mapped = address.is_v6() && address.to_v6().is_v4_mapped();
  return is_mapped ? asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6()).to_string()
                   : address.to_string();
}

/// Leaves a new process with nothing of the gateway's but `socket`, whose new number it returns.
int detach_from_gateway(int socket) {
  setsid();  // Ctrl-C is for the gateway, which then asks each guest to finish
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  constexpr int first_free = STDERR_FILENO + 1;
  dup2(socket, first_free);
  closefrom(first_free + 1);
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
  // Without a limit, libssh would queue answers for ever to a guest who asks and never reads.
  constexpr rlimit memory{rlim_t{128} << 20U, rlim_t{128} << 20U};
  setrlimit(RLIMIT_DATA, &memory);
#endif
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGCHLD}) {
    std::signal(signal, SIG_DFL);
  }
  return first_free;
}

/// Accepts connections, and gives each a process.
class Gateway : lobby::Pinned {
 public:
  explicit Gateway(Options options)
      : options_{std::move(options)},
        listener_{
            io_, options_.host, options_.port,
            "is a gateway running already? If not, give another port",
            [](const std::string& warning) { fmt::print(stderr, "lobby-ssh: {}\n", warning); }} {
    options_.port = listener_.port();
    for (const char* client : {"hangman-client", "numlock-client"}) {
      if (access(path_of(client).c_str(), X_OK) != 0) {
        throw std::runtime_error{path_of(client) + " is missing; it must be beside this program"};
      }
    }
    Key key = load_host_key();
    fingerprint_ = fingerprint_of(key);
    const bool read_system_config = false;
    ssh_bind_options_set(identity_.get(), SSH_BIND_OPTIONS_PROCESS_CONFIG, &read_system_config);
    if (ssh_bind_options_set(identity_.get(), SSH_BIND_OPTIONS_IMPORT_KEY, key.release()) !=
        SSH_OK) {
      throw std::runtime_error{ssh_get_error(identity_.get())};
    }
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) {  // under nohup it stays ignored
      signals_.add(SIGHUP);
    }
  }

  void run() {
    listener_.serve(
        [this](server::Socket socket, const lobby::Address& address) { admit(socket, address); });
    await_signal();
    announce();
    io_.run();
  }

 private:
  struct Visitor {
    lobby::Address address;
    bool has_a_place = false;
  };

  void announce() const {
    fmt::print("{}To play, type this with your own {}:\n",
               server::listening_line("SSH", listener_.address(), options_.port),
               config::name_placeholder);
    const auto hosts =
        options_.public_host.empty()
            ? server::reachable_addresses(listener_.address(), server::machine_addresses())
            : std::vector{options_.public_host};
    for (const std::string& host : hosts) {
      fmt::print("  ssh -p {} {}@{}\n", options_.port, config::name_placeholder, host);
    }
    fmt::print("The host key's fingerprint is {}\n", fingerprint_);
    std::fflush(stdout);
  }

  std::size_t places_taken(const lobby::Address* from = nullptr) const {
    return static_cast<std::size_t>(std::ranges::count_if(visitors_, [from](const auto& entry) {
      return entry.second.has_a_place && (from == nullptr || entry.second.address == *from);
    }));
  }

  std::string refusal_for(const lobby::Address& address) const {
    if (places_taken() >= options_.max_guests) {
      return "There are too many guests just now; try again when one has left.";
    }
    const std::size_t cap = options_.max_guests_per_address;
    return cap > 0 && places_taken(&address) >= cap ? "There are too many guests from your address."
                                                    : "";
  }

  void admit(server::Socket& socket, const lobby::Address& address) {
    const std::string refusal = refusal_for(address);
    asio::error_code error;
    const std::string reached_at = plain_address(socket.local_endpoint(error).address());
    if (error || (!refusal.empty() && visitors_.size() - places_taken() >= max_being_refused)) {
      return;
    }
    // Signals are blocked until the new process has dropped Asio's handler, which would report
    // them to this process through the pipe that both share.
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    const pid_t pid = fork();
    if (pid == 0) {
      const int fd = detach_from_gateway(socket.native_handle());
      sigprocmask(SIG_SETMASK, &before, nullptr);
      _exit(config::run_program("lobby-ssh", [&] {
        serve_guest(identity_.get(), fd, options_,
                    options_.public_host.empty() ? reached_at : options_.public_host, refusal);
        return 0;
      }));
    }
    sigprocmask(SIG_SETMASK, &before, nullptr);
    if (pid > 0) {
      visitors_[pid] = {address, refusal.empty()};
    }
  }

  void await_signal() {
    signals_.async_wait([this](const asio::error_code&, int signal) {
      await_signal();
      for (pid_t ended = 0; (ended = waitpid(-1, nullptr, WNOHANG)) > 0;) {
        visitors_.erase(ended);
      }
      if (signal != SIGCHLD && !std::exchange(is_closing_, true)) {
        close();
      }
      if (is_closing_ && visitors_.empty()) {
        io_.stop();
      }
    });
  }

  void close() {
    listener_.close();
    for (const auto& [pid, visitor] : visitors_) {
      kill(pid, SIGTERM);
    }
    exit_timer_.expires_after(closing_time);
    exit_timer_.async_wait([this](const asio::error_code&) { io_.stop(); });
  }

  Options options_;
  asio::io_context io_;
  asio::signal_set signals_{io_, SIGINT, SIGTERM, SIGCHLD};
  server::Listener listener_;
  server::Timer exit_timer_{io_};
  std::unique_ptr<ssh_bind_struct, decltype(&ssh_bind_free)> identity_{ssh_bind_new(),
                                                                       ssh_bind_free};
  std::string fingerprint_;
  std::map<pid_t, Visitor> visitors_;
  bool is_closing_ = false;
};

}  // namespace
}  // namespace gateway

int main(int argc, char** argv) {
  return config::run_program("lobby-ssh", [&] {
    if (const auto options = gateway::parse_options(argc, argv)) {
      gateway::Gateway{*options}.run();
    }
    return 0;
  });
}
