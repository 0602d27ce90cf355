#include "lobby/hangman/pair_match.hpp"

#include "lobby/hangman/phrases.hpp"
#include "lobby/lobby.hpp"
#include "lobby/text.hpp"

namespace hangman {
namespace {

using lobby::other;
using lobby::Seat;

std::string_view number_of(Seat seat) { return seat == 0 ? "1" : "2"; }
std::string_view title_of(Seat seat) { return seat == 0 ? "Player 1" : "Player 2"; }

}  // namespace

PairMatch::PairMatch(lobby::Table& table, std::shared_ptr<const Rules> rules, const NamedList* list)
    : table_{table}, rules_{std::move(rules)}, list_{list} {}

Session* PairMatch::at(Seat seat) const { return static_cast<Session*>(table_.players.at(seat)); }

std::string_view PairMatch::name_at(Seat seat) const {
  const std::string_view name = table_.name(seat);
  return name.empty() ? title_of(seat) : name;
}

void PairMatch::begin(const std::shared_ptr<const Rules>& rules, std::string_view their_list) {
  const std::string first_choice = list_ != nullptr ? list_->name : "";
  // A reload may have taken the list away while player 1 waited.
  const NamedList* chosen = find_list(*rules, first_choice);
  list_ = chosen != nullptr ? chosen : &rules->lists.front();
  rules_ = rules;
  round_ = draw_word(*rules_, *list_, at(0)->lobby().random());
  introduce(*at(0), first_choice);
  introduce(*at(1), their_list);
  give_turn_to(0);
}

void PairMatch::introduce(Session& player, std::string_view their_list) {
  player.tell({phrase::game_starting});
  player.adopt_rules(rules_);
  if (!player.extended()) {
    return;
  }
  player.tell({phrase::notice, "You are ", title_of(player.seat()), phrase::partner_is,
               name_at(other(player.seat()))});
  if (!their_list.empty() && text::lower(their_list) != list_->name) {
    player.tell(
        {phrase::notice, "This game uses the word list ", list_->name, ", not ", their_list});
  }
}

void PairMatch::announce_turn(Session& player) {
  const bool theirs = player.seat() == turn_;
  if (theirs) {
    player.tell({phrase::your_turn});
  } else {
    player.tell({phrase::waiting_on, number_of(turn_), "..."});
  }
  // Plain clients prompt on every board.
  if (theirs || player.extended()) {
    player.show_board(round_);
  }
}

void PairMatch::give_turn_to(Seat seat) {
  turn_ = seat;
  if (Session* resting = at(other(seat))) {
    resting->cancel_deadline();
    announce_turn(*resting);
  }
  announce_turn(*at(seat));
  at(seat)->lobby().start_turn_clock(*at(seat));
}

void PairMatch::guess(Session& player, std::string_view guess) {
  if (player.seat() != turn_) {
    player.tell({phrase::not_your_turn});
    return;
  }
  const Verdict verdict = round_.guess(guess);
  if (verdict == Verdict::rejected) {
    if (player.extended()) {
      player.tell({phrase::your_turn});
    }
    player.show_board(round_);
    return;
  }
  const bool correct = verdict == Verdict::correct;
  player.tell({correct ? phrase::correct : phrase::incorrect});
  Session* partner = at(other(turn_));
  if (partner != nullptr && partner->extended()) {
    partner->tell({phrase::notice, name_at(turn_), " guessed ", text::lower(guess),
                   correct ? ": correct" : ": incorrect"});
  }
  if (!round_.over()) {
    give_turn_to(partner != nullptr ? other(turn_) : turn_);
    return;
  }
  player.lobby().report(lobby::event::GameEnded{player.game().name(), player.id(), "pair",
                                                round_.won() ? "won" : "lost"});
  player.finish(round_);
  if (partner != nullptr) {
    partner->finish(round_);
  }
}

bool PairMatch::may_chat(const Session& sender) {
  if (!chat_) {
    chat_ = std::make_unique<std::array<ChatAllowance, 2>>();
  }
  return chat_->at(sender.seat()).spend(sender.lobby().now());
}

void PairMatch::chat(Session& sender, std::string_view line) {
  Session* partner = at(other(sender.seat()));
  std::optional<std::string_view> problem = chat_problem(line);
  if (partner == nullptr) {
    problem = "your partner is not here";
  } else if (!partner->extended()) {
    problem = "your partner's client has no chat";
  } else if (!problem && !may_chat(sender)) {
    problem = ChatAllowance::rule;
  }
  if (problem) {
    sender.tell({phrase::notice, "Chat not sent: ", *problem});
    return;
  }
  // A long name in a wide script can push a full line past one packet.
  const std::string_view name = name_at(sender.seat());
  const std::size_t room = max_message_bytes - name.size() - std::string_view{"<> "}.size();
  while (!line.empty()) {
    const std::string_view part = text::first_bytes(line, room);
    partner->tell({"<", name, "> ", part});
    line.remove_prefix(part.size());
  }
}

void PairMatch::carry_on_without(Seat seat) {
  at(other(seat))->tell({title_of(seat), phrase::left});
  if (turn_ == seat) {
    give_turn_to(other(seat));
  }
}

void PairMatch::welcome_back(Session& player, std::string_view their_list) {
  introduce(player, their_list);
  if (Session* partner = at(other(player.seat()))) {
    // Only extended clients can name a room, so the partner understands notices.
    partner->tell({phrase::notice, name_at(player.seat()), phrase::is_back});
  } else {
    player.tell({title_of(other(player.seat())), phrase::left});
  }
  announce_turn(player);
}

}  // namespace hangman
