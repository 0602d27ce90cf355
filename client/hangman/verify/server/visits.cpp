#include "client/hangman/verify/server/visits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "client/hangman/verify/limits.hpp"
#include "client/hangman/verify/server/guesses.hpp"
#include "client/hangman/verify/server/rules.hpp"
#include "lobby/text/text.hpp"

namespace hangman::verify {
namespace {

std::string why_no_first_board(const Exchange& unasked, const Exchange& answer) {
  const std::string bytes = unasked.bytes + answer.bytes;
  if (unasked.speaks_of_overload() || answer.speaks_of_overload()) {
    return "The server is full already. Close its other clients, or restart it.";
  }
  if (text::contains(bytes, "__") || text::contains(bytes, "_ _")) {
    return "The board came as a message. Its first three bytes must be 00, the word's length and "
           "the number of misses, in that order.";
  }
  if (text::contains(unasked.bytes, "?") || text::contains(text::lower(unasked.bytes), "y/n")) {
    return "The server asks a question, and wants it answered. It is the client that asks whether "
           "the player is ready, and for a yes it sends only 00.";
  }
  if (!bytes.empty() && bytes.find_first_not_of('\0') == std::string::npos) {
    return "Only zeros came. 00 is an unfinished board: the word's length, the number of misses "
           "and "
           "the word must follow it.";
  }
  if (!answer.bytes.empty() || unasked.stop == Stop::closed) {
    return "";
  }
  if (answer.stop == Stop::closed) {
    return "The start was refused, or its length of 0 was taken for a close. If the server "
           "crashed, its terminal will say why.";
  }
  return "The start is the one byte 00, and nothing follows it. The server may be waiting for a "
         "line, for the character '0', or to receive 0 more bytes. Or it has not flushed its "
         "output.";
}

}  // namespace

Visits::Visits(Network& network, Findings& findings, Progress progress)
    : network_{network},
      findings_{findings},
      progress_{std::move(progress)},
      deadline_{network.now() + limit::whole_check} {}

Game Visits::connect(Findings& findings) {
  if (count_ == limit::connections) {
    throw Stopped{fmt::format("its {} connections ran out", limit::connections)};
  }
  ++count_;
  if (network_.now() >= next_dot_) {
    next_dot_ = network_.now() + limit::moment;
    progress_(".");
  }
  return {Wire{network_, deadline_}, findings, habits_};
}

Game Visits::open_first_game(Findings& findings) {
  std::vector<Game> games;
  Game& game = games.emplace_back(connect(findings));
  const Exchange unasked = game.begin("", limit::moment);
  if (unasked.stop == Stop::unreachable) {
    throw Unreachable{unasked.lines.front()};
  }
  speaks_first_ = unasked.board || unasked.is_unreadable();
  if (unasked.board) {
    judge_board_before_start(game);
  } else {
    std::vector<Exchange> seen{unasked};
    if (unasked.stop == Stop::silence) {
      seen.push_back(game.begin(start_));
    }
    for (const Exchange& exchange : seen) {
      if (const auto fault = fault_in_bytes(exchange); fault && !exchange.speaks_of_overload()) {
        findings_.fail(fault->rule, {account_of(seen), fault->expected, fault->likely});
      }
    }
    if (game.has_begun()) {
      findings_.keep(server_rule::start);
    } else if (!findings_.has_any_failure()) {
      findings_.fail(server_rule::start,
                     {account_of(seen), "A board such as " + as_packet({"___", ""}),
                      why_no_first_board(unasked, seen.back())});
    }
    if (game.has_begun() && !unasked.messages.empty()) {
      findings_.warn(
          "A greeting comes before the start. A client that expects a board first will misread it "
          "or quit.");
    }
  }
  if (game.has_begun() && !start_.empty()) {
    return std::move(game);
  }
  if (!game.has_begun() && (unasked.messages.empty() || unasked.stop != Stop::silence)) {
    throw Stopped{"no game could be begun"};
  }
  // The server wants no start at all, or it has spoken first and may want a yes.
  start_ = game.has_begun() ? "" : encode_message("y");
  finish(games);
  leave(games);
  Game second = connect(findings);
  begin(second);
  if (!second.has_begun()) {
    throw Stopped{"no game could be begun"};
  }
  return second;
}

void Visits::judge_board_before_start(Game& game) {
  const Exchange answer = game.interject(start_, limit::moment);
  const bool is_ignored = answer.bytes.empty() && game.is_open();
  findings_.fail(
      server_rule::start,
      {account_of({game.opening(), answer}), "No board until the client has sent 00.",
       fmt::format("The server sends a board as soon as it accepts, and {}. Receive that "
                   "one byte first.",
                   is_ignored ? "ignores the start" : "misreads the start that follows")});
  start_ = is_ignored ? start_ : "";
}

void Visits::begin(Game& game) const {
  if (speaks_first_) {
    game.begin("", limit::blink);
  }
  if (!game.has_begun()) {
    game.begin(start_);
  } else if (!start_.empty()) {
    game.interject(start_, limit::blink);
  }
}

Game Visits::take_free_slot(Findings& findings) {
  const lobby::TimePoint last_try = network_.now() + limit::patience;
  for (;;) {
    Game game = connect(findings);
    begin(game);
    if (game.has_begun()) {
      has_just_hung_up_ = false;
      return game;
    }
    if (network_.now() >= last_try) {
      blame_for_no_game(game.opening());
      return game;
    }
    network_.pause(limit::moment);
  }
}

void Visits::blame_for_no_game(const Exchange& opening) {
  const Account account = account_of({opening});
  if (opening.stop == Stop::unreachable) {
    findings_.fail(
        server_rule::listening,
        {account, "A new connection, whatever earlier clients did.",
         has_just_hung_up_
             ? "The server died when the checker hung up. In C, a send to a closed connection "
               "raises SIGPIPE, which kills without a word: call signal(SIGPIPE, SIG_IGN) in main. "
               "In any language, end just that game when a receive gives no bytes or fails."
             : "If the server crashed, its terminal will say why. Otherwise it exits when a game "
               "ends or a client is turned away, and must go on accepting in a loop."});
    throw Stopped{"the server stopped listening"};
  }
  if (const auto fault = fault_in_bytes(opening); fault && text::contains(opening.bytes, "__")) {
    findings_.fail(fault->rule, {account, fault->expected, fault->likely});
  } else if (has_left_in_mid_game_) {
    findings_.fail(server_rule::leaver,
                   {account, "A new game, in the slot of a client that hung up.",
                    "When a receive gives no bytes or fails, end that game and free its slot. "
                    "Restart the server before the next check."});
  } else {
    findings_.fail(server_rule::slot_returns,
                   {account, "A new game, in the slot of one that has ended.",
                    "The count of clients is not lowered after every game, won or lost, or a "
                    "client that was turned away is still counted."});
  }
}

void Visits::finish(std::vector<Game>& games) {
  while (std::ranges::any_of(games, &Game::is_on)) {
    for (Game& game : games) {
      if (game.is_on()) {
        game.guess(guess_to_lose(game.known(), {}));
      }
    }
  }
}

void Visits::leave(std::vector<Game>& games) {
  has_just_hung_up_ = std::ranges::any_of(games, &Game::is_open);
  has_left_in_mid_game_ = has_left_in_mid_game_ || std::ranges::any_of(games, [](const Game& game) {
                            return game.has_begun() && !game.was_ended();
                          });
  games.clear();
  if (has_just_hung_up_) {
    network_.pause(limit::blink);  // so that if this kills the server, no later game is blamed
  }
}

void Visits::begin_step(std::string_view title) const { progress_(fmt::format("\n{} ", title)); }

}  // namespace hangman::verify
