#include "client/numlock/dialogue.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lobby/text/text.hpp"

namespace numlock {
namespace {

using namespace std::chrono_literals;

/// A NumLock server greets at once. Silence suggests a Hangman or web server, which would wait for
/// the client to speak.
constexpr auto greeting_limit = 3s;
constexpr auto answer_limit = 30s;
constexpr std::size_t max_table_lines = 200;

constexpr std::string_view not_numlock =
    "that is not a NumLock server; check the host and the port";

std::string quoted(std::string_view line) {
  return fmt::format("\"{}\"", text::make_plain(text::first_characters(line, 160)));
}

}  // namespace

void Dialogue::new_game(const NewGame& request) {
  send(format_new_game(request, chosen_dialect_.value_or(seen_dialect_)));
  game_ = GameView{request};
  next_ = Next::grid;
}

std::optional<std::string> Dialogue::pick(int column) {
  Position& position = *game_->position;
  const Cell cell{column, position.line()};
  if (position.foul(cell)) {
    return fmt::format("Row {} has nothing in column {}.", cell.y, cell.x);
  }
  game_->my_move = {cell, position.at(cell)};
  game_->scores.player += position.at(cell);
  position.take(cell);
  send(format_move(phrase::move, cell));
  next_ = Next::first_scores;
  return std::nullopt;
}

void Dialogue::leave() {
  send(fmt::format("{}\n", phrase::leave));
  game_.reset();
  next_ = Next::close;
}

void Dialogue::receive(std::string_view bytes) {
  using Result = decltype(reader_)::Result;
  for (const char byte : bytes) {
    if (ended()) {
      return;
    }
    const Result result = reader_.push(byte);
    if (result == Result::too_long) {
      end(std::string{next_ == Next::greeting ? not_numlock : "the server sent an endless line"});
    } else if (result == Result::line) {
      if (const std::string line = reader_.take(); !take_line(text::trim(line))) {
        fail_on(text::trim(line));
      }
    }
  }
}

void Dialogue::fail_on(std::string_view line) {
  if (line == text::trim(phrase::overloaded)) {
    end("server-overloaded: the server is full until a player leaves; its host can admit more with "
        "--max-clients");
  } else if (next_ == Next::greeting) {
    end(fmt::format("it began with {}: {}", quoted(line), not_numlock));
  } else {
    end("the server said " + quoted(line));
  }
}

bool Dialogue::advance_if(bool matched, Next next) {
  if (matched) {
    next_ = next;
    lines_in_message_ = 0;
  }
  return matched;
}

bool Dialogue::take_line(std::string_view line) {
  switch (next_) {
    case Next::greeting:
      return advance_if(take_greeting(line), Next::table);
    case Next::table:
      table_.clear();
      return advance_if(line == phrase::table_begins, Next::table_line);
    case Next::table_line:
      return advance_if(line == phrase::table_ends, Next::new_game) || take_table_line(line);
    case Next::grid:
      return advance_if(line == phrase::grid_begins, Next::grid_row) || take_pairing(line);
    case Next::grid_row:
      return take_grid_row(line);
    case Next::opening:
      return take_opening(line);
    case Next::first_scores:
      return advance_if(parse_scores(line).has_value(), Next::reply);
    case Next::reply:
      if (const auto cell = parse_move(phrase::opponent_replies, line)) {
        return advance_if(take_their_move(*cell), Next::ending_or_scores);
      }
      return take_ending(line);
    case Next::ending_or_scores:
      return take_ending(line) || take_scores(line);
    case Next::scores:
      return take_scores(line);
    case Next::close:
      return true;  // what was on its way, or a plain server's refusal of the line
    case Next::new_game:
    case Next::move:
      break;
  }
  return false;
}

bool Dialogue::take_greeting(std::string_view line) {
  if (!text::consume(line, phrase::server_hello)) {
    return false;
  }
  if (line != phrase::version) {
    warning_ = fmt::format("Warning: the server speaks protocol version {}, not {}.", quoted(line),
                           phrase::version);
  }
  send(format_hello(name_));
  return true;
}

bool Dialogue::take_table_line(std::string_view line) {
  if (++lines_in_message_ > max_table_lines) {
    end("the server sent an endless table of high scores");
  }
  if (const auto row = parse_table_row(line)) {
    if (table_.empty()) {
      return false;
    }
    // Only the tabs straight after the score count, since a name may hold more.
    const std::size_t tab = line.find('\t');
    if (tab != std::string_view::npos && line.substr(tab).starts_with("\t\t")) {
      seen_dialect_ = Dialect::java;
    }
    if (row->score > 0) {
      table_.back().rows.push_back(*row);
    }
  } else if (!line.empty()) {
    const auto level = parse_level(line);
    table_.push_back({level ? std::string{name_of(*level)} : clean_name(line), {}});
  }
  return true;
}

bool Dialogue::take_pairing(std::string_view line) {
  if (game_->request.level || (line != phrase::opponent_found && line != phrase::opponent_left)) {
    return false;
  }
  game_->pairing =
      line == phrase::opponent_found ? Pairing::opponent_found : Pairing::opponent_left;
  return true;
}

bool Dialogue::take_grid_row(std::string_view line) {
  const auto row = parse_grid_row(line);
  if (row) {
    std::copy(row->begin(), row->end(), &grid_.at(lines_in_message_ * grid_size));
    advance_if(++lines_in_message_ == grid_size, Next::opening);
  }
  return row.has_value();
}

bool Dialogue::take_opening(std::string_view line) {
  if (const auto cell = parse_move(phrase::opponent_opens, line)) {
    game_->position = Position{grid_, Side::opponent, std::clamp(cell->x, 0, grid_size - 1)};
    return advance_if(take_their_move(*cell), Next::scores);
  }
  if (!text::consume(line, phrase::player_opens) || line.size() != 1 || !text::is_digit(line[0])) {
    return false;
  }
  game_->position = Position{grid_, Side::player, line[0] - '0'};
  return advance_if(true, Next::move);
}

bool Dialogue::take_their_move(Cell cell) {
  Position& position = *game_->position;
  if (position.foul(cell)) {
    end(fmt::format("the server made an impossible move, {},{}", cell.x, cell.y));
    return false;
  }
  game_->their_move = {cell, position.at(cell)};
  position.take(cell);
  return true;
}

bool Dialogue::take_ending(std::string_view line) {
  announced_ending_ = parse_ending(line);
  return advance_if(announced_ending_.has_value(), Next::scores);
}

bool Dialogue::take_scores(std::string_view line) {
  const auto scores = parse_scores(line);
  if (!scores) {
    return false;
  }
  game_->scores = *scores;
  game_->ending = std::exchange(announced_ending_, std::nullopt);
  if (!game_->ending && game_->position->over()) {
    end("the server wants a move from an empty row");
  }
  return advance_if(true, game_->ending ? Next::table : Next::move);
}

void Dialogue::disconnected(const std::string& how) {
  if (next_ == Next::close) {
    end();
  } else if (next_ == Next::greeting && !reader_.so_far().empty()) {
    fail_on(reader_.so_far());
  } else if (next_ == Next::greeting) {
    end(how + " before its greeting; it may be busy or restarting, so try again in a moment");
  } else if (awaits_versus_grid() && game_->pairing == Pairing::no_news) {
    end(how + (seen_dialect_ == Dialect::java
                   ? " when asked for an opponent: the Java server has no versus games"
                   : " before an opponent came; it may have no versus games"));
  } else if (next_ == Next::move) {
    end(how + " in the middle of the game");
  } else {
    end(next_ == Next::new_game ? how : how + " before it had answered");
  }
}

std::optional<std::chrono::seconds> Dialogue::patience() const {
  if (next_ == Next::greeting) {
    return greeting_limit;
  }
  const bool awaits_person = (next_ == Next::grid || next_ == Next::first_scores) &&
                             !game_->request.level && reader_.so_far().empty();
  const bool awaits_our_player = next_ == Next::new_game || next_ == Next::move;
  return awaits_person || awaits_our_player ? std::nullopt : std::optional{answer_limit};
}

void Dialogue::server_stalled() {
  end(next_ == Next::greeting
          ? fmt::format("no greeting in {} seconds: the server is busy, so try again; or {}",
                        greeting_limit.count(), not_numlock)
          : fmt::format("the server has not answered for {} seconds", answer_limit.count()));
}

}  // namespace numlock
