#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "client/hangman/verify/limits.hpp"
#include "client/hangman/verify/network.hpp"
#include "client/hangman/verify/prose.hpp"
#include "lobby/hangman/packets.hpp"

namespace hangman::verify {

/// The whole check has used up its time or its connections. The text says which.
class LimitReached : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Why the checker stopped listening.
enum class Stop : std::uint8_t { answered, closed, silence, flood, unreadable, unreachable };

/// What was sent, and all that came in answer.
struct Exchange {
  std::string sent;
  std::string bytes;
  std::vector<std::string> lines;  // those bytes, packet by packet, for a person
  std::optional<Board> board;      // the first, if there were several
  std::string board_bytes;
  Messages messages;
  Stop stop = Stop::answered;
  std::string framing_mistake;  // the likely one, if the bytes are unreadable

  bool is_padded = false;
  bool has_text_with_flag_0 = false;
  bool shows_the_guess_length = false;  // as a miss, which leaves the board unreadable
};

/// Whether nothing can be guessed after this board.
bool ends_a_game(const Board& board);

/// Picks the boards after which to listen for a moment more, before guessing again. An ending that
/// came unasked would otherwise pass for the answer to that next guess.
using Doubt = std::function<bool(const Board&)>;

/// One connection, read as packets.
class Wire {
 public:
  /// If the server cannot be reached, each exchange says so. All waiting ends at `deadline`.
  Wire(Network& network, lobby::TimePoint deadline);

  /// Sends `bytes`, and listens until a board asks for a guess, or else until the close or a
  /// silence of `patience`. Throws LimitReached.
  Exchange exchange(std::string_view bytes, lobby::Duration patience = limit::patience,
                    const Doubt& doubts = {});

  /// Sends the first piece of a packet.
  void send(std::string_view bytes) { link_->send(bytes); }

 private:
  void take(std::string_view bytes, Exchange& exchange);
  void take_packet(const ServerPacket& packet, Exchange& exchange);
  void take_leftovers(Exchange& exchange);

  Network* network_;
  lobby::TimePoint deadline_;
  std::unique_ptr<Link> link_;
  std::string why_unreachable_;
  PacketReader reader_;
  std::size_t unclaimed_ = 0;  // the bytes since the last packet, with those the reader skipped

  // These tell padding, which follows a packet, from the first half of a wide length.
  bool has_had_a_packet_ = false;
  bool last_was_a_board_ = false;
  bool has_unpadded_board_ = false;
  bool has_bare_message_ = false;
};

}  // namespace hangman::verify
