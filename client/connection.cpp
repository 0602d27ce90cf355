#include "client/connection.hpp"

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/write.hpp>
#include <fmt/core.h>

#include <array>
#include <stdexcept>
#include <vector>

#include "client/signals.hpp"
#include "config/command_line.hpp"
#include "config/error.hpp"
#include "config/network.hpp"
#include "lobby/text.hpp"

namespace client {

using asio::ip::tcp;

namespace {

std::vector<tcp::endpoint> addresses_of(const Endpoint& endpoint, asio::io_context& io) {
  // The default host must work even where there is no /etc/hosts and no name server. IPv4
  // comes first, since that is where a server listens by default.
  if (text::lower(endpoint.host) == "localhost") {
    return {{asio::ip::address_v4::loopback(), endpoint.port},
            {asio::ip::address_v6::loopback(), endpoint.port}};
  }
  asio::error_code error;
  const auto found = tcp::resolver{io}.resolve(endpoint.host, std::to_string(endpoint.port),
                                               tcp::resolver::numeric_service, error);
  if (error) {
    throw std::runtime_error{
        fmt::format("cannot find the host \"{}\": {}", endpoint.host, error.message())};
  }
  return {found.begin(), found.end()};
}

}  // namespace

Endpoint parse_endpoint(const std::optional<std::string>& host,
                        const std::optional<std::string>& port, std::uint16_t default_port) {
  Endpoint endpoint{host.value_or("localhost"), default_port};
  if (endpoint.host.starts_with('[') && endpoint.host.ends_with(']')) {
    endpoint.host = endpoint.host.substr(1, endpoint.host.size() - 2);
  }
  // "8080" alone would be taken for an IPv4 address, and "host:8080" for a name.
  const std::size_t colon = endpoint.host.find(':');
  const bool has_port = (colon != std::string::npos && colon == endpoint.host.rfind(':')) ||
                        text::contains(endpoint.host, "]:");
  if (endpoint.host.empty() || has_port || text::to_number<unsigned>(endpoint.host)) {
    throw config::Error{
        fmt::format("\"{}\" is not a host; give the host, a space and the port: localhost {}",
                    endpoint.host, default_port)};
  }
  if (port) {
    endpoint.port =
        static_cast<std::uint16_t>(config::number_argument("PORT", *port, 1, config::highest_port));
  }
  return endpoint;
}

struct Connection::Socket {
  asio::io_context io;
  tcp::socket stream{io};
  std::string network_error;

  /// The kernel reports a failure once, to whichever of a read and a write meets it first.
  void note(const asio::error_code& error) {
    const bool by_server = error == asio::error::eof || error == asio::error::connection_reset ||
                           error == asio::error::broken_pipe;
    if (error && !by_server) {
      network_error = error.message();
    }
  }

  asio::error_code connect(const tcp::endpoint& address) {
    constexpr std::chrono::milliseconds slice{100};
    constexpr int slices = 100;
    std::optional<asio::error_code> result;
    stream = tcp::socket{io};
    stream.async_connect(address, [&result](const asio::error_code& error) { result = error; });
    io.restart();
    for (int i = 0; i < slices && !result; ++i) {
      io.run_for(slice);
      if (!result) {
        take_signal();  // so that Ctrl-C works meanwhile
      }
    }
    if (result) {
      return *result;
    }
    stream.close();
    io.run();
    return asio::error::timed_out;
  }
};

Connection::Connection(const Endpoint& endpoint) : socket_{std::make_unique<Socket>()} {
  asio::error_code first_error;  // the best address comes first, so its error says the most
  for (const tcp::endpoint& address : addresses_of(endpoint, socket_->io)) {
    asio::error_code error = socket_->connect(address);
    if (!error) {
      socket_->stream.set_option(tcp::no_delay{true}, error);
      config::watch_for_dead_peer(descriptor());
      return;
    }
    first_error = first_error ? first_error : error;
  }
  throw std::runtime_error{fmt::format("cannot connect to {} port {}: {}; is the server running?",
                                       endpoint.host, endpoint.port, first_error.message())};
}

Connection::~Connection() = default;

int Connection::descriptor() const { return socket_->stream.native_handle(); }

void Connection::send(std::string_view bytes) {
  asio::error_code error;
  asio::write(socket_->stream, asio::buffer(bytes), error);
  socket_->note(error);
}

Connection::Received Connection::receive() {
  std::array<char, 4096> buffer{};
  asio::error_code error;
  const std::size_t size = socket_->stream.read_some(asio::buffer(buffer), error);
  socket_->note(error);
  return {{buffer.data(), size}, socket_->network_error};
}

}  // namespace client
