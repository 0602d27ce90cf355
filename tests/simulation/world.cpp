#include "tests/simulation/world.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lobby/text/text.hpp"

namespace simulation {
namespace {

using namespace std::chrono_literals;

std::string take_piece(std::string& stream, lobby::Random& random) {
  std::string piece =
      stream.substr(0, random.one_in(4) ? 1 + random.below(stream.size()) : stream.size());
  stream.erase(0, piece.size());
  return piece;
}

}  // namespace

World::World(std::uint64_t seed, Coverage& coverage)
    : coverage_{coverage},
      random_{seed},
      lobby_{*this, random_limits(), lobby::Random{~seed}},
      hangman_{lobby_, std::make_shared<hangman::Rules>(random_rules())},
      numlock_{lobby_,
               {random_.one_in(2) ? numlock::Dialect::java : numlock::Dialect::report, 50},
               {},
               [this](const std::string& content) -> std::optional<std::string> {
                 last_save_worked_ = !random_.one_in(3);
                 if (!last_save_worked_) {
                   return "the disk failed";
                 }
                 disk_ = std::get<numlock::HighScores>(numlock::parse_score_file(content));
                 return std::nullopt;
               }},
      restlessness_{random_.one_in(2) ? 25 : 500} {}

lobby::Limits World::random_limits() {
  return {.max_clients = 1 + random_.below(12U),
          .max_clients_per_address = random_.one_in(4) ? 2U : 0U,
          .max_room_size = random_.one_in(3) ? 3U : 8U,
          .start_timeout = 10s * (1 + random_.below(3)),
          .partner_timeout = 10s * (1 + random_.below(3)),
          .turn_timeout = 10s * (1 + random_.below(9))};
}

hangman::Rules World::random_rules() {
  hangman::Rules rules;
  rules.max_misses = 1 + random_.below(6);
  rules.default_is_built_in = random_.one_in(2);
  rules.reveal_word = random_.one_in(2);
  const auto any_words = [this] {
    const std::size_t first = random_.below(listed_words.size() - 1);
    return hangman::WordList{{std::string{listed_words.at(first)}, "a clue"},
                             {std::string{listed_words.at(first + 1)}}};
  };
  rules.lists.emplace_back("default", any_words());
  if (!random_.one_in(3)) {
    rules.lists.emplace_back("extra", any_words());
  }
  return rules;
}

void World::step() {
  const int roll = random_.below(100);
  if (random_.one_in(1000)) {
    lobby_.set_limits(random_limits());
    hangman_.configure(random_rules(), {.final_board = random_.one_in(2)});
  } else if (roll < 4) {
    pass(random_.one_in(restlessness_) ? 15s : 1ms * random_.below(1000));
  } else if (roll < 9) {
    finish_job(jobs_.at(random_.below(2U)));
  } else if (roll == 9 && random_.one_in(sociable_ ? 20 : 4)) {
    pass_by();
  } else if (roll < 13 || visitors_.empty()) {
    arrive();
  } else {
    auto& [id, visitor] = *std::next(visitors_.begin(), random_.below(std::ssize(visitors_)));
    visit(id, visitor);
  }
  check_lobby();
  for (auto& [id, visitor] : visitors_) {
    if (visitor.closed && visitor.to_client.empty() && !std::exchange(visitor.has_left, true)) {
      check_farewell(visitor);
      note_absence(id, visitor);
    }
  }
  std::erase_if(visitors_, [this](const auto& entry) {
    return entry.second.has_left && lobby_.find(entry.first) == nullptr;
  });
}

void World::note_absence(lobby::ConnectionId id, const Visitor& visitor) {
  if (!visitor.honest || visitor.frozen || visitor.person.start.key.empty()) {
    return;
  }
  Absentee absentee{visitor.person, visitor.address, visitor.earlier_run, now_};
  if (visitor.claim != nullptr && random_.one_in(4)) {  // the program is run again
    hangman::Start& start = absentee.person.start;
    start.key = "again" + std::to_string(id);
    start.chat_seen = 0;
    absentee.earlier_run = id;
  }
  if (random_.one_in(3)) {
    absentee.not_before += 1s * random_.below(random_.one_in(4) ? 150 : 30);
  }
  if (random_.one_in(8)) {
    absentee.address = random_.below<unsigned char>(3);
  }
  absent_.push_back(std::move(absentee));
}

void World::arrive() {
  if (!accepting_) {
    return;
  }
  const auto address = random_.below<unsigned char>(3);
  const auto back = std::find_if(absent_.rbegin(), absent_.rend(),
                                 [this](const Absentee& each) { return each.not_before <= now_; });
  if (random_.one_in(sociable_ ? 20 : 3)) {
    connect(Visitor{make_numlock_client(), false, address}).cheats = random_.one_in(5);
  } else if (back != absent_.rend() && !random_.one_in(3)) {
    connect(*back).cheats = random_.one_in(20);
    absent_.erase(std::next(back).base());
  } else {
    const Absentee stranger{make_person(random_, sociable_, last_id_), address};
    connect(stranger).cheats = random_.one_in(5);
  }
}

Visitor& World::connect(const Absentee& who) {
  const hangman::Start& start = who.person.start;
  return connect(Visitor{.client = make_hangman_client(who.person),
                         .plays_hangman = true,
                         .address = who.address,
                         .person = who.person,
                         .earlier_run = who.earlier_run,
                         .start_bytes_left = start.extended ? encode(start).size() : 0});
}

Visitor& World::connect(Visitor newcomer) {
  std::size_t live = 0;
  std::size_t neighbours = 0;
  std::size_t without_a_slot = 0;
  for (const auto& [id, other] : visitors_) {
    const lobby::Player* player = lobby_.find(id);
    const bool has_slot = player != nullptr && player->has_slot();
    live += has_slot ? 1U : 0U;
    neighbours += has_slot && other.address == newcomer.address ? 1U : 0U;
    without_a_slot += !has_slot && !other.closed ? 1U : 0U;
  }
  const lobby::Limits& limits = lobby_.limits();
  const bool fits = live < limits.max_clients && (limits.max_clients_per_address == 0 ||
                                                  neighbours < limits.max_clients_per_address);

  Visitor& visitor = visitors_[++last_id_] = std::move(newcomer);
  lobby_.connected(last_id_, visitor.plays_hangman ? static_cast<lobby::Game&>(hangman_) : numlock_,
                   {visitor.address}, now_);
  check_admission(visitor, fits, without_a_slot);
  return visitor;
}

/// Someone begins a solo game with a key, and closes their terminal, which leaves a room to keep.
void World::pass_by() {
  if (!accepting_) {
    return;
  }
  Person person = make_person(random_, false, last_id_);
  person.start = {.extended = true, .name = person.start.name, .key = std::to_string(last_id_)};
  Visitor& visitor = connect(Absentee{person});
  visitor.client->act(random_);
  deliver_everything(last_id_, visitor);
  visitor.frozen = true;
  lose(last_id_);
}

void World::visit(lobby::ConnectionId id, Visitor& visitor) {
  if (visitor.has_left || (visitor.frozen && !visitor.closed)) {
    return;
  }
  const bool is_at_ease = visitor.honest && !visitor.stalled && !visitor.closed &&
                          visitor.client->room() != nullptr && visitor.to_server.empty();
  if (!visitor.closed && random_.one_in(restlessness_)) {
    disrupt(id, visitor);
  } else if (!visitor.to_client.empty() && !random_.one_in(4)) {
    deliver_to_client(visitor);
  } else if (!visitor.to_server.empty() && !visitor.hung_up && !random_.one_in(4)) {
    deliver_to_server(id, visitor);
  } else if (!visitor.stalled && visitor.cheats && random_.one_in(8)) {
    visitor.honest = false;
    visitor.to_server += visitor.client->cheat(random_);
  } else if (is_at_ease && random_.one_in(6)) {
    chat(id, visitor);
  } else if (is_at_ease && accepting_ && !visitor.person.start.key.empty() && random_.one_in(100)) {
    drop_and_return(id, visitor);
  } else if (!visitor.stalled) {
    visitor.client->act(random_);
  }
  visitor.to_server += visitor.client->dialogue().take_output();
}

/// The line arrives in this one step, so that it is certain who was in the room.
void World::chat(lobby::ConnectionId id, Visitor& visitor) {
  constexpr std::array openings{"hello", "Game Over!", "Your Turn!"};
  const char* opening = openings.at(random_.below(openings.size()));
  const std::string line = fmt::format("{} {}", opening, random_.next());
  const std::size_t unread = visitor.to_client.size();
  visitor.client->say(line);
  lobby_.received(id, visitor.client->dialogue().take_output(), now_);
  if (!text::contains(visitor.to_client.substr(unread), "* Chat not sent")) {
    owe_line(*visitor.claim, line);
  }
}

/// For up to ten seconds in which nothing else is due, so that any change comes from the drop.
void World::drop_and_return(lobby::ConnectionId id, Visitor& visitor) {
  const auto state_for = [this](lobby::ConnectionId connection) {
    const lobby::Player* player = lobby_.find(connection);
    require(player != nullptr && player->seat() != nullptr, "a short drop keeps the seat");
    return room_of(participant_of(*player))->state_for(participant_of(*player));
  };
  const auto quiet = std::chrono::ceil<std::chrono::milliseconds>(
      lobby_.next_deadline().value_or(now_ + 1min) - now_);
  const auto away = std::clamp<std::chrono::milliseconds>(
      quiet - 1ms, 0ms, random_.one_in(4) ? 10s : 1ms * random_.below(1000));
  const hangman::RoomState before = state_for(id);
  const Absentee self{visitor.person, visitor.address};
  visitor.frozen = true;
  lose(id);
  pass(away);
  check_lobby();
  Visitor& again = connect(self);
  if (again.closed) {
    return;  // too many others were waiting to say who they are
  }
  again.client->act(random_);
  deliver_everything(last_id_, again);
  // The queue goes on without someone who drops, so they join it afresh.
  if (before.phase != hangman::RoomState::Phase::waiting || !self.person.start.room.empty()) {
    check_nothing_changed(before, state_for(last_id_), away);
  }
}

void World::lose(lobby::ConnectionId id) {
  Visitor& visitor = visitors_.at(id);
  visitor.stalled = visitor.hung_up = true;
  lobby_.lost(id, lobby::Departure::disconnected, now_);
  if (random_.one_in(2)) {
    visitor.to_client.clear();  // which was on its way
  }
  check_lobby();
}

void World::deliver_everything(lobby::ConnectionId id, Visitor& visitor) {
  visitor.to_server += visitor.client->dialogue().take_output();
  while (!visitor.to_server.empty()) {
    deliver_to_server(id, visitor);
    check_lobby();
  }
}

void World::disrupt(lobby::ConnectionId id, Visitor& visitor) {
  const int how = random_.below(6);
  visitor.stalled = true;
  visitor.hung_up = visitor.hung_up || how > 0;
  if (how == 1) {
    lose(id);
  } else if (how == 2) {
    lobby_.input_ended(id, now_);
  } else if (how == 3) {
    note_absence(id, visitor);
    visitor.frozen = true;
  } else if (how == 4) {
    drop_the_room_of(id);
  } else if (how == 5) {
    visitor.client->say_goodbye();
    deliver_everything(id, visitor);
    require(!visitor.honest || visitor.client->room() == nullptr || lobby_.find(id) == nullptr,
            "a goodbye takes effect at once");
    lobby_.input_ended(id, now_);
  }
}

/// As when the host's own link fails.
void World::drop_the_room_of(lobby::ConnectionId id) {
  std::vector<lobby::ConnectionId> members{id};
  if (const lobby::Seat* own = lobby_.find(id)->seat()) {
    for (const lobby::Seat& seat : own->room.seats()) {
      if (seat.player != nullptr) {
        members.push_back(seat.player->id());
      }
    }
  }
  for (const lobby::ConnectionId member : members) {
    lose(member);
  }
}

void World::deliver_to_server(lobby::ConnectionId id, Visitor& visitor) {
  const std::string piece = take_piece(visitor.to_server, random_);
  for (const char byte : piece) {
    if (visitor.bytes_sent.ends_with('\1') && text::is_letter(byte)) {
      visitor.letters_sent |= letter_bit(text::lower(byte));
    }
    visitor.bytes_sent += byte;
    if (visitor.honest && visitor.bytes_sent.ends_with("\4pong")) {
      visitor.owes_a_pong = false;
    }
  }
  const lobby::Player* player = lobby_.find(id);
  if (player != nullptr && player->seat() != nullptr) {
    rooms_[&player->seat()->room].letters_sent |= visitor.letters_sent;
  } else if (player != nullptr && player->phase() == lobby::Phase::starting) {
    for (auto& [room, notes] : rooms_) {  // it may sit down, guess and go, all now
      notes.letters_sent |= visitor.letters_sent;
    }
  }
  if (visitor.start_bytes_left > 0 && visitor.honest) {
    visitor.start_bytes_left -= std::min(piece.size(), visitor.start_bytes_left);
    visitor.started = visitor.start_bytes_left == 0 ? std::optional{now_} : std::nullopt;
  }
  lobby_.received(id, piece, now_);
}

void World::deliver_to_client(Visitor& visitor) {
  visitor.client->dialogue().receive(take_piece(visitor.to_client, random_));
  const std::uint32_t lines = visitor.client->read_chat();
  if (auto& seen = visitor.person.start.chat_seen) {
    *seen += lines;
  }
}

void World::pass(lobby::Duration time) {
  lobby_.time_passed(now_ += time);
  require(lobby_.next_deadline().value_or(now_ + 1s) > now_, "no deadline is overdue");
}

void World::finish_job(std::deque<lobby::Job>& queue) {
  if (queue.empty()) {
    return;
  }
  const lobby::Job job = std::move(queue.front());
  queue.pop_front();
  if (!random_.one_in(10)) {  // otherwise it stands for work that threw
    job.work();
  }
  lobby_.finished(job, now_);
}

void World::finish() {
  accepting_ = false;
  const int how = random_.below(3);
  if (how == 0) {
    lobby_.drain(now_);
    require(lobby_.census().waiting == 0, "a drain leaves nobody waiting");
    for (int i = 0; i < 200; ++i) {
      step();
    }
  }
  if (how != 2) {
    lobby_.dismiss_everyone(now_);
  }
  for (auto& [id, visitor] : visitors_) {
    visitor.stalled = true;
  }
  for (int round = 0; round < 10'000 && !visitors_.empty(); ++round) {
    pass(1s);
    step();
  }
  require(visitors_.empty(), "everyone who stops playing is let go");
  pass(lobby::time_to_come_back);
  require(lobby_.census() == lobby::Census{}, "at the end every room is empty");
}

void World::send(lobby::ConnectionId id, std::string_view packet, lobby::Duration) {
  const auto entry = visitors_.find(id);
  require(entry != visitors_.end() && !entry->second.closed, "nothing is sent after a close");
  Visitor& visitor = entry->second;
  if (visitor.plays_hangman) {
    check_hangman_packet(id, visitor, packet);
    if (const lobby::Player* player = lobby_.find(id)) {
      follow_packet(participant_of(*player), visitor, packet.substr(1));
    }
    coverage_["skips"] += text::contains(packet, "skipped your turn") ? 1U : 0U;
  } else {
    check_numlock_packet(packet);
    coverage_["high scores"] += text::contains(packet, "Endgame - High") ? 1U : 0U;
  }
  visitor.to_client += packet;
}

void World::close(lobby::ConnectionId id, lobby::Departure reason) {
  Visitor& visitor = visitors_.at(id);
  require(!std::exchange(visitor.closed, true), "a connection is closed once");
  follow_close(id, visitor, reason);
}

void World::offload(lobby::Job job) {
  jobs_.at(static_cast<std::size_t>(job.kind)).push_back(std::move(job));
}

void World::report(const lobby::Event& event) {
  using lobby::Departure;
  if (const auto* ended = std::get_if<lobby::event::GameEnded>(&event)) {
    ++coverage_[fmt::format("{} {} {}", ended->game, ended->mode, ended->outcome)];
  } else if (const auto* left = std::get_if<lobby::event::Left>(&event)) {
    require(left->reason != Departure::fault, "nothing throws");
    require(!text::contains(left->detail, secret_start), "no set word is logged");
    const bool timed_out =
        left->reason >= Departure::start_timeout && left->reason <= Departure::idle_timeout;
    ++coverage_[(timed_out ? "timed out " : "left ") + visitors_.at(left->player).state];
    coverage_["turn timeouts"] += left->reason == Departure::turn_timeout ? 1U : 0U;
    coverage_["goodbyes"] += left->reason == Departure::goodbye ? 1U : 0U;
    coverage_["latecomers displaced"] += left->reason == Departure::displaced ? 1U : 0U;
    coverage_["seats replaced"] += left->reason == Departure::replaced ? 1U : 0U;
  } else {
    coverage_["rejoins"] += std::holds_alternative<lobby::event::Seated>(event) ? 1U : 0U;
    coverage_["failed saves"] += std::holds_alternative<lobby::event::Trouble>(event) ? 1U : 0U;
  }
}

}  // namespace simulation
