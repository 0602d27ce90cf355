#include "tests/support/peer.hpp"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include <cerrno>
#include <stdexcept>
#include <system_error>

#include "tests/support/hangman_bytes.hpp"

namespace test {
namespace {

void check(int result, const char* call) {
  if (result != 0) {
    throw std::system_error{errno, std::generic_category(), call};
  }
}

/// A new socket, on which `call` (bind or connect) has been made with a loopback address.
Descriptor loopback_socket(int (*call)(int, const sockaddr*, socklen_t), std::uint16_t port,
                           Peer::Family family) {
  const bool v6 = family == Peer::Family::v6;
  Descriptor result{socket(v6 ? AF_INET6 : AF_INET, SOCK_STREAM, 0)};
  sockaddr_in address4{};  // whose members are in another order on macOS
  address4.sin_family = AF_INET;
  address4.sin_port = htons(port);
  address4.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  sockaddr_in6 address6{};
  address6.sin6_family = AF_INET6;
  address6.sin6_port = htons(port);
  address6.sin6_addr = in6addr_loopback;
  check(v6 ? call(result.get(), reinterpret_cast<const sockaddr*>(&address6), sizeof address6)
           : call(result.get(), reinterpret_cast<const sockaddr*>(&address4), sizeof address4),
        "bind or connect");
  return result;
}

}  // namespace

Peer::Peer(std::uint16_t port, Family family) : Peer{loopback_socket(connect, port, family)} {}

Peer::Peer(Descriptor socket) : socket_{std::move(socket)} {
  const int on = 1;
  setsockopt(socket_.get(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  const timeval send_limit{30, 0};
  setsockopt(socket_.get(), SOL_SOCKET, SO_SNDTIMEO, &send_limit, sizeof send_limit);
}

void Peer::end_sending() { shutdown(socket_.get(), SHUT_WR); }

void Peer::reset() {
  const linger abruptly{1, 0};
  check(setsockopt(socket_.get(), SOL_SOCKET, SO_LINGER, &abruptly, sizeof abruptly), "linger");
  close();
}

std::string Peer::read_once() {
  if (unread_.empty()) {
    Patience{}.wait_to_read(socket_.get(), "bytes");
    unread_ = socket_.read();
    check(errno, "read");
  }
  return std::exchange(unread_, {});
}

void Peer::read_more(std::string_view waiting_for) {
  Patience{}.wait_to_read(socket_.get(), waiting_for);
  const std::string more = socket_.read();
  if (more.empty()) {
    throw std::runtime_error{"closed before " + std::string{waiting_for} + ", after: " + unread_};
  }
  unread_ += more;
}

std::string Peer::read(std::size_t count) {
  while (unread_.size() < count) {
    read_more("more bytes");
  }
  std::string taken = unread_.substr(0, count);
  unread_.erase(0, count);
  return taken;
}

std::string Peer::read_through(std::string_view ending) {
  while (unread_.find(ending) == std::string::npos) {
    read_more(ending);
  }
  return read(unread_.find(ending) + ending.size());
}

std::string Peer::read_line() {
  std::string line = read_through("\n");
  line.pop_back();
  return line;
}

std::string Peer::read_packet() {
  const auto number = [](char byte) -> std::size_t { return static_cast<unsigned char>(byte); };
  std::string packet = read(1);
  if (packet == zero) {
    packet += read(2);
    return readable(packet + read(number(packet[1]) + number(packet[2])));
  }
  return read(number(packet[0]));
}

std::vector<std::string> Peer::read_packets(std::size_t count) {
  std::vector<std::string> packets;
  while (packets.size() < count) {
    packets.push_back(read_packet());
  }
  return packets;
}

bool Peer::has_ended() {
  unread_ = read_once();
  return unread_.empty();
}

std::string Peer::read_to_end() {
  std::string all;
  for (std::string more = read_once(); !more.empty(); more = read_once()) {
    all += more;
  }
  return all;
}

FakeServer::FakeServer() : socket_{loopback_socket(bind, 0, Peer::Family::v4)} {
  check(listen(socket_.get(), SOMAXCONN), "listen");
  sockaddr_in address{};
  socklen_t size = sizeof address;
  check(getsockname(socket_.get(), reinterpret_cast<sockaddr*>(&address), &size), "getsockname");
  port_ = ntohs(address.sin_port);
}

Peer FakeServer::accept() {
  Patience{}.wait_to_read(socket_.get(), "a connection");
  return Peer{Descriptor{::accept(socket_.get(), nullptr, nullptr)}};
}

Descriptor hold_port(std::uint16_t port, Peer::Family family) {
  try {
    return loopback_socket(bind, port, family);
  } catch (const std::system_error&) {
    return Descriptor{};
  }
}

bool has_ipv6_loopback() { return hold_port(0, Peer::Family::v6).is_open(); }

}  // namespace test
