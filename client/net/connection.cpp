#include "client/net/connection.hpp"

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/write.hpp>
#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <deque>
#include <optional>
#include <tuple>
#include <utility>

#include "client/net/event_loop.hpp"
#include "config/system/network.hpp"
#include "lobby/text/text.hpp"

namespace client {
namespace {

using asio::ip::tcp;

constexpr std::chrono::seconds connect_limit{10};

/// For the address that worked last, so that a host that has moved is still looked up in time.
constexpr std::chrono::seconds known_address_limit{3};

/// Shared by all the connections to one server.
using LastAddress = std::shared_ptr<std::optional<tcp::endpoint>>;

/// Under lobby-ssh, blocks until the guest's ssh shows that it is alive. A guest who cannot do that
/// cannot see the screen either, so they miss nothing meanwhile.
void await_ssh_guest() {
  const char* variable = std::getenv(config::guest_check_variable);
  const auto gateway = text::to_number<int>(variable != nullptr ? variable : "");
  if (char byte = '?'; gateway && write(*gateway, &byte, 1) == 1) {
    std::ignore = read(*gateway, &byte, 1);  // it fails only when the program is about to end
  }
}

class TcpConnection final : public Connection {
 public:
  TcpConnection(Endpoint server, LastAddress last_address, Dialogue& dialogue, OnChange on_change)
      : server_{std::move(server)},
        last_address_{std::move(last_address)},
        dialogue_{dialogue},
        on_change_{std::move(on_change)} {
    if (*last_address_) {
      connect(**last_address_, known_address_limit);
    } else {
      look_up();
    }
  }

  bool has_opened() const override { return has_opened_; }

  void flush() override {
    if (!has_opened_) {
      return;
    }
    if (const std::string output = dialogue_.take_output(); !output.empty()) {
      // A failure is left for the next read to find, after whatever the server said first.
      asio::error_code error;
      asio::write(socket_, asio::buffer(output), error);
      record_failure(error);
      timeout_.cancel();
    }
    time_the_server();
  }

 private:
  /// A completion handler that does nothing once this connection has been destroyed.
  template <typename Handler>
  auto while_alive(Handler handler) {
    return [alive = std::weak_ptr{alive_}, handler = std::move(handler)](const auto&... results) {
      if (!alive.expired()) {
        handler(results...);
      }
    };
  }

  /// The view may destroy this connection, so a caller must touch no member afterwards.
  void tell_view() const { OnChange{on_change_}(); }

  void look_up() {
    has_looked_up_ = true;
    // The default host must work even where there is no /etc/hosts and no name server. IPv4
    // comes first, since that is where a server listens by default.
    if (text::lower(server_.host) == "localhost") {
      untried_ = {{asio::ip::address_v4::loopback(), server_.port},
                  {asio::ip::address_v6::loopback(), server_.port}};
      try_next_address();
      return;
    }
    const auto found = [this](const asio::error_code& error,
                              const tcp::resolver::results_type& addresses) {
      if (error) {
        dialogue_.never_connected(
            fmt::format("cannot find the host \"{}\": {}", server_.host, error.message()));
        tell_view();
        return;
      }
      untried_.assign(addresses.begin(), addresses.end());
      try_next_address();
    };
    resolver_.async_resolve(server_.host, std::to_string(server_.port),
                            tcp::resolver::numeric_service, while_alive(found));
  }

  void try_next_address() {
    connect(untried_.front(), connect_limit);
    untried_.pop_front();
  }

  void connect(const tcp::endpoint& address, std::chrono::seconds limit) {
    socket_ = tcp::socket{event_loop()};
    socket_.async_connect(address, while_alive([this, address](const asio::error_code& error) {
                            on_connect(address, error);
                          }));
    timeout_.start(limit, [this] { socket_.close(); });
  }

  void on_connect(const tcp::endpoint& address, asio::error_code error) {
    timeout_.cancel();
    if (!socket_.is_open() && (!error || error == asio::error::operation_aborted)) {
      error = asio::error::timed_out;
    }
    if (!error) {
      has_opened_ = true;
      *last_address_ = address;
      socket_.set_option(tcp::no_delay{true}, error);
      socket_.non_blocking(true, error);  // a server that never reads must not hold us up
      config::watch_for_dead_peer(socket_.native_handle());
      read();
      flush();
      tell_view();
      return;
    }
    if (!has_looked_up_) {
      look_up();
      return;
    }
    first_error_ = first_error_ ? first_error_ : error;  // the best address comes first
    if (!untried_.empty()) {
      try_next_address();
      return;
    }
    dialogue_.never_connected(
        fmt::format("cannot connect to {} port {}: {}; is the server running?{}", server_.host,
                    server_.port, first_error_.message(), server_.advice_if_unreachable));
    tell_view();
  }

  void read() {
    socket_.async_read_some(asio::buffer(input_),
                            while_alive([this](const asio::error_code& error, std::size_t size) {
                              on_read(error, size);
                            }));
  }

  void on_read(const asio::error_code& error, std::size_t size) {
    record_failure(error);
    if (!error) {
      dialogue_.receive({input_.data(), size});
      // An automatic reply, as to a ping, tells the server that the player is still there. If
      // their link is frozen it must not, or they could never take their seat back.
      if (dialogue_.has_output()) {
        await_ssh_guest();
      }
      read();
    } else if (network_error_.empty()) {
      dialogue_.server_closed();
    } else {
      dialogue_.network_failed(network_error_);
    }
    flush();
    tell_view();
  }

  /// The kernel reports a failure only once, so one that a write meets is kept for the next read.
  void record_failure(const asio::error_code& error) {
    const bool by_server = error == asio::error::eof || error == asio::error::connection_reset ||
                           error == asio::error::broken_pipe;
    if (error == asio::error::would_block) {
      network_error_ = "the server has stopped reading";
      socket_.cancel();
    } else if (error && !by_server && network_error_.empty()) {
      network_error_ = error.message();
    }
  }

  /// Gives up on a server that takes longer than the dialogue's patience. Receiving bytes does not
  /// restart the wait, or a server could hold us for ever by sending them slowly.
  void time_the_server() {
    const auto patience = dialogue_.ended() ? std::nullopt : dialogue_.patience();
    if (std::exchange(last_patience_, patience) != patience) {
      timeout_.cancel();
    }
    if (patience && !timeout_.is_running()) {
      timeout_.start(*patience, [this] {
        dialogue_.server_stalled();
        tell_view();
      });
    }
  }

  Endpoint server_;
  LastAddress last_address_;
  Dialogue& dialogue_;
  OnChange on_change_;
  std::shared_ptr<bool> alive_ = std::make_shared<bool>();
  tcp::resolver resolver_{event_loop()};
  std::deque<tcp::endpoint> untried_;
  asio::error_code first_error_;
  std::array<char, 4096> input_{};
  tcp::socket socket_{event_loop()};
  bool has_looked_up_ = false;
  bool has_opened_ = false;
  std::string network_error_;
  Timer timeout_;
  std::optional<std::chrono::seconds> last_patience_;
};

}  // namespace

ConnectionFactory connect_to_server(const Endpoint& server) {
  return [server, last = std::make_shared<LastAddress::element_type>()](
             Dialogue& dialogue, Connection::OnChange on_change) {
    return std::make_unique<TcpConnection>(server, last, dialogue, std::move(on_change));
  };
}

}  // namespace client
