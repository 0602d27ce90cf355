#include "lobby/numlock/host/session.hpp"

#include <fmt/format.h>

#include <utility>

#include "lobby/lobby.hpp"
#include "lobby/numlock/requests.hpp"
#include "lobby/text/text.hpp"

namespace numlock {
namespace {

using lobby::Departure;
using lobby::Phase;

/// Room for a script to send several whole games without reading.
constexpr std::size_t max_input_ahead = 4096;

/// Null if the other seat is empty.
Session* facing(const lobby::Seat& seat) {
  const std::list<lobby::Seat>& seats = seat.room.seats();
  return static_cast<Session*>((&seat == &seats.front() ? seats.back() : seats.front()).player);
}

std::string_view outcome_of(Scores scores) {
  if (scores.player == scores.opponent) {
    return "drawn";
  }
  return scores.player > scores.opponent ? "won" : "lost";
}

}  // namespace

std::unique_ptr<lobby::Player> Game::make_player(lobby::ConnectionId id) {
  return std::make_unique<Session>(*this, id);
}

Session* Session::opponent() const { return seat() == nullptr ? nullptr : facing(*seat()); }

void Session::greet() {
  lobby().send(*this, fmt::format("{}{}\n", phrase::server_hello, phrase::version));
}

void Session::send_error(std::string_view why) { lobby().send(*this, fmt::format("{}\n", why)); }

void Session::explain(Departure reason) { send_error(lobby::explanation(reason)); }

void Session::report_end(std::string_view outcome) {
  lobby().report(lobby::event::GameEnded{
      game().name(), id(), level_ ? text::lower(name_of(*level_)) : "versus", outcome});
}

void Session::receive(std::string_view bytes) {
  for (const char byte : bytes) {
    if (phase() == Phase::gone) {
      return;
    }
    if (awaiting_ != Awaiting::job) {
      read(byte);
    } else if (pending_job_->input.size() < max_input_ahead) {
      pending_job_->input += byte;
    } else {
      lobby().refuse(*this, fmt::format("Too much sent ahead of the reply: the limit is {} bytes",
                                        max_input_ahead));
    }
  }
}

void Session::read(char byte) {
  using Result = decltype(reader_)::Result;
  const Result result = reader_.push(byte);
  // Another protocol may never send a line end, so the hello is checked as it comes.
  const std::string_view start = reader_.so_far().substr(0, phrase::client_hello.size());
  const bool may_be_hello = result == Result::line ? start == phrase::client_hello
                                                   : phrase::client_hello.starts_with(start);
  if (awaiting_ == Awaiting::hello && !may_be_hello) {
    lobby().refuse(
        *this, R"(This is a NumLock server. Begin with "NumLock client- protocol version 1.0")");
  } else if (result == Result::too_long) {
    lobby().refuse(*this, fmt::format("Line too long: the limit is {} bytes", max_line_bytes));
  } else if (result == Result::line) {
    handle(reader_.take());
  }
}

void Session::handle(std::string_view line) {
  if (awaiting_ == Awaiting::hello) {
    is_extended_ = text::trim(line.substr(phrase::client_hello.size())) == phrase::client_version;
    awaiting_ = Awaiting::name;
  } else if (is_extended_ && line == phrase::leave) {
    lobby().remove(*this, Departure::disconnected);
  } else if (awaiting_ == Awaiting::new_game) {
    new_game(line);
  } else if (awaiting_ == Awaiting::move) {
    player_moved(line);
  } else if (awaiting_ == Awaiting::opponent) {
    lobby().refuse(*this, "Illegal Move: it is not your turn");
  } else if (text::consume(line, phrase::player_name)) {
    name_ = clean_name(line);
    show_table("");
  } else {
    lobby().refuse(*this, R"(Expected "Player Name: NAME")");
  }
}

void Session::show_table(const std::string& before) {
  lobby().send(*this, before + format_table(numlock().scores().on_disk(), dialect_));
  awaiting_ = Awaiting::new_game;
  lobby().await_start(*this);
}

void Session::new_game(std::string_view line) {
  const auto request = parse_new_game(line, dialect_);
  if (!request) {
    lobby().refuse(*this, new_game_complaint(dialect_));
    return;
  }
  level_ = request->level;
  const bool is_swings_hard = line == text::trim(format_new_game({Level::hard}, Dialect::java));
  if (is_swings_hard && dialect_ != Dialect::java && numlock().should_advise_on_dialect()) {
    lobby().report(lobby::event::Trouble{
        "numlock: a client asked for level 3, as the original Swing client does. Its Easy and "
        "Medium "
        "are played and filed a level too high, unless numlock.dialect is \"java\" in the config"});
  }
  if (level_) {
    lobby().set_phase(*this, Phase::playing);
    begin(Position::deal(lobby().random()));
  } else {
    seek_opponent(request->room);
  }
}

void Session::seek_opponent(const std::string& room) {
  awaiting_ = Awaiting::opponent;
  const std::string code = text::lower(room);
  lobby::Room* found = lobby().rooms().find(game(), code);
  if (found == nullptr) {
    lobby().wait_in(std::make_unique<lobby::Room>(game(), code), *this);
  } else if (found->seats().size() > 1) {
    lobby().refuse(*this, "That room has a game going on. Choose another code.");
  } else {
    lobby().pair(*found, *this);
    const Position position = Position::deal(lobby().random());
    opponent()->begin(position);
    begin(position.transposed());
  }
}

void Session::begin(const Position& position) {
  position_ = position;
  turn_timeout_ = lobby().limits().turn_timeout;
  has_grid_ = position.to_move() == Side::player;
  if (has_grid_) {
    offer_move(
        fmt::format("{}{}{}\n", format_grid(position), phrase::player_opens, position.line()));
  } else {
    tell_of_pairing(phrase::opponent_found);
    await_opponent();
  }
}

void Session::tell_of_pairing(std::string_view news) {
  if (is_extended_ && !level_) {
    lobby().send(*this, fmt::format("{}\n", news));
  }
}

void Session::offer_move(const std::string& message) {
  lobby().send(*this, message);
  awaiting_ = Awaiting::move;
  lobby().start_clock(*this, turn_timeout_);
}

void Session::player_moved(std::string_view line) {
  const auto cell = parse_move(phrase::move, line);
  const auto foul = cell ? position_.foul(*cell) : R"(Malformed move: expected "Move x,y")";
  if (foul) {
    lobby().refuse(*this, *foul);
    return;
  }
  position_.take(*cell);
  Session* person = opponent();
  if (!level_ && person == nullptr) {
    send_ending(format_scores(position_.scores()), Ending::forfeit);
    return;
  }
  if (position_.over()) {
    report_end(outcome_of(position_.scores()));
    conclude(format_scores(position_.scores()));
  } else {
    await_opponent();
  }
  if (person != nullptr) {
    person->opponent_moved(cell->transposed());
  }
}

void Session::await_opponent() {
  deadline().cancel();
  if (!level_) {
    awaiting_ = Awaiting::opponent;
  } else if (level_ == Level::easy) {
    const std::vector<Cell> moves = position_.moves();
    opponent_moved(moves[lobby().random().below(moves.size())]);
  } else if (level_ == Level::normal) {
    opponent_moved(largest_cell(position_));
  } else {
    search_for_move();
  }
}

void Session::search_for_move() {
  await_job();
  pending_job_->cpu_move =
      std::make_shared<Cell>(largest_cell(position_));  // used if the search fails
  auto work = [wanted = std::weak_ptr{pending_job_->cpu_move}, position = position_,
               budget = numlock().rules().node_budget] {
    if (const auto move = wanted.lock()) {
      *move = search(position, budget).move;
    }
  };
  auto done = [&lobby = lobby(), id = id()] {
    resume(lobby, id,
           [](Session& self, const PendingJob& job) { self.opponent_moved(*job.cpu_move); });
  };
  lobby().offload({lobby::Job::Kind::search, std::move(work), std::move(done)});
}

void Session::opponent_moved(Cell cell) {
  const std::string reply =
      std::exchange(has_grid_, true)
          ? format_scores(position_.scores()) + format_move(phrase::opponent_replies, cell)
          : format_grid(position_) + format_move(phrase::opponent_opens, cell);
  position_.take(cell);
  if (!position_.over()) {
    offer_move(reply + format_scores(position_.scores()));
    return;
  }
  if (level_) {  // in a versus game, the opponent's session has reported it
    report_end(outcome_of(position_.scores()));
  }
  conclude(reply);
}

void Session::conclude(const std::string& reply) {
  deadline().cancel();
  const Scores scores = position_.scores();
  const auto tried = [&lobby = lobby(), id = id(), reply](bool saved) {
    resume(lobby, id, [&](Session& self, const PendingJob&) {
      self.send_ending(reply, saved ? Ending::high_score : Ending::plain);
    });
  };
  if (level_ &&
      numlock().scores().submit(*level_, {scores.player - scores.opponent, name_}, tried)) {
    await_job();
  } else {
    send_ending(reply, Ending::plain);
  }
}

void Session::send_ending(const std::string& reply, Ending ending) {
  show_table(reply + format_ending(ending, dialect_) + format_scores(position_.scores()));
}

void Session::await_job() {
  awaiting_ = Awaiting::job;
  pending_job_ = std::make_unique<PendingJob>();
}

void Session::resume(lobby::Lobby& lobby, lobby::ConnectionId id,
                     const std::function<void(Session&, const PendingJob&)>& first) {
  lobby.resume(id, [&first](Player& player) {
    auto& self = static_cast<Session&>(player);
    const auto pending = std::move(self.pending_job_);
    first(self, *pending);
    self.receive(pending->input);
  });
}

void Session::abandon_game(Departure reason, lobby::Seat* seat) {
  if (seat == nullptr) {
    if (!position_.over()) {  // a finished game that awaits its save has been reported
      report_end("abandoned");
    }
  } else if (Session* other = facing(*seat)) {
    const bool forfeits = other->has_grid_ && reason != Departure::shutdown;
    report_end(forfeits ? "forfeited" : "abandoned");
    if (reason != Departure::shutdown) {
      other->opponent_left();
    }
  }
}

void Session::opponent_left() {
  if (!has_grid_) {
    const std::string room = seat()->room.code();
    lobby().await_start(*this);
    if (phase() != Phase::gone) {
      tell_of_pairing(phrase::opponent_left);
      seek_opponent(room);
    }
  } else if (awaiting_ == Awaiting::opponent) {
    send_ending(format_scores(position_.scores()), Ending::forfeit);
  }
}

}  // namespace numlock
