#include "lobby/numlock/host/score_keeper.hpp"

#include <memory>
#include <utility>

#include "lobby/lobby.hpp"

namespace numlock {
namespace {
constexpr std::chrono::seconds retry_delay{2};
}

ScoreKeeper::ScoreKeeper(lobby::Lobby& lobby, const HighScores& on_disk, SaveScores save)
    : lobby_{lobby},
      save_{std::move(save)},
      on_disk_{on_disk},
      latest_{on_disk},
      retry_{lobby.agenda(), [this] { begin_save(); }} {}

bool ScoreKeeper::submit(Level level, HighScore entry, std::function<void(bool)> tried) {
  if (!latest_.enter(level, std::move(entry))) {
    return false;
  }
  awaiting_next_save_.push_back(std::move(tried));
  begin_save();
  return true;
}

// One save at a time: scores that come in meanwhile share the next.
void ScoreKeeper::begin_save() {
  if (std::exchange(saving_, true)) {
    return;
  }
  retry_.cancel();
  auto failure = std::make_shared<std::optional<std::string>>("the save did not finish");
  auto work = [failure, save = save_, content = format_score_file(latest_)] {
    *failure = save(content);
  };
  auto done = [this, failure, written = latest_, waiting = std::exchange(awaiting_next_save_, {})] {
    saving_ = false;
    if (!*failure) {
      on_disk_ = written;
    } else {
      retry_.set(lobby_.now() + retry_delay);
      if (!waiting.empty()) {  // a failed retry is not logged again
        lobby_.report(lobby::event::Trouble{"numlock: " + **failure + "; trying again"});
      }
    }
    for (const auto& tried : waiting) {
      tried(!*failure);
    }
    if (!awaiting_next_save_.empty()) {
      begin_save();
    }
  };
  lobby_.offload({lobby::Job::Kind::save, std::move(work), std::move(done)});
}

std::optional<std::string> ScoreKeeper::save_what_is_left() {
  return latest_ == on_disk_ ? std::nullopt : save_(format_score_file(latest_));
}

}  // namespace numlock
