#include "client/numlock/offline.hpp"

#include <algorithm>
#include <exception>
#include <memory>
#include <variant>

#include "client/offline/own_lobby.hpp"
#include "config/system/score_file.hpp"
#include "lobby/numlock/host/game.hpp"

namespace numlock {
namespace {

/// A client in another terminal may have saved since we read the file, so our rows are added to
/// what it holds now.
std::optional<std::string> add_to_score_file(const std::string& content) {
  try {
    const auto ours = std::get<HighScores>(parse_score_file(content));
    const auto file = config::ScoreFile::for_offline_play();
    HighScores merged = file.load();
    for (const Level level : levels) {
      for (const HighScore& row : ours.at(level)) {
        if (std::ranges::count(merged.at(level), row) < std::ranges::count(ours.at(level), row)) {
          merged.enter(level, row);
        }
      }
    }
    return file.save(format_score_file(merged));
  } catch (const std::exception& error) {
    return error.what();
  }
}

}  // namespace

client::ConnectionFactory connect_offline(std::optional<std::string>& save_failure) {
  const SaveScores save = [&save_failure](const std::string& content) {
    return save_failure = add_to_score_file(content);
  };
  const HighScores scores = config::ScoreFile::for_offline_play().load();
  return client::connect_to_own_lobby([scores, save](lobby::Lobby& lobby) {
    return std::make_unique<Game>(lobby, Rules{}, scores, save);
  });
}

}  // namespace numlock
