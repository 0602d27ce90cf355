#include "lobby/lobby.hpp"

#include <algorithm>
#include <exception>
#include <utility>

#include "lobby/text/refusals.hpp"

namespace lobby {

namespace {

// On a full server, a connection that might be a player who is back has this long to say so,
// and only so many may be saying so at once.
constexpr std::chrono::seconds time_without_a_slot{1};
constexpr std::size_t max_without_a_slot = 16;

}  // namespace

std::string_view explanation(Departure reason) {
  switch (reason) {
    case Departure::start_timeout:
      return "Timed out: no game was started.";
    case Departure::partner_timeout:
      return "Timed out: no partner came.";
    case Departure::turn_timeout:
      return "Timed out: your turn took too long.";
    case Departure::idle_timeout:
      return "Timed out: you sat out for too long.";
    case Departure::displaced:
      return "A player who had dropped is back, and there is no place for you both.";
    case Departure::shutdown:
      return text::shutting_down;
    default:
      return "The server has ended this connection.";
  }
}

Player::Player(Game& game, ConnectionId id)
    : game_{game}, id_{id}, deadline_{lobby().agenda(), [this] { lobby().expire(*this); }} {}

void Player::time_ran_out() { lobby().time_out(*this); }

template <typename Action>
void Lobby::guarded(Player& player, const Action& action) {
  try {
    action();
  } catch (const std::exception& error) {
    remove(player, Departure::fault, error.what());
  }
}

Lobby::Lobby(Transport& transport, const Limits& limits, Random random)
    : transport_{transport}, limits_{limits}, random_{random} {}

void Lobby::connected(ConnectionId id, Game& game, const Address& address, TimePoint now) {
  now_ = now;
  const bool fits = !slots_.refusal(address, limits_);
  if (!fits && (players_.size() - slots_.used() >= max_without_a_slot || !game.could_make_way())) {
    turn_away(id, game, address);
    return;
  }
  Player& player = *(players_[id] = game.make_player(id));
  player.address_ = address;
  start_clock(player, fits ? limits_.start_timeout : time_without_a_slot);
  if (fits) {
    take_slot(player);
    guarded(player, [&] { player.greet(); });
  }
  sweep();
}

void Lobby::take_slot(Player& player) {
  if (!std::exchange(player.has_slot_, true)) {
    slots_.take(player.address_);
    waiting_ += player.phase_ == Phase::waiting ? 1 : 0;
    report(event::Joined{player.game().name(), player.id(), player.address_, slots_.used()});
  }
}

void Lobby::release_slot(Player& player) {
  if (std::exchange(player.has_slot_, false)) {
    slots_.release(player.address_);
    waiting_ -= player.phase_ == Phase::waiting ? 1 : 0;
  }
}

bool Lobby::can_have_slot(const Player& player) const {
  return player.has_slot_ || !slots_.refusal(player.address_, limits_);
}

bool Lobby::may_replace(const Player& stale, const Player& player) const {
  return player.has_slot_ || player.address_ == stale.address_ ||
         !slots_.is_address_full(player.address_, limits_);
}

void Lobby::turn_away(ConnectionId id, const Game& game, const Address& address) {
  const Refusal refusal = slots_.refusal(address, limits_).value_or(Refusal::server_full);
  report(event::Refused{
      game.name(), address, refusal,
      refusal == Refusal::server_full ? limits_.max_clients : limits_.max_clients_per_address});
  transport_.send(id, game.overloaded_packet(), {});
  transport_.close(id, Departure::refused);
}

void Lobby::received(ConnectionId id, std::string_view bytes, TimePoint now) {
  now_ = now;
  if (Player* player = find_linked(id)) {
    guarded(*player, [&] { player->receive(bytes); });
  }
  sweep();
}

void Lobby::input_ended(ConnectionId id, TimePoint now) {
  now_ = now;
  resume(id, [](Player& player) {
    player.input_ended_ = true;
    player.input_has_ended();
  });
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
      drop(*player, Departure::disconnected);
    }
  }
}

