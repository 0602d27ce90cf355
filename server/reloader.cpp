#include "server/reloader.hpp"

#include <fmt/format.h>

#include <memory>
#include <utility>

#include "config/system/error.hpp"

namespace server {
namespace {

/// How many reloads may run at once. Each holds a thread, and the word lists read so far.
constexpr std::size_t max_loading = 8;

/// The settings that only a restart can change, by key.
std::map<std::string, std::string> fixed_settings(const config::Settings& settings) {
  std::map<std::string, std::string> values{{"host", settings.host},
                                            {"hangman.port", std::to_string(settings.hangman_port)},
                                            {"numlock", settings.numlock ? "on" : "off"}};
  if (settings.numlock) {
    values["numlock.port"] = std::to_string(settings.numlock->port);
    values["numlock.scores_file"] = settings.numlock->scores_file;
  }
  return values;
}

}  // namespace

Reloader::Reloader(config::Overrides flags, const config::Settings& at_start,
                   lobby::Transport& transport, Log& log, Apply apply)
    : flags_{std::move(flags)},
      fixed_at_start_{fixed_settings(at_start)},
      transport_{transport},
      log_{log},
      apply_{std::move(apply)} {}

void Reloader::request() {
  if (loading_ == max_loading) {
    requested_again_ = true;
    log_.write(
        LogLevel::warn,
        fmt::format("reload: waiting for {} earlier ones, which are still reading their files",
                    loading_));
    return;
  }
  ++loading_;
  auto loaded = std::make_shared<std::optional<config::Settings>>();
  auto work = [loaded, flags = flags_] {
    try {
      *loaded = config::load_settings(flags);
    } catch (const config::Error& error) {
      throw config::Error{fmt::format("reload failed, nothing changed: {}", error.what())};
    }
  };
  auto done = [this, loaded, number = ++requests_] {
    --loading_;
    if (*loaded && number > newest_adopted_) {
      newest_adopted_ = number;
      adopt(std::move(**loaded));
    }
    if (std::exchange(requested_again_, false)) {
      request();
    }
  };
  transport_.offload({lobby::Job::Kind::load, std::move(work), std::move(done)});
}

void Reloader::adopt(config::Settings fresh) {
  for (const std::string& note : fresh.notes) {
    log_.write(LogLevel::info, note);
  }
  for (const std::string& warning : fresh.warnings) {
    log_.write(LogLevel::warn, warning);
  }
  for (const auto& [key, value] : fixed_settings(fresh)) {
    if (fixed_at_start_.contains(key) && fixed_at_start_.at(key) != value) {
      log_.write(LogLevel::warn, fmt::format("reload: the change to {} needs a restart", key));
    }
  }
  std::string line = "reloaded; words in each list:";
  for (const hangman::NamedList& list : fresh.hangman.lists) {
    line += fmt::format(" {}={}", list.name, list.words.size());
  }
  apply_(std::move(fresh));
  log_.answer(line);
}

}  // namespace server
