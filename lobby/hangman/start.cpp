#include "lobby/hangman/start.hpp"

#include "lobby/hangman/overview.hpp"
#include "lobby/hangman/packets.hpp"
#include "lobby/text/labels.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

StartError not_hangman() {
  return {
      "This is a Hangman server, and it cannot be played by typing at it. Use the program "
      "hangman-client, or ./run play. (A client's first packet is the byte 00, or 01 32.)"};
}

StartError breaks_label_rule(std::string_view what) {
  return {std::string{what}.append(" is ").append(text::label_rule).append(".")};
}

FirstMessage parse_plain(char mode) {
  if (mode == '0' || mode == '\0' || mode == 'n') {
    return Start{};
  }
  if (mode == '2' || mode == '\2' || mode == 'y') {
    return Start{.two_players = true};
  }
  return not_hangman();
}

std::optional<StartError> flaw_in(std::string_view key, std::string_view value) {
  if (key == "room" && !text::is_label(value)) {
    return breaks_label_rule("A room code");
  }
  if (key == "name" && !text::is_player_name(value)) {
    return breaks_label_rule("A name");
  }
  if (key == "list" && !text::is_label(value)) {
    return breaks_label_rule("A list's name");
  }
  if (key == "key" && !text::is_label(value)) {
    return breaks_label_rule("A key");
  }
  if (key == "level" && !level_called(value)) {
    return StartError{std::string{"The level is "}.append(level_rule).append(".")};
  }
  return std::nullopt;
}

FirstMessage parse_extended(std::string_view message) {
  Start start{.two_players = message.front() == '2', .extended = true};
  message.remove_prefix(2);
  while (!message.empty()) {
    std::string_view value = text::take_until(message, ' ');
    const std::string_view key = text::take_until(value, '=');
    if (const auto flaw = flaw_in(key, value)) {
      return *flaw;
    }
    if (key == "room") {
      start.room = value;
    } else if (key == "name") {
      start.name = value;
    } else if (key == "list") {
      start.list = value;
    } else if (key == "key") {
      start.key = value;
    } else if (key == "level") {
      start.level = level_called(value);
    } else if (key == "open") {
      start.opens_the_room = value == "1";
    } else if (key == "seen") {
      start.chat_seen = text::to_number<std::uint32_t>(value);
    } else if (key == "stay") {
      start.stay = value == "1";
    } else if (key == "bot") {
      start.is_bot = value == "1";
    }
  }
  return start;
}

}  // namespace

std::string encode(const Start& start) {
  if (!start.extended) {
    return encode_message(start.two_players ? "2" : "");
  }
  std::string options;
  const auto add = [&options](std::string_view key, std::string_view value) {
    if (!value.empty()) {
      options.append(key).append(value);
    }
  };
  add(" room=", start.room);
  add(" name=", start.name);
  add(" list=", start.list);
  add(" level=", start.level ? name_of(*start.level) : "");
  add(" open=", start.opens_the_room ? "1" : "");
  add(" stay=", start.stay ? "1" : "0");
  add(" bot=", start.is_bot ? "1" : "");
  add(" key=", start.key);
  add(" seen=", start.chat_seen ? std::to_string(*start.chat_seen) : "");
  // A length of 48 or 50 is the character '0' or '2', which alone is a whole start.
  if (const std::size_t length = options.size() + 1; length == '0' || length == '2') {
    options += " v=1";
  }
  return encode_message((start.two_players ? "2" : "0") + options);
}

FirstMessage parse_start(std::string_view message, bool whole) {
  if (whole && message.size() <= 1) {
    return parse_plain(message.empty() ? '0' : message.front());
  }
  if (whole ? message == look_request : look_request.starts_with(message)) {
    return whole ? FirstMessage{Look{}} : StartIncomplete{};
  }
  const std::string_view head = message.substr(0, 2);
  if (!std::string_view{"0 "}.starts_with(head) && !std::string_view{"2 "}.starts_with(head)) {
    return not_hangman();
  }
  return whole ? parse_extended(message) : StartIncomplete{};
}

}  // namespace hangman
