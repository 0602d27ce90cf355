#include "client/hangman/verify/server/tcp_network.hpp"

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/write.hpp>
#include <fmt/format.h>

#include <array>
#include <chrono>
#include <cstddef>
#include <stdexcept>
#include <thread>
#include <utility>
#include <vector>

#include "lobby/text/text.hpp"

namespace hangman::verify {
namespace {

using Addresses = std::vector<asio::ip::tcp::endpoint>;

class TcpSocket final : public Socket {
 public:
  /// Tries each address, and gives the one that answered. Throws Unreachable.
  asio::ip::tcp::endpoint connect(const Addresses& addresses, lobby::TimePoint deadline) {
    asio::error_code first_error;  // the best address comes first
    for (const auto& address : addresses) {
      asio::error_code error;
      socket_ = asio::ip::tcp::socket{loop_};
      socket_.async_connect(address, [&error](const asio::error_code& result) { error = result; });
      finish_by(deadline);
      if (!error) {
        socket_.set_option(asio::ip::tcp::no_delay{true}, error);
        socket_.non_blocking(true, error);
        return address;
      }
      first_error = first_error ? first_error : error;
    }
    throw Unreachable{first_error == asio::error::operation_aborted ? "No answer in time"
                                                                    : first_error.message()};
  }

  void send(std::string_view bytes) override {
    asio::error_code ignored;
    asio::write(socket_, asio::buffer(bytes), ignored);
  }

  Arrival receive(lobby::TimePoint deadline) override {
    std::array<char, 4096> buffer{};
    Arrival arrival;
    socket_.async_read_some(asio::buffer(buffer),
                            [&](const asio::error_code& error, std::size_t count) {
                              arrival.bytes.assign(buffer.data(), count);
                              arrival.has_ended = error && error != asio::error::operation_aborted;
                            });
    finish_by(deadline);
    return arrival;
  }

 private:
  /// Runs the one operation that has been started, and cancels it at the deadline.
  void finish_by(lobby::TimePoint deadline) {
    loop_.restart();
    loop_.run_until(deadline);
    asio::error_code ignored;
    socket_.cancel(ignored);
    loop_.run();
  }

  asio::io_context loop_;
  asio::ip::tcp::socket socket_{loop_};
};

class TcpNetwork final : public Network {
 public:
  explicit TcpNetwork(Addresses addresses) : addresses_{std::move(addresses)} {}

  std::unique_ptr<Socket> connect(lobby::TimePoint deadline) override {
    auto socket = std::make_unique<TcpSocket>();
    // Another of the host's addresses might belong to another server.
    addresses_ = {socket->connect(addresses_, deadline)};
    return socket;
  }

  lobby::TimePoint now() override { return std::chrono::steady_clock::now(); }
  void pause(lobby::Duration time) override { std::this_thread::sleep_for(time); }

 private:
  Addresses addresses_;
};

Addresses addresses_of(const std::string& host, std::uint16_t port) {
  // The default host must work even where there is no /etc/hosts and no name server.
  if (text::lower(host) == "localhost") {
    return {{asio::ip::address_v4::loopback(), port}, {asio::ip::address_v6::loopback(), port}};
  }
  asio::io_context loop;
  asio::error_code error;
  const auto found = asio::ip::tcp::resolver{loop}.resolve(
      host, std::to_string(port), asio::ip::tcp::resolver::numeric_service, error);
  if (error) {
    throw std::runtime_error{fmt::format("cannot find the host \"{}\": {}", host, error.message())};
  }
  return {found.begin(), found.end()};
}

}  // namespace

std::unique_ptr<Network> tcp_network(const std::string& host, std::uint16_t port) {
  return std::make_unique<TcpNetwork>(addresses_of(host, port));
}

}  // namespace hangman::verify
