#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/hangman/verify/findings.hpp"
#include "client/hangman/verify/server/network.hpp"
#include "client/hangman/verify/server/prose.hpp"
#include "lobby/hangman/packets.hpp"

namespace hangman::verify {

/// Why the checker stopped listening.
enum class Stop : std::uint8_t { answered, closed, silence, flood, unreachable };

/// What was sent, and all that came in answer.
struct Exchange {
  std::string sent;
  std::string bytes;
  std::vector<std::string> lines;  // those bytes, packet by packet, for a person
  std::optional<Board> board;      // the first, if there were several
  std::string board_bytes;
  Messages messages;
  std::size_t messages_before_board = 0;
  Stop stop = Stop::answered;
  lobby::Duration silence{};    // how long it was, if that is why
  std::string framing_mistake;  // the likely one, if some of the bytes are unreadable

  bool is_mid_packet = false;
  bool is_padded = false;
  bool has_text_with_flag_0 = false;
  bool shows_the_guess_length = false;  // as a miss, which leaves the board unreadable

  bool is_unreadable() const { return !framing_mistake.empty(); }

  /// In whatever form: the fourth client's rule judges that.
  bool speaks_of_overload() const;
};

Account account_of(const std::vector<Exchange>& exchanges);

/// Whether nothing can be guessed after this board.
bool ends_a_game(const Board& board);

/// Given what has come so far, how long to wait for one more whole packet. Zero ends the exchange.
using Patience = std::function<lobby::Duration(const Exchange&)>;

/// One connection, read as packets.
class Wire {
 public:
  /// If the server cannot be reached, each exchange says so. All waiting ends at `deadline`.
  Wire(Network& network, lobby::TimePoint deadline);

  /// Sends `bytes`, and listens until the close or the end of `patience`. Throws Stopped.
  Exchange exchange(std::string_view bytes, const Patience& patience);

  bool is_open() const { return socket_ != nullptr; }

 private:
  /// True if a packet was completed.
  bool take(std::string_view bytes, Exchange& exchange);
  void take_packet(const ServerPacket& packet, Exchange& exchange);
  void take_leftovers(Exchange& exchange);
  void give_up(Exchange& exchange, std::string mistake) const;

  Network* network_;
  lobby::TimePoint deadline_;
  std::unique_ptr<Socket> socket_;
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
