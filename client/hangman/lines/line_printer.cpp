#include "client/hangman/lines/line_printer.hpp"

#include <utility>

#include "client/hangman/board_text.hpp"
#include "client/hangman/dialogue/link.hpp"
#include "client/hangman/summary.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

constexpr std::chrono::seconds last_warning{10};

bool has_a_whole_round(const RoomState& room) { return room.round && room.round->is_over(); }

}  // namespace

void LinePrinter::print(const Update& update) {
  if (const auto* room = std::get_if<RoomState>(&update)) {
    clocks_.set(*room);
    if (console_.interactive()) {
      print_news_of(*room);
    }
  } else if (const auto* news = std::get_if<LinkNews>(&update)) {
    clocks_.set({});
    console_.prompt("");
    console_.print(std::string{"* "}.append(sentence_for(*news)));
  } else if (const auto* cut_short = std::get_if<RoundCutShort>(&update)) {
    print_summary(cut_short->round);
    if (console_.interactive()) {
      console_.print(std::string{"* "}.append(round_is_cut_short));
    }
  } else if (const auto* aside = std::get_if<Aside>(&update)) {
    console_.print_aside("hangman-client: " + aside->text);
  } else if (const auto* board = std::get_if<Board>(&update)) {
    console_.prompt("");
    console_.print(spaced(board->pattern));
    console_.print(text::trim("Incorrect Guesses: " + spaced(board->misses)));
    has_printed_a_board_ = true;
  } else if (const auto& message = std::get<Message>(update);
             message.kind != Message::Kind::own_chat) {
    console_.prompt("");
    // Other people's servers put line ends in their messages.
    for (std::string_view rest = message.text; !rest.empty();) {
      const std::string_view line = text::take_until(rest, '\n');
      console_.print(line.substr(0, line.find_last_not_of(std::string_view{"\r\0", 2}) + 1));
    }
  }
}

void LinePrinter::print_news_of(const RoomState& room) {
  if (last_room_.members.empty()) {
    console_.print("* Type /help to see the commands");
  }
  if (has_a_whole_round(room) && !has_a_whole_round(last_room_)) {
    print_summary(*room.round);
  }
  for (const Member& member : room.members) {
    const Member* before = last_room_.member(member.number);
    if (member.is_typing && member.number != room.you &&
        (before == nullptr || !before->is_typing)) {
      console_.print("* " + member.name + " is typing a word for you");
    }
  }
  last_room_ = room;
}

void LinePrinter::print_summary(const Round& round) {
  if (console_.interactive()) {
    console_.print("");
    for (const std::string& line : Summary{round}.lines()) {
      console_.print(line);
    }
  }
}

void LinePrinter::print_clocks() {
  const std::string warning = console_.interactive() ? clocks_.skip_warning() : "";
  if (std::exchange(printed_warning_, warning) != warning && !warning.empty()) {
    console_.print("* " + warning);
  }
  if (!shows_clocks_) {
    return;
  }
  std::map<std::string, bool> showing;
  for (const Clocks::Reading& clock : clocks_.readings()) {
    const bool is_last_warning = showing[clock.event] = clock.left <= last_warning;
    if (!printed_clocks_.contains(clock.event) ||
        printed_clocks_.at(clock.event) != is_last_warning) {
      console_.print("* " + clock.text());
    }
  }
  printed_clocks_ = std::move(showing);
}

void LinePrinter::leave_a_line_after_the_board() {
  if (std::exchange(has_printed_a_board_, false)) {
    console_.print("");
  }
}

}  // namespace hangman
