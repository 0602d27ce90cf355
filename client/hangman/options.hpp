#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/hangman/offline.hpp"
#include "client/net/connection.hpp"
#include "lobby/hangman/start.hpp"

namespace hangman {

class Dialogue;

/// What the player is asked before the game.
enum class Question : std::uint8_t { none, two_player, ready };

struct Options {
  client::Endpoint server;
  Question question = Question::two_player;
  Start start;
  bool bare_start = false;
  bool screen = false;
  bool bot = false;
  bool offline = false;
  bool trace = false;
  bool verify = false;
  std::string client_to_verify;  // a command for the shell
  bool who = false;
  bool offers_numlock = false;
  bool asks_name = false;
  std::string invite;  // how a friend joins, if not with this program
  std::optional<std::string> dictionary;
  std::optional<std::string> words;  // for offline play
  WordLengths word_lengths = offline_word_lengths;
  std::vector<std::string> notes;      // on how those words were read
  std::shared_ptr<MemoryFile> memory;  // null for a pipe, a bot or a guest of lobby-ssh

  bool has_start_page() const { return screen && question == Question::two_player; }

  /// What has gone wrong with the memory, if the player has not been told yet. Otherwise empty.
  std::string take_warning() const { return memory ? memory->take_trouble() : ""; }

  /// The whole command that brings a friend to `room`.
  std::string invitation(const std::string& room) const;

  /// What to leave on the terminal of a player who was in `game`. Empty if there is no way back.
  std::string way_back(const Dialogue& game) const;

  std::string_view question_text() const {
    return question == Question::ready ? "Ready to start game? (y/n): " : "Two Player? (y/n): ";
  }

  /// The game that the answer to the question asks for, if any.
  std::optional<Start> start_after(bool yes) const {
    Start chosen = start;
    chosen.two_players = question == Question::two_player && yes;
    return question == Question::ready && !yes ? std::nullopt : std::optional{chosen};
  }
};

/// None if the help or the version was asked for, and printed. Throws config::Error.
std::optional<Options> parse_options(int argc, const char* const* argv);

}  // namespace hangman
