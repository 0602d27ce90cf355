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
  } else if (roll < 13 || visitors_.empty()) {
    arrive();
  } else {
    auto& [id, visitor] = *std::next(visitors_.begin(), random_.below(std::ssize(visitors_)));
    visit(id, visitor);
  }
  check_lobby();
  std::erase_if(visitors_, [this](const auto& entry) {
    const Visitor& visitor = entry.second;
    const bool gone = visitor.closed && visitor.to_client.empty();
    if (gone) {
      check_farewell(visitor);
      note_absence(visitor);
    }
    return gone;
  });
}

void World::note_absence(const Visitor& visitor) {
  Person person = visitor.person;
  if (visitor.honest && !visitor.frozen &&
      (person.is_known_by_name() || !person.start.key.empty())) {
    if (person.is_known_by_name() && !person.start.key.empty() && random_.one_in(4)) {
      person.start.key =
          "new" + std::to_string(random_.below(1'000'000'000));  // the program is run again
    }
    absent_.push_back(person);
  }
}

void World::arrive() {
  if (!accepting_) {
    return;
  }
  const bool hangman = !random_.one_in(sociable_ ? 20 : 3);
  const auto address = random_.below<unsigned char>(3);
  std::size_t live = 0;
  std::size_t neighbours = 0;
  for (const auto& [id, other] : visitors_) {
    const bool has_slot = !other.closed && lobby_.find(id)->has_slot();
    live += has_slot ? 1U : 0U;
    neighbours += has_slot && other.address == address ? 1U : 0U;
  }
  const lobby::Limits& limits = lobby_.limits();
  const bool fits = live < limits.max_clients && (limits.max_clients_per_address == 0 ||
                                                  neighbours < limits.max_clients_per_address);

  Visitor& visitor = visitors_[++last_id_];
  if (!hangman) {
    visitor = {make_numlock_client(), false, address};
  } else if (!absent_.empty() && random_.one_in(2)) {
    visitor = {make_hangman_client(absent_.back()), true, address, absent_.back()};
    absent_.pop_back();
  } else {
    const Person person = make_person(random_, sociable_, last_id_);
    visitor = {make_hangman_client(person), true, address, person};
  }
  visitor.cheats = random_.one_in(5);
  lobby_.connected(last_id_, hangman ? static_cast<lobby::Game&>(hangman_) : numlock_, {address},
                   now_);
  require((!visitor.closed && lobby_.find(last_id_)->has_slot()) == fits,
          "a client is admitted exactly when the limits allow");
  require(fits || visitor.closed || (hangman && hangman_.could_take_a_seat_back()),
          "where no seat could be taken back, the one too many is refused at once");
}

void World::visit(lobby::ConnectionId id, Visitor& visitor) {
  if (visitor.frozen && !visitor.closed) {
    return;
  }
  if (!visitor.closed && random_.one_in(restlessness_)) {
    disrupt(id, visitor);
  } else if (!visitor.to_client.empty() && !random_.one_in(4)) {
    deliver_to_client(visitor);
  } else if (!visitor.to_server.empty() && !visitor.hung_up && !random_.one_in(4)) {
    deliver_to_server(id, visitor);
  } else if (!visitor.stalled && visitor.cheats && random_.one_in(8)) {
    visitor.honest = false;
    visitor.to_server += visitor.client->cheat(random_);
  } else if (!visitor.stalled) {
    visitor.client->act(random_);
  }
  visitor.to_server += visitor.client->dialogue().take_output();
}

void World::disrupt(lobby::ConnectionId id, Visitor& visitor) {
  const int how = random_.below(6);
  visitor.stalled = true;
  visitor.hung_up = visitor.hung_up || how > 0;
  if (how == 1) {
    lobby_.lost(id, lobby::Departure::disconnected, now_);
  } else if (how == 2) {
    lobby_.input_ended(id, now_);
  } else if (how == 3) {
    note_absence(visitor);
    visitor.frozen = true;
  } else if (how == 4) {
    drop_the_room_of(id);
  } else if (how == 5) {
    visitor.client->say_goodbye();
    visitor.to_server += visitor.client->dialogue().take_output();
    while (!visitor.to_server.empty()) {
      deliver_to_server(id, visitor);
    }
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
    visitors_.at(member).stalled = visitors_.at(member).hung_up = true;
    lobby_.lost(member, lobby::Departure::disconnected, now_);
  }
}

void World::deliver_to_server(lobby::ConnectionId id, Visitor& visitor) {
  const std::string piece = take_piece(visitor.to_server, random_);
  for (const char byte : piece) {
    if (visitor.last_byte_sent == '\1' && text::is_letter(byte)) {
      visitor.letters_sent |= letter_bit(text::lower(byte));
    }
    visitor.last_byte_sent = byte;
  }
  const lobby::Player* player = lobby_.find(id);
  if (player != nullptr && player->seat() != nullptr) {
    rooms_[&player->seat()->room].letters_sent |= visitor.letters_sent;
  } else if (player != nullptr && player->phase() == lobby::Phase::starting) {
    for (auto& [room, notes] : rooms_) {  // it may sit down, guess and go, all now
      notes.letters_sent |= visitor.letters_sent;
    }
  }
  lobby_.received(id, piece, now_);
}

void World::deliver_to_client(Visitor& visitor) {
  visitor.client->dialogue().receive(take_piece(visitor.to_client, random_));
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
      check_key(static_cast<const hangman::Participant&>(*player), packet);
    }
    coverage_["skips"] += text::contains(packet, "skipped your turn") ? 1U : 0U;
  } else {
    check_numlock_packet(packet);
    coverage_["high scores"] += text::contains(packet, "Endgame - High") ? 1U : 0U;
  }
  visitor.to_client += packet;
}

void World::close(lobby::ConnectionId id, lobby::Departure) {
  require(!std::exchange(visitors_.at(id).closed, true), "a connection is closed once");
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
    coverage_["seats replaced"] += left->reason == Departure::replaced ? 1U : 0U;
  } else {
    coverage_["rejoins"] += std::holds_alternative<lobby::event::Seated>(event) ? 1U : 0U;
    coverage_["failed saves"] += std::holds_alternative<lobby::event::Trouble>(event) ? 1U : 0U;
  }
}

}  // namespace simulation
