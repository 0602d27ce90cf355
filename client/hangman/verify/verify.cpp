#include "client/hangman/verify/verify.hpp"

#include <fmt/format.h>

#include <chrono>
#include <stdexcept>

#include "client/hangman/verify/tcp_network.hpp"

namespace hangman::verify {

int check_server(const std::string& host, std::uint16_t port) {
  const auto network = tcp_network(host, port);
  network->connect(network->now() + std::chrono::seconds{3});
  throw std::runtime_error{fmt::format("{} port {} answers, but no rule was checked", host, port)};
}

}  // namespace hangman::verify
