// The least that a server could do: bare epoll, answering each read with a fixed board.

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <span>
#include <string_view>

int main() {
  constexpr std::string_view board{"\0\10\3________xyz", 14};
  const int listener = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
  const int on = 1;
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
  socklen_t size = sizeof address;
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  if (listener < 0 || setsockopt(listener, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on) != 0 ||
      bind(listener, generic, size) != 0 || listen(listener, SOMAXCONN) != 0 ||
      getsockname(listener, generic, &size) != 0) {
    std::perror("floor-server");
    return 1;
  }
  std::printf("Hangman: listening on 127.0.0.1:%d\n", ntohs(address.sin_port));
  std::fflush(stdout);

  const int poller = epoll_create1(0);
  const auto watch = [poller](int fd) {
    epoll_event event{EPOLLIN, {.fd = fd}};
    epoll_ctl(poller, EPOLL_CTL_ADD, fd, &event);
  };
  watch(listener);
  std::array<epoll_event, 128> events{};
  std::array<char, 256> input{};
  for (int count = 0; (count = epoll_wait(poller, events.data(), events.size(), -1)) >= 0;) {
    for (const epoll_event& event : std::span{events.data(), static_cast<std::size_t>(count)}) {
      const int fd = event.data.fd;
      if (fd == listener) {
        watch(accept4(listener, nullptr, nullptr, SOCK_NONBLOCK));
      } else if (recv(fd, input.data(), input.size(), 0) > 0) {
        send(fd, board.data(), board.size(), MSG_NOSIGNAL);
      } else {
        close(fd);
      }
    }
  }
}
