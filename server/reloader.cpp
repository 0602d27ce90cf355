#include "server/reloader.hpp"

#include <fmt/core.h>

#include <memory>
#include <utility>

#include "config/error.hpp"

namespace server {
namespace {

std::vector<std::string_view> changes_that_need_a_restart(const config::Settings& old,
                                                          const config::Settings& fresh) {
  std::vector<std::string_view> keys;
  const auto compare = [&keys](std::string_view key, const auto& before, const auto& after) {
    if (before != after) {
      keys.push_back(key);
    }
  };
  compare("host", old.host, fresh.host);
  compare("hangman.port", old.hangman_port, fresh.hangman_port);
  compare("numlock", old.numlock.has_value(), fresh.numlock.has_value());
  if (old.numlock && fresh.numlock) {
    compare("numlock.port", old.numlock->port, fresh.numlock->port);
    compare("numlock.scores_file", old.numlock->scores_file, fresh.numlock->scores_file);
  }
  return keys;
}

}  // namespace

Reloader::Reloader(config::Overrides flags, config::Settings at_start, lobby::Transport& transport,
                   Log& log, Apply apply)
    : flags_{std::move(flags)},
      at_start_{std::move(at_start)},
      transport_{transport},
      log_{log},
      apply_{std::move(apply)} {}

void Reloader::request() {
  if (std::exchange(loading_, true)) {
    requested_again_ = true;
    return;
  }
  auto loaded = std::make_shared<std::optional<config::Configuration>>();
  auto work = [loaded, flags = flags_] {
    try {
      *loaded = config::load_configuration(flags);
    } catch (const config::Error& error) {
      throw config::Error{fmt::format("reload failed, nothing changed: {}", error.what())};
    }
  };
  auto done = [this, loaded] {
    loading_ = false;
    if (*loaded) {
      adopt(**loaded);
    }
    if (std::exchange(requested_again_, false)) {
      request();
    }
  };
  transport_.offload({lobby::Job::Kind::load, std::move(work), std::move(done)});
}

void Reloader::adopt(const config::Configuration& fresh) {
  for (const std::string& warning : fresh.warnings) {
    log_.write(LogLevel::warn, warning);
  }
  for (const std::string_view key : changes_that_need_a_restart(at_start_, fresh.settings)) {
    log_.write(LogLevel::warn, fmt::format("reload: the change to {} needs a restart", key));
  }
  apply_(fresh);
  std::string line = "reloaded; words in each list:";
  for (const hangman::NamedList& list : fresh.hangman->lists) {
    line += fmt::format(" {}={}", list.name, list.words.size());
  }
  log_.answer(line);
}

}  // namespace server
