// What a Dialogue waits for, and says, when a server stalls, hangs up or is no Hangman server.

#include <fmt/format.h>

#include <array>
#include <utility>

#include "client/hangman/dialogue/dialogue.hpp"
#include "lobby/hangman/phrases.hpp"
#include "lobby/hangman/trace.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

constexpr std::chrono::seconds answer_limit{5};

/// For a server that has shown that it speaks Hangman: the stall may be the network's, and may
/// pass.
constexpr std::chrono::seconds stall_limit{120};

constexpr std::string_view check_address = "check the host and the port";
constexpr std::string_view try_bare_start = "some servers give a partner only to --bare-start";

/// Any text passes for a Hangman message, so the likeliest wrong servers are known by sight.
std::optional<std::string_view> other_protocol(std::string_view opening) {
  constexpr auto known = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"NumLock ", "a NumLock server"},
       {"HTTP/", "a web server"},
       {"<!DOCTYP", "a web server"},
       {"SSH-", "an SSH server"},
       {"220 ", "a mail or FTP server"},
       {"\x15\x03", "a TLS server"}});
  for (const auto& [start, kind] : known) {
    if (opening.starts_with(start)) {
      return kind;
    }
  }
  return std::nullopt;
}

}  // namespace

void Dialogue::check_unframed_bytes() {
  if (const auto kind = other_protocol(opening_)) {
    end(fmt::format("that is {}, not a Hangman server; {}", *kind, check_address));
  } else if (!game_begun() && is_plainly_overloaded(reader_.unread())) {
    end(std::string{server_is_full});
  }
}

std::string_view Dialogue::advice() const {
  const bool may_want_bare =
      request_ && request_->two_players && !sent_bare_start_ && standing_.stage < Stage::queued;
  return may_want_bare ? try_bare_start : "--trace shows every packet";
}

void Dialogue::give_up_on(std::string_view what_came) {
  end(fmt::format("{}; {}", what_came, advice()));
}

void Dialogue::look_for_a_solo_game() {
  const Stage stage = standing_.stage;
  const bool answers_the_start =
      stage == Stage::asked || (stage == Stage::answered && prose_.last_asked_a_question());
  if (answers_the_start && request_->two_players && !sent_bare_start_) {
    updates_.emplace_back(Aside{fmt::format("this looks like a solo game; {}", try_bare_start)});
    prose_.expect_a_solo_game();
  }
}

bool Dialogue::could_come_back() const {
  const bool has_played_its_word = is_between_words() && !room_lasts();
  return expects_to_come_back_ && cues_.is_spoken() && !has_played_its_word && !ended();
}

void Dialogue::disconnected(const std::string& how) {
  trace_padding();
  report_unconfirmed_chat();
  if (could_come_back()) {
    cut_off();
    return;
  }
  if (is_looking()) {
    stop_looking(how);
    return;
  }
  std::string_view refusal = prose_.parting_words(standing_);
  const bool has_room = request_ && !request_->room.empty() && game_begun();
  const std::string_view remedy = has_room ? "; run the same command to rejoin the room" : "";
  if (!room() && outcome() == Outcome::undecided && !reader_.mid_packet()) {
    standing_.gathered.outcome = outcome_on_board(standing_);
  }
  if (room_lasts() && is_between_words()) {
    end(fmt::format("no more words: {}{}", how, remedy));
  } else if (outcome() != Outcome::undecided &&
             (!room() || standing_.stage == Stage::servers_turn)) {
    end();
  } else if (reader_.mid_packet() && game_begun()) {
    end(fmt::format("the connection was lost in the middle of a packet{}", remedy));
  } else if (reader_.mid_packet()) {
    give_up_on(
        fmt::format("{} in the middle of a packet ({})", how, trace::quote(reader_.unread())));
  } else if (text::consume(refusal, phrase::error)) {
    was_refused_ = true;
    conclude(Ending{"the server refused", std::string{refusal}});
  } else if (!game_begun() && prose_.last_said("overload")) {
    end(std::string{server_is_full});
  } else {
    end(fmt::format("{} before the game ended{}", how, remedy));
  }
}

