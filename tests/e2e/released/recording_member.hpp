#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "lobby/text/text.hpp"
#include "tests/support/hangman_bytes.hpp"
#include "tests/support/peer.hpp"

namespace test {

/// What the client of one release understands of a room's state.
struct Vocabulary {
  std::set<std::string_view> before_room;  // the messages of the group that `@room` ends
  std::set<std::string_view> room_keys;
  /// The messages of the parts that hold until they change, each with the one that begins its part.
  std::map<std::string_view, std::string_view> lasting_parts;
};

inline const Vocabulary release_1_1{
    {"@seat", "@clue", "@word"},
    {"phase", "outcome", "lasts", "list", "you", "turn", "setter", "heard", "won", "lost", "misses",
     "turn_ms", "room_ms", "idle_ms"},
    {}};

inline const Vocabulary release_1_2 = [] {
  Vocabulary known = release_1_1;
  known.before_room.insert({"@bot", "@typing", "@from", "@tried"});
  known.room_keys.insert({"clue", "skip_ms"});
  known.lasting_parts = {{"@round", "@round"},
                         {"@played", "@round"},
                         {"@brought", "@round"},
                         {"@lists", "@lists"},
                         {"@list", "@lists"}};
  return known;
}();

/// A room's member on the wire, who notes all that the client of one release would understand.
/// A later server may add `@` messages and keys, and need not repeat a state.
class RecordingMember {
 public:
  RecordingMember(Vocabulary known, std::uint16_t port, const std::string& start)
      : known_{std::move(known)}, peer_{port}, transcript_{"== " + start + "\n"} {
    peer_.send(message(start));
    await_state();
  }

  /// Returns once the server has dealt with `text`.
  void send(std::string_view text) {
    peer_.send(message(text));
    ++sent_;
    await_state();
  }

  /// The `@room` that answered the last message, as it came.
  const std::string& answer() const { return answer_; }

  /// Returns the whole transcript.
  std::string leave() {
    peer_.end_sending();
    while (!peer_.has_ended()) {
      note(peer_.read_packet());
    }
    note_state();
    return transcript_ + "\n";
  }

 private:
  std::string known_fields(std::string_view fields) const {
    std::string known;
    while (!fields.empty()) {
      std::string_view value = text::take_until(fields, ' ');
      const std::string_view key = text::take_until(value, '=');
      if (known_.room_keys.contains(key)) {
        known += fmt::format(" {}={}", key, key.ends_with("_ms") ? "N" : value);
      }
    }
    return known;
  }

  void await_state() {
    do {
      answer_ = peer_.read_packet();
      note(answer_);
    } while (!answer_.starts_with("@room ") ||
             !text::contains(answer_, fmt::format(" heard={} ", sent_)));
  }

  void note(const std::string& packet) {
    std::string_view rest = packet;
    const std::string_view kind = text::take_until(rest, ' ');
    if (known_.before_room.contains(kind)) {
      unfinished_state_ += packet + " / ";
    } else if (kind == "@room") {
      parts_["@room"] = std::exchange(unfinished_state_, {}) + "@room" + known_fields(rest);
    } else if (known_.lasting_parts.contains(kind)) {
      const std::string_view first = known_.lasting_parts.at(kind);
      parts_[first] = kind == first ? packet : parts_[first] + " / " + packet;
    } else if (!kind.starts_with('@') || kind == "@hello" || kind == "@end") {
      note_state();
      transcript_ += packet + "\n";
    }
  }

  /// Of states that follow each other directly, only the last is noted.
  void note_state() {
    for (const auto& [first, part] : parts_) {
      if (std::exchange(noted_parts_[first], part) != part) {
        transcript_ += "    " + part + "\n";
      }
    }
  }

  Vocabulary known_;
  Peer peer_;
  int sent_ = 0;
  std::string answer_;
  std::string transcript_;
  std::string unfinished_state_;
  std::map<std::string_view, std::string> parts_;
  std::map<std::string_view, std::string> noted_parts_;
};

}  // namespace test
