#pragma once

#include <fmt/format.h>

#include <string>

#include "client/net/connection.hpp"
#include "config/system/command_line.hpp"
#include "config/system/network.hpp"
#include "lobby/text/labels.hpp"

namespace client {

/// Adds HOST and PORT. `server` holds the defaults.
inline void add_endpoint(CLI::App& app, Endpoint& server) {
  const auto read_host = [port = server.port](std::string& host) -> std::string {
    if (host.starts_with('[') && host.ends_with(']')) {
      host = host.substr(1, host.size() - 2);
    }
    // "8080" alone would be taken for an IPv4 address, and "host:8080" for a name.
    const bool has_port = std::ranges::count(host, ':') == 1 || text::contains(host, "]:");
    if (host.empty() || has_port || text::to_number<unsigned>(host)) {
      return fmt::format("\"{}\" is not a host; give the host, a space and the port: localhost {}",
                         host, port);
    }
    return "";
  };
  app.add_option("HOST", server.host, "The server's name or address (default localhost)")
      ->transform(CLI::Validator{read_host, ""});
  app.add_option("PORT", server.port, fmt::format("Its port (default {})", server.port))
      ->transform(config::decimal(1, config::highest_port));
}

inline CLI::Option* add_room(CLI::App& app, std::string& code, const std::string& help) {
  return app.add_option("--room", code, help)
      ->type_name("CODE")
      ->check(config::must_be(text::label_rule, text::is_label));
}

}  // namespace client
