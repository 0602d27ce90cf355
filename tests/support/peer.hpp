#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "tests/support/descriptor.hpp"

namespace test {

/// One end of a loopback connection, under a test's control to the byte.
class Peer {
 public:
  enum class Family : std::uint8_t { v4, v6 };

  /// Connects to `port` on loopback. Throws if nothing listens there.
  explicit Peer(std::uint16_t port, Family family = Family::v4);
  explicit Peer(Descriptor socket);

  /// False if the connection has gone.
  bool send(std::string_view bytes) { return socket_.write(bytes); }
  void end_sending();
  void close() { socket_.close(); }

  /// Closes with a TCP reset.
  void reset();

  // These throw if the connection ends too soon.
  std::string read(std::size_t count);
  std::string read_through(std::string_view ending);
  std::string read_line();

  /// The next Hangman packet, as test::readable shows it.
  std::string read_packet();
  std::vector<std::string> read_packets(std::size_t count);

  /// What a single read gives, as a careless client would take it.
  std::string read_once();

  /// Waits for more bytes or for the close, and is true for the close.
  bool has_ended();

  /// All that is left. Throws if it ends in a reset.
  std::string read_to_end();

  int descriptor() const { return socket_.get(); }

 private:
  void read_more(std::string_view waiting_for);

  Descriptor socket_;
  std::string unread_;
};

/// A listening socket on a free loopback port, with which a test acts as someone else's server.
class FakeServer {
 public:
  FakeServer();

  std::uint16_t port() const { return port_; }
  int descriptor() const { return socket_.get(); }
  Peer accept();

 private:
  Descriptor socket_;
  std::uint16_t port_ = 0;
};

/// Takes a loopback port without listening on it. Not open if the port cannot be had.
Descriptor hold_port(std::uint16_t port, Peer::Family family);

bool has_ipv6_loopback();

}  // namespace test
