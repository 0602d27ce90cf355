#include "lobby/numlock/requests.hpp"

#include <fmt/format.h>

#include "lobby/text/labels.hpp"
#include "lobby/text/text.hpp"

namespace numlock {
namespace {
constexpr std::string_view against_cpu = "Newgame difficulty: ";
constexpr std::string_view against_person = "Newgame versus";
}  // namespace

std::string format_hello(std::string_view name) {
  return fmt::format("{} {}\n{} {}\n", phrase::client_hello, phrase::client_version,
                     phrase::player_name, name);
}

std::string format_new_game(const NewGame& request, Dialect dialect) {
  if (request.level) {
    return fmt::format("{}{}\n", against_cpu, number_of(*request.level, dialect));
  }
  return fmt::format("{}{}{}\n", against_person, request.room.empty() ? "" : ": ", request.room);
}

std::optional<NewGame> parse_new_game(std::string_view line, Dialect dialect) {
  if (text::consume(line, against_cpu)) {
    const auto level = line.size() == 1 ? level_numbered(line[0] - '0', dialect) : std::nullopt;
    return level ? std::optional{NewGame{level}} : std::nullopt;
  }
  if (text::consume(line, against_person) &&
      (line.empty() || (text::consume(line, ": ") && text::is_label(line)))) {
    return NewGame{std::nullopt, std::string{line}};
  }
  return std::nullopt;
}

std::string new_game_complaint(Dialect dialect) {
  return fmt::format(R"(Expected "{0}N" ({1} to {2}), "{3}" or "{3}: ROOM" ({4}))", against_cpu,
                     number_of(Level::easy, dialect), number_of(Level::hard, dialect),
                     against_person, text::label_rule);
}

}  // namespace numlock
