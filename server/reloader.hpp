#pragma once

#include <functional>
#include <map>
#include <string>

#include "config/reader/load.hpp"
#include "lobby/transport.hpp"
#include "server/log.hpp"

namespace server {

/// Reads the config and the word lists again, off the game thread.
class Reloader : lobby::Pinned {
 public:
  using Apply = std::function<void(config::Settings)>;

  /// `apply` is called on the game thread, and only with settings that are wholly good.
  Reloader(config::Overrides flags, const config::Settings& at_start, lobby::Transport& transport,
           Log& log, Apply apply);

  /// Starts a reload. If an earlier one is still reading and finishes after it, the earlier one's
  /// settings are discarded.
  void request();

 private:
  void adopt(config::Settings fresh);

  config::Overrides flags_;
  std::map<std::string, std::string> fixed_at_start_;
  lobby::Transport& transport_;
  Log& log_;
  Apply apply_;
  std::size_t requests_ = 0;
  std::size_t newest_adopted_ = 0;
  std::size_t loading_ = 0;
  bool requested_again_ = false;
};

}  // namespace server
