#pragma once

#include <cstdint>
#include <memory>
#include <utility>

#include "lobby/game.hpp"
#include "lobby/numlock/host/score_keeper.hpp"
#include "lobby/numlock/host/scoreboard.hpp"
#include "lobby/numlock/messages.hpp"
#include "lobby/numlock/search.hpp"

namespace numlock {

struct Rules {
  Dialect dialect = Dialect::report;
  std::uint64_t node_budget = hard_node_budget;
};

/// NumLock, as the lobby hosts it.
class Game final : public lobby::Game {
 public:
  Game(lobby::Lobby& lobby, Rules rules, std::unique_ptr<Scoreboard> scores)
      : lobby::Game{lobby}, rules_{rules}, scores_{std::move(scores)} {}
  Game(lobby::Lobby& lobby, Rules rules, const HighScores& on_disk, SaveScores save)
      : Game{lobby, rules, std::make_unique<ScoreKeeper>(lobby, on_disk, std::move(save))} {}

  /// The rules for connections that begin now.
  const Rules& rules() const { return rules_; }
  void set_rules(Rules rules) { rules_ = rules; }

  /// True only the first time.
  bool should_advise_on_dialect() { return !std::exchange(has_advised_on_dialect_, true); }
  Scoreboard& scores() { return *scores_; }

  std::string_view name() const override { return "numlock"; }
  std::string_view overloaded_packet() const override { return phrase::overloaded; }
  std::unique_ptr<lobby::Player> make_player(lobby::ConnectionId id) override;

 private:
  Rules rules_;
  std::unique_ptr<Scoreboard> scores_;
  bool has_advised_on_dialect_ = false;
};

}  // namespace numlock
