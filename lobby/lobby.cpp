#include "lobby/lobby.hpp"

#include <string>
#include <utility>

#include "lobby/text.hpp"

namespace lobby {

std::string_view explanation(Departure reason) {
  switch (reason) {
    case Departure::start_timeout:
      return "Timed out: no game was started.";
    case Departure::partner_timeout:
      return "Timed out: no partner came.";
    case Departure::turn_timeout:
      return "Timed out: your turn took too long.";
    case Departure::replaced:
      return "A new connection with your name took your seat.";
    case Departure::shutdown:
      return "The server is shutting down.";
    default:
      return "The server has ended this connection.";
  }
}

void Player::expired() { lobby().time_out(*this); }

Lobby::Lobby(Transport& transport, const Limits& limits, Random random)
    : transport_{transport}, limits_{limits}, random_{random} {}

void Lobby::connected(ConnectionId id, Game& game, const Address& address, TimePoint now) {
  now_ = now;
  if (const auto refusal = slots_.refusal(address, limits_)) {
    const bool full = *refusal == Refusal::server_full;
    report(event::Refused{game.name(), address, *refusal,
                          full ? limits_.max_clients : limits_.max_clients_per_address});
    transport_.send(id, game.overloaded_packet(), {});
    transport_.close(id);
    return;
  }
  Player& player = players_.add(game.make_player(id));
  player.slot_ = slots_.take(address);
  report(event::Joined{game.name(), id, address, slots_.used()});
  guarded(player, [&] {
    start_clock(player, limits_.start_timeout);
    player.greet();
  });
  sweep();
}

void Lobby::received(ConnectionId id, std::string_view bytes, TimePoint now) {
  now_ = now;
  if (Player* player = find(id)) {
    guarded(*player, [&] { player->receive(bytes); });
  }
  sweep();
}

void Lobby::input_ended(ConnectionId id, TimePoint now) {
  now_ = now;
  resume(id, [](Player& player) { player.input_ended_ = true; });
  sweep();
}

void Lobby::finished(const Job& job, TimePoint now) {
  now_ = now;
  job.done();
  sweep();
}

void Lobby::resume(ConnectionId id, const std::function<void(Player&)>& action) {
  if (Player* player = find(id)) {
    guarded(*player, [&] { action(*player); });
    if (player->input_ended_ && !player->is_owed_a_reply()) {
      remove(*player, Departure::disconnected);
    }
  }
}

void Lobby::lost(ConnectionId id, Departure reason, TimePoint now) {
  now_ = now;
  if (Player* player = find(id)) {
    remove(*player, reason);
  }
  sweep();
}

void Lobby::time_passed(TimePoint now) {
  now_ = now;
  deadlines_.expire_until(now);
  sweep();
}

void Lobby::drain(TimePoint now) {
  now_ = now;
  draining_ = true;
  for (const ConnectionId id : players_.numbers()) {
    if (Player* player = find(id); player != nullptr && player->phase_ != Phase::playing) {
      dismiss(*player, Departure::shutdown);
    }
  }
  sweep();
}

void Lobby::dismiss_everyone(TimePoint now) {
  now_ = now;
  for (const ConnectionId id : players_.numbers()) {
    if (Player* player = find(id)) {
      dismiss(*player, Departure::shutdown);
    }
  }
  sweep();
}

Census Lobby::census() const {
  return {players_.size(), slots_.used(), slots_.addresses(), matchmaker_.waiting(),
          matchmaker_.tables()};
}

void Lobby::send(const Player& player, std::string_view packet, Duration gap) {
  if (player.phase_ != Phase::gone) {
    transport_.send(player.id(), packet, gap);
  }
}

Seating Lobby::seek_partner(Player& player, std::string_view room, std::string_view name) {
  const std::string code = text::lower(room);
  Table* table = matchmaker_.find(player.game(), code);
  if (table == nullptr) {
    return wait_for_partner(player, code, name);
  }
  if (!table->started) {
    Player& first = *table->players[0];
    matchmaker_.sit(player, *table, 1, name);
    begin_game(first);
    begin_game(player);
    report(event::Paired{player.game().name(), first.id(), player.id(), !code.empty()});
    return Seating::paired;
  }
  const auto seat = Matchmaker::seat_to_return_to(*table, name);
  if (!seat || !player.game().allows_return()) {
    refuse(player, "That room has a game going on. Choose another code.");
    return Seating::refused;
  }
  take_seat_back(player, *table, *seat, name);
  return Seating::returned;
}

Seating Lobby::wait_for_partner(Player& player, std::string_view room, std::string_view name) {
  if (matchmaker_.waiting() + 1 >= limits_.max_clients) {
    refuse(player,
           "No slot would be left for your partner (max_clients). Play alone, or try later.");
    return Seating::refused;
  }
  matchmaker_.open(player, room, name);
  player.phase_ = Phase::waiting;
  start_clock(player, limits_.partner_timeout);
  return slots_.used() >= limits_.max_clients ? Seating::waiting_in_last_slot : Seating::waiting;
}

void Lobby::take_seat_back(Player& player, Table& table, Seat seat, std::string_view name) {
  Player* stale = table.players.at(seat);
  begin_game(player);
  player.turn_timeout_ = (stale != nullptr ? stale : table.players.at(other(seat)))->turn_timeout_;
  matchmaker_.sit(player, table, seat, name);
  if (stale != nullptr) {
    player.inherit_deadline(*stale);  // reconnecting must not buy more time for a turn
    dismiss(*stale, Departure::replaced);
  }
  report(event::Returned{player.game().name(), player.id()});
}

void Lobby::begin_game(Player& player) {
  player.phase_ = Phase::playing;
  player.turn_timeout_ = limits_.turn_timeout;
  player.cancel_deadline();
}

void Lobby::await_start(Player& player) {
  if (player.phase_ == Phase::gone) {
    return;
  }
  matchmaker_.stand(player);
  player.phase_ = Phase::starting;
  start_clock(player, limits_.start_timeout);
  if (draining_) {
    dismiss(player, Departure::shutdown);
  }
}

void Lobby::start_turn_clock(Player& player) { start_clock(player, player.turn_timeout_); }

void Lobby::start_clock(Player& player, Duration timeout) {
  if (timeout > Duration::zero() && player.phase_ != Phase::gone) {
    deadlines_.schedule(player, now_, timeout);
  } else {
    player.cancel_deadline();
  }
}

void Lobby::time_out(Player& player) {
  if (player.phase_ == Phase::starting) {
    dismiss(player, Departure::start_timeout);
  } else if (player.phase_ == Phase::waiting) {
    dismiss(player, Departure::partner_timeout);
  } else {
    dismiss(player, Departure::turn_timeout);
  }
}

void Lobby::dismiss(Player& player, Departure reason) {
  guarded(player, [&] { player.explain(reason); });
  remove(player, reason);
}

void Lobby::refuse(Player& player, std::string_view why) {
  player.send_error(why);
  remove(player, Departure::refused, why);
}

void Lobby::remove(Player& player, Departure reason, std::string_view detail) {
  const Phase phase = std::exchange(player.phase_, Phase::gone);
  if (phase == Phase::gone) {
    return;
  }
  Table* table = player.table_;
  player.cancel_deadline();
  matchmaker_.stand(player);
  slots_.release(player.slot_);
  removed_.push_back(players_.take(player));
  transport_.close(player.id());
  report(event::Left{player.game().name(), player.id(), reason, detail});
  if (phase != Phase::playing || reason == Departure::game_over || reason == Departure::replaced) {
    return;
  }
  try {
    player.abandon_game(reason, table);
  } catch (const std::exception& error) {
    // A partner who was never told would wait for ever.
    Player* partner = table == nullptr ? nullptr : table->players.at(other(player.seat_));
    if (partner != nullptr) {
      remove(*partner, Departure::fault, error.what());
    }
  }
}

void Lobby::sweep() {
  removed_.clear();
  matchmaker_.sweep();
}

}  // namespace lobby