/// Whether the start has been sent, and nothing suggests that the server is waiting for a partner.
bool Dialogue::owes_first_board() const {
  if (standing_.stage != Stage::answered || cues_.is_spoken() || prose_.last_said("wait")) {
    return standing_.stage == Stage::asked;
  }
  return !request_->two_players || prose_.last_asked_a_question() || prose_.last_said("overload");
}

std::optional<std::chrono::seconds> Dialogue::patience() const {
  if (is_looking()) {
    return overview_ ? std::nullopt : std::optional{answer_limit};
  }
  const bool has_result = !room() && (outcome() != Outcome::undecided ||
                                      outcome_on_board(standing_) != Outcome::undecided);
  if (has_result || (reader_.mid_packet() ? !has_noted_half_packet_
                                          : owes_first_board() && !has_noted_silence_)) {
    return answer_limit;
  }
  const bool owes_a_solo_board = request_ && !request_->two_players &&
                                 (owes_first_board() || standing_.stage == Stage::servers_turn);
  return owes_a_solo_board || reader_.mid_packet() ? std::optional{stall_limit} : std::nullopt;
}

void Dialogue::note_half_packet() {
  constexpr std::size_t bytes_shown = 16;
  has_noted_half_packet_ = true;
  const std::string account =
      fmt::format("a packet from the server is not whole after {} seconds: {}",
                  answer_limit.count(), trace::unfinished(reader_.unread(), bytes_shown));
  if (is_unattended_ && !cues_.is_spoken()) {
    give_up_on(account);
  } else {
    updates_.emplace_back(Aside{fmt::format("{}; it goes on waiting{}", account,
                                            is_tracing_ ? "" : fmt::format(", and {}", advice()))});
  }
}

void Dialogue::note_silence_after_opening(std::chrono::seconds::rep seconds) {
  const std::string account =
      prose_.last_words().empty()
          ? fmt::format("the server began with {}, but has not answered the start in {} seconds",
                        trace::quote(opening_), seconds)
          : fmt::format(
                "the server said \"{}\", and then nothing for {} seconds, while this "
                "client was waiting for a board",
                text::shortened(text::trim(prose_.last_words()), 80), seconds);
  const bool may_have_greeted =
      reader_.has_read_a_packet() && (sent_bare_start_ || !prose_.last_said("y/n"));
  if (may_have_greeted && !std::exchange(has_noted_silence_, true)) {
    updates_.emplace_back(Aside{fmt::format("{}; it goes on waiting, and {}", account, advice())});
  } else {
    give_up_on(account);
  }
}

void Dialogue::server_stalled() {
  if (overview_reader_ && !cues_.is_spoken()) {
    end(overview_ ? "the server has stopped answering"
                  : "the server has not answered in 5 seconds, so it may have no lobby to show");
    return;
  }
  const auto seconds = patience().value_or(answer_limit).count();
  trace_padding();
  if (!room() && outcome() == Outcome::undecided &&
      outcome_on_board(standing_) != Outcome::undecided) {
    standing_.gathered.outcome = outcome_on_board(standing_);
    if (is_tracing_) {
      updates_.emplace_back(Aside{fmt::format(
          "the server sent no result in {} seconds, so this client reads one off the last board",
          seconds)});
    }
    updates_.emplace_back(
        Message{Message::Kind::game,
                std::string{outcome() == Outcome::won ? phrase::you_win : phrase::you_lose}});
  }
  if (!room() && outcome() != Outcome::undecided) {
    end();
  } else if (reader_.mid_packet() && !has_noted_half_packet_) {
    note_half_packet();
  } else if (reader_.mid_packet()) {
    give_up_on(fmt::format("the server began a packet ({}), but did not finish it in {} seconds",
                           trace::quote(reader_.unread()), seconds));
  } else if (game_begun()) {
    give_up_on(fmt::format("the server has not answered the guess in {} seconds", seconds));
  } else if (prose_.last_said("overload")) {
    end(std::string{server_is_full});
  } else if (!opening_.empty()) {
    note_silence_after_opening(seconds);
  } else {
    end(fmt::format("no Hangman answer came in {} seconds; {}{}", seconds, check_address,
                    request_->two_players ? fmt::format(", though {}", try_bare_start) : ""));
  }
}

}  // namespace hangman
