#include "tests/support/process.hpp"

#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <iterator>
#include <stdexcept>

#include "tests/support/skip.hpp"
#include "tests/support/system.hpp"

namespace test {
namespace {

[[noreturn]] void become(Command command, const std::function<void()>& prepare) {
  end_with_parent();
  for (const int inherited : {SIGPIPE, SIGINT, SIGQUIT, SIGHUP, SIGTSTP, SIGTTIN, SIGTTOU}) {
    std::signal(inherited, SIG_DFL);
  }
  unsetenv("HANGMAN_LOBBY_RUN_SCRIPT");  // ./run test sets it, and it changes what programs print
  prepare();
  std::vector<char*> arguments;
  for (std::string& argument : command) {
    arguments.push_back(argument.data());
  }
  arguments.push_back(nullptr);
  execvp(command.front().c_str(), arguments.data());
  std::perror(command.front().c_str());
  _exit(127);
}

}  // namespace

Command operator+(Command first, const Command& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::string program(std::string_view name) {
  const char* other_build = std::getenv("HANGMAN_LOBBY_PROGRAMS");
  std::string path =
      fmt::format("{}/{}", other_build != nullptr ? other_build : PROGRAM_FOLDER, name);
  if (name == "lobby-ssh" && access(path.c_str(), F_OK) != 0) {
    skip_for_lack_of("libssh", "libssh-dev");
  }
  return path;
}

Child::Child(const Command& command, const std::function<void()>& prepare) : pid_{fork()} {
  if (pid_ == 0) {
    become(command, prepare);
  }
  exit_ = watch_for_exit(pid_);
}

Child::~Child() {
  if (!reaped()) {
    signal(SIGKILL);
    waitpid(pid_, nullptr, 0);
  }
}

void Child::signal(int number) const {
  if (!reaped()) {
    kill(pid_, number);
  }
}

int Child::wait() {
  if (!reaped()) {
    Patience{}.wait_to_read(exit_.get(), "the program to end");
    int status = 0;
    waitpid(pid_, &status, 0);
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  }
  return *status_;
}

Process::Process(const Command& command, const std::function<void()>& prepare) {
  Pipe input = make_pipe();
  Pipe output = make_pipe();
  Pipe errors = make_pipe();
  child_.emplace(command, [&] {
    dup2(input.read.get(), STDIN_FILENO);
    dup2(output.write.get(), STDOUT_FILENO);
    dup2(errors.write.get(), STDERR_FILENO);
    prepare();
  });
  input_ = std::move(input.write);
  output_.pipe = std::move(output.read);
  errors_.pipe = std::move(errors.read);
}

void Process::read_some(const Patience& patience, std::string_view waiting_for) {
  const std::array streams{&output_, &errors_};
  std::array<pollfd, 2> watched{{{output_.pipe.get(), POLLIN, 0}, {errors_.pipe.get(), POLLIN, 0}}};
  try {
    patience.wait(watched, waiting_for);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error{error.what() + (" after:\n" + output() + errors())};
  }
  for (std::size_t i = 0; i < streams.size(); ++i) {
    if (watched.at(i).revents != 0) {
      const std::string more = streams.at(i)->pipe.read();
      streams.at(i)->text += more;
      if (more.empty()) {
        streams.at(i)->pipe.close();
      }
    }
  }
}

void Process::await(Stream& stream, std::string_view text) {
  const Patience patience;
  while (stream.text.find(text, stream.found_until) == std::string::npos) {
    if (!stream.pipe.is_open()) {
      finish();
      throw std::runtime_error{"ended without \"" + std::string{text} + "\":\n" + output() +
                               errors()};
    }
    read_some(patience, text);
  }
  stream.found_until = stream.text.find(text, stream.found_until) + text.size();
}

int Process::finish() {
  // On a busy machine a bot's whole game can take longer than the usual wait, so that wait starts
  // afresh whenever the program prints.
  const Patience in_all{std::chrono::seconds{150}};
  while (output_.pipe.is_open() || errors_.pipe.is_open()) {
    in_all.time_left("the program to stop printing");
    read_some(Patience{}, "the program to end");
  }
  return child_->wait();
}

std::vector<pid_t> descendants_of(pid_t parent) {
  std::vector<pid_t> found;
  for (const pid_t child : children_of(parent)) {
    found.push_back(child);
    std::ranges::copy(descendants_of(child), std::back_inserter(found));
  }
  return found;
}

void await_stop(pid_t process) {
  Patience{}.wait_until([process] { return is_stopped(process); }, "a process to stop");
}

Finished run(const Command& command, std::string_view input) {
  Process process{command};
  process.type(input);
  process.end_input();
  const int status = process.finish();
  return {status, process.output(), process.errors()};
}

std::uint16_t await_port(Process& server, const std::string& title) {
  const std::string start = title + ": listening on ";
  server.await_output(start);
  server.await_output("\n");
  const std::string& printed = server.output();
  const std::size_t colon = printed.rfind(':', printed.find('\n', printed.find(start)));
  return static_cast<std::uint16_t>(std::stoi(printed.substr(colon + 1)));
}

}  // namespace test