void Lobby::lost(ConnectionId id, Departure reason, TimePoint now) {
  now_ = now;
  if (Player* player = find(id)) {
    drop(*player, reason);
  }
  sweep();
}

void Lobby::time_passed(TimePoint then) {
  now_ = std::max(now_, then);
  expire_until(agenda_, then);
  sweep();
}

void Lobby::drain(TimePoint now) {
  now_ = now;
  draining_ = true;
  shut_out(true);
}

void Lobby::dismiss_everyone(TimePoint now) {
  now_ = now;
  shut_out(false);
}

void Lobby::shut_out(bool spare_those_playing) {
  while (!drops_.empty()) {  // nobody can connect any more
    end_the_oldest_drop();
  }
  std::vector<Player*> leaving;
  for (const auto& [id, player] : players_) {
    if (!spare_those_playing || player->phase_ != Phase::playing) {
      leaving.push_back(player.get());
    }
  }
  std::ranges::sort(leaving, {}, &Player::id);
  for (Player* player : leaving) {
    dismiss(*player, Departure::shutdown);
  }
  rooms_.keep_at_most(0);
  sweep();
}

std::optional<TimePoint> Lobby::next_deadline() const {
  return agenda_.empty() ? std::nullopt : std::optional{agenda_.begin()->first};
}

Census Lobby::census() const {
  const auto has_slot = [](const auto& entry) { return entry.second->has_slot_; };
  return {static_cast<std::size_t>(std::ranges::count_if(players_, has_slot)),
          slots_.used(),
          slots_.addresses(),
          waiting_,
          rooms_.in_use(),
          rooms_.kept()};
}

Player* Lobby::find(ConnectionId id) const {
  const auto entry = players_.find(id);
  return entry == players_.end() ? nullptr : entry->second.get();
}

Player* Lobby::find_linked(ConnectionId id) const {
  Player* player = find(id);
  return player != nullptr && !player->is_cut_off_ ? player : nullptr;
}

void Lobby::send(const Player& player, std::string_view packet, Duration gap) {
  if (player.phase_ != Phase::gone && player.has_slot_ && !player.is_cut_off_) {
    transport_.send(player.id(), packet, gap);
  }
}

void Lobby::wait_in(std::unique_ptr<Room> room, Player& player) {
  if (!has_slot_for_a_partner()) {
    refuse(player, text::no_slot_for_partner);
    return;
  }
  sit(player, rooms_.open(std::move(room)).add_seat());
  await_partner(player);
}

void Lobby::await_partner(Player& player) {
  set_phase(player, Phase::waiting);
  start_clock(player, limits_.partner_timeout);
}

void Lobby::pair(Room& room, Player& player) {
  Player& first = *room.seats().front().player;
  if (room.code().empty()) {
    rooms_.unlist(room);
  }
  sit(player, room.add_seat());
  set_phase(first, Phase::playing);
  set_phase(player, Phase::playing);
  report(event::Paired{player.game().name(), first.id(), player.id(), !room.code().empty()});
}

void Lobby::sit(Player& player, Seat& seat) {
  rooms_.stop_keeping(seat.room);
  if (seat.owner == 0) {
    seat.owner = player.identity_ != 0 ? player.identity_ : ++last_identity_;
  }
  seat.last_holder = player.id();
  seat.awaited_until = {};
  player.identity_ = seat.owner;
  player.seat_ = &seat;
  if (Player* stale = std::exchange(seat.player, &player)) {
    stale->seat_ = nullptr;
    set_phase(player, stale->phase_);
    player.deadline_.set(stale->deadline_.due());  // reconnecting must not buy more time
    remove(*stale, Departure::replaced);
  }
  take_slot(player);
}

