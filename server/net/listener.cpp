#include "server/net/listener.hpp"

#include <asio/ip/v6_only.hpp>
#include <fmt/format.h>

#include <stdexcept>

#include "config/system/network.hpp"

namespace server {
namespace {

using asio::ip::tcp;

constexpr std::chrono::milliseconds accept_pause{100};

/// While descriptors are short, accepts fail and succeed by turns as players leave. So a failure is
/// logged only if there has been none for this long.
constexpr std::chrono::minutes quiet_before_warning_again{1};

// Left alone, the kernel would hold megabytes for a client that never reads.
constexpr int send_buffer_bytes = 16 * 1024;

lobby::Address to_lobby_address(const asio::ip::address& address) {
  const auto v6 = address.is_v6() ? address.to_v6()
                                  : asio::ip::make_address_v6(asio::ip::v4_mapped, address.to_v4());
  return v6.to_bytes();
}

}  // namespace

Listener::Listener(asio::io_context& io, const std::string& host, std::uint16_t port,
                   std::string_view port_remedy, Warn warn)
    : warn_{std::move(warn)}, acceptor_{io}, pause_{io} {
  try {
    listen({asio::ip::make_address(host == "localhost" ? "127.0.0.1" : host), port});
  } catch (const std::system_error& error) {
    const bool port_is_at_fault =
        error.code() == asio::error::address_in_use || error.code() == asio::error::access_denied;
    throw std::runtime_error{fmt::format(
        "cannot listen on {} port {}: {}; {}", host, port, error.code().message(),
        port_is_at_fault ? port_remedy : "give one of this machine's addresses with --host")};
  }
}

void Listener::listen(const tcp::endpoint& endpoint) {
  acceptor_.open(endpoint.protocol());
  acceptor_.set_option(Acceptor::reuse_address{true});
  if (endpoint.address().is_v6()) {
    acceptor_.set_option(asio::ip::v6_only{false});
  }
  // Accepted sockets inherit both of these.
  acceptor_.set_option(tcp::no_delay{true});
  acceptor_.set_option(Acceptor::send_buffer_size{send_buffer_bytes});
  acceptor_.bind(endpoint);
  acceptor_.listen();
}

void Listener::serve(Accepted accepted) {
  accepted_ = std::move(accepted);
  accept();
}

void Listener::accept() {
  acceptor_.async_accept(peer_, [this](const asio::error_code& error, Socket socket) {
    if (!acceptor_.is_open()) {
      return;
    }
    if (!error) {
      const lobby::Address address = to_lobby_address(peer_.address());
      config::watch_for_dead_peer(socket.native_handle());
      accept();
      accepted_(std::move(socket), address);
      return;
    }
    // Out of descriptors, most likely. Trying again at once would spin.
    const auto previous = std::exchange(last_failure_, Clock::now());
    if (!previous || *last_failure_ - *previous > quiet_before_warning_again) {
      warn_(fmt::format("port {}: cannot accept: {}; pausing until that passes", port(),
                        error.message()));
    }
    pause_.expires_after(accept_pause);
    pause_.async_wait([this](const asio::error_code&) { accept(); });
  });
}

void Listener::close() {
  asio::error_code ignored;
  acceptor_.close(ignored);
}

}  // namespace server
