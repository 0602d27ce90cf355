#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lobby/hangman/host/looker.hpp"
#include "lobby/hangman/host/participant.hpp"
#include "lobby/hangman/packets.hpp"

namespace hangman {

/// One client's connection: it reads the start, and then passes each message on as a command.
class Session final : public Participant {
 public:
  Session(lobby::Game& game, lobby::ConnectionId id, const LatestRules& latest_rules,
          std::shared_ptr<const Compatibility> compatibility);

  Narrator& narrator() override { return *narrator_; }
  void send(std::string_view packet) override;
  void queue_again(const Belongings& belongings) override;

 private:
  enum class Stage : std::uint8_t {
    nothing_sent,
    lone_character,  // a '0' or '2', which is a whole start if nothing follows, and else a length
    in_start,
    after_lone_two,  // which was taken for a start, though the rest of a longer one may yet come
    started,
    in_padding  // started, and the last byte was a zero between messages
  };

  void greet() override;
  void receive(std::string_view bytes) override;
  void explain(lobby::Departure reason) override;
  void send_error(std::string_view why) override;
  void abandon_game(lobby::Departure reason, lobby::Seat* seat) override;
  void link_lost() override;
  void time_ran_out() override;
  void input_has_ended() override;
  bool is_owed_a_reply() const override { return !silent_namesakes_.empty(); }

  /// Returns what was left over when the connection ended.
  std::string_view take(std::string_view bytes);
  void take_byte_of_start(char byte);
  void take_lone_character();
  void take_byte_after_lone_two(char byte);
  void take_byte_of_message(char byte);
  void skip_padding(std::string_view bytes);
  void look();
  void start(const Start& asked);
  void handle(std::string_view message);

  // Before a newcomer sits down, the members who may be their own frozen connection are pinged.
  void hold(char byte);
  void take_pong();
  void finish_pings();

  std::shared_ptr<const Compatibility> compatibility_;
  MessageReader reader_;
  Stage stage_ = Stage::nothing_sent;
  std::optional<lobby::TimePoint> start_due_;  // the start's timeout, kept during lone_character
  std::unique_ptr<Narrator> narrator_;
  std::unique_ptr<Looker> looker_;
  std::vector<lobby::ConnectionId> silent_namesakes_;  // pinged for this start, no answer yet
  std::vector<lobby::ConnectionId> pinged_by_;         // newcomers who wait for this one's pong
  std::string held_;  // what followed the start, while that waits for the pings
};

}  // namespace hangman