/// Only a player who is cut off keeps their key. A room that is left empty is kept for such a one.
void Lobby::leave_seat(Player& player) {
  Seat* seat = std::exchange(player.seat_, nullptr);
  if (seat == nullptr) {
    return;
  }
  seat->player = nullptr;
  if (!player.is_cut_off_) {
    rooms_.forget_key(*seat);
  }
  Room& room = seat->room;
  if (room.headcount() > 0) {
    return;
  }
  const TimePoint until = room.awaited_until();
  if (until > now_ && room.may_be_kept() && !draining_) {
    rooms_.keep_at_most(std::max(most_kept_rooms, limits_.max_clients) - 1);
    rooms_.keep(room, until);
  } else {
    rooms_.close(room);
  }
}

void Lobby::set_phase(Player& player, Phase phase) {
  waiting_ -= player.has_slot_ && player.phase_ == Phase::waiting ? 1 : 0;
  waiting_ += player.has_slot_ && phase == Phase::waiting ? 1 : 0;
  player.phase_ = phase;
  player.deadline_.cancel();
}

void Lobby::await_start(Player& player) {
  if (player.phase_ == Phase::gone) {
    return;
  }
  leave_seat(player);
  set_phase(player, Phase::starting);
  start_clock(player, limits_.start_timeout);
  if (draining_) {
    dismiss(player, Departure::shutdown);
  }
}

void Lobby::start_clock(Player& player, Duration timeout) {
  const bool runs = timeout > Duration::zero() && player.phase_ != Phase::gone;
  player.deadline_.set(runs ? std::optional{now_ + timeout} : std::nullopt);
}

void Lobby::expire(Player& player) {
  resume(player.id(), [](Player& due) { due.time_ran_out(); });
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

void Lobby::drop(Player& player, Departure reason) {
  if (player.is_cut_off_) {
    return;
  }
  Seat* seat = player.seat_;
  if (seat == nullptr || !seat->by_key || draining_) {
    remove(player, reason);
    return;
  }
  player.is_cut_off_ = true;
  seat->awaited_until = now_ + time_to_come_back;
  seat->last_before_the_drop = last_identity_;
  drops_.emplace_back(now_ + short_drop, player.id());
  end_of_oldest_drop_.set(drops_.front().first);
  transport_.close(player.id(), reason);
  report(event::Left{player.game().name(), player.id(), reason, "their seat is kept"});
  guarded(player, [&] { player.link_lost(); });
}

void Lobby::end_the_oldest_drop() {
  Player* player = find(drops_.front().second);
  drops_.pop_front();
  end_of_oldest_drop_.set(drops_.empty() ? std::nullopt : std::optional{drops_.front().first});
  if (player != nullptr) {
    remove(*player, Departure::disconnected);
  }
}

void Lobby::remove(Player& player, Departure reason, std::string_view detail) {
  const Phase phase = player.phase_;
  if (phase == Phase::gone) {
    return;
  }
  Seat* seat = player.seat_;
  set_phase(player, Phase::gone);
  leave_seat(player);
  removed_.push_back(std::move(players_.extract(player.id()).mapped()));
  if (!player.is_cut_off_ && !player.has_slot_) {
    turn_away(player.id(), player.game(), player.address_);
    return;
  }
  release_slot(player);
  if (!player.is_cut_off_) {
    transport_.close(player.id(), reason);
    report(event::Left{player.game().name(), player.id(), reason, detail});
  }
  if (phase < Phase::playing || reason == Departure::game_over || reason == Departure::replaced) {
    return;
  }
  try {
    player.abandon_game(reason, seat);
  } catch (const std::exception& error) {
    if (seat == nullptr) {
      return;
    }
    for (const Seat& other : seat->room.seats()) {  // the room is broken: free the others
      if (other.player != nullptr) {
        remove(*other.player, Departure::fault, error.what());
      }
    }
  }
}

void Lobby::sweep() {
  removed_.clear();
  rooms_.sweep();
}

}  // namespace lobby
