#include "tests/support/checkout.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "tests/support/skip.hpp"

namespace test {

Checkout::Checkout() {
  std::filesystem::create_directories(folder.path("build/bin"));
  std::filesystem::create_directory_symlink(SOURCE_FOLDER "/config", folder.path("config"));
  std::filesystem::copy_file(SOURCE_FOLDER "/run", folder.path("run"));
  std::filesystem::copy_file(SOURCE_FOLDER "/packages.txt", folder.path("packages.txt"));
  for (const char* name : {"cat", "dirname", "env", "getconf", "id", "mkdir", "mkfifo", "mktemp",
                           "readlink", "rm", "sleep", "tail", "tee", "uname"}) {
    add_tool(name, "coreutils");
  }
  add_tool("dash", "dash");
  write_script("cmake", "");
  write_script("lobby-server",
               fmt::format(R"(exec "{}" 0 --numlock-port 0 "$@")", program("lobby-server")));
  for (const char* name : {"hangman-client", "numlock-client"}) {
    write_script(name, fmt::format(R"(exec "{}" "$@")", program(name)));
  }
}

Command Checkout::typed(const std::string& text) const {
  return {folder.path("build/bin/dash"), "-c",
          fmt::format("cd '{}' && export PATH=$PWD/build/bin XDG_STATE_HOME=$PWD && exec dash {}",
                      folder.path(), text)};
}

void Checkout::add_tool(const std::string& name, const std::string& package) const {
  remove_script(name);
  std::filesystem::create_symlink(installed(name, package), folder.path("build/bin/" + name));
}

void Checkout::write_script(const std::string& name, const std::string& body) const {
  remove_script(name);  // which could be a link to one of the machine's programs
  std::filesystem::permissions(folder.write("build/bin/" + name, "#!/bin/sh\n" + body),
                               std::filesystem::perms::owner_all);
}

void Checkout::remove_script(const std::string& name) const {
  std::filesystem::remove(folder.path("build/bin/" + name));
}

std::uint16_t Checkout::point_clients_at(Process& server) const {
  const std::uint16_t port = await_port(server, "Hangman");
  write_script("hangman-client",
               fmt::format(R"(exec "{}" 127.0.0.1 {} "$@")", program("hangman-client"), port));
  return port;
}

}  // namespace test
