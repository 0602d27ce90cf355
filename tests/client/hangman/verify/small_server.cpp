#include "tests/client/hangman/verify/small_server.hpp"

#include <algorithm>
#include <deque>
#include <string_view>
#include <utility>

namespace test {

class SmallServer::Client final : public hangman::verify::Socket {
 public:
  explicit Client(SmallServer& server) : server_{server}, design_{server.design_} {
    server.most_open = std::max(server.most_open, ++server.open_);
    server.clients_.push_back(this);
    const auto unreleased = std::ranges::count_if(
        server.releases_, [&server](lobby::TimePoint time) { return time > server.now_; });
    if (has(Quirk::one_at_a_time) && server.taken_ > 0) {
      stage_ = Stage::ignored;
    } else if (server.taken_ + static_cast<std::size_t>(unreleased) < design_.slots) {
      admit();
    } else if (!has(Quirk::refuses_after_start)) {
      refuse();
    }
  }

  ~Client() override {
    --server_.open_;
    std::erase(server_.clients_, this);
    server_.has_exited_ = server_.has_exited_ || (has_slot_ && design_.exits_when_a_player_leaves);
    server_.taken_ -= has_slot_ && !has(Quirk::keeps_slot_of_vanished) ? 1U : 0U;
  }

  void send(std::string_view bytes) override {
    if (has(Quirk::one_read_is_one_guess) && bytes == "\x01") {
      close();
    }
    for (const char byte : bytes) {
      if (reader_.push(byte) && !server_.has_exited_) {
        take(reader_.take());
      }
    }
  }

  hangman::verify::Arrival receive(lobby::TimePoint deadline) override {
    if (std::exchange(is_held_up_, false)) {
      take("");
    }
    if (has(Quirk::trickles_zeros) && outbox_.empty()) {
      outbox_.emplace_back(server_.now_ + std::chrono::seconds{2}, std::string(1, '\0'));
    }
    if (has(Quirk::floods) && stage_ == Stage::playing && guesses_ > 0) {
      say("Your turn");
    }
    if (outbox_.empty() && (stage_ == Stage::hung_up || server_.has_exited_)) {
      return {"", true};
    }
    if (outbox_.empty() || outbox_.front().first > deadline) {
      server_.now_ = deadline;
      return {};
    }
    server_.now_ = std::max(server_.now_, outbox_.front().first);
    std::string bytes;
    for (; !outbox_.empty() && outbox_.front().first <= server_.now_; outbox_.pop_front()) {
      bytes += outbox_.front().second;
    }
    return {bytes, false};
  }

 private:
  enum class Stage : std::uint8_t { starting, playing, closing, ignored, hung_up };

  bool has(Quirk quirk) const { return server_.has(quirk); }
  Stage stage_after_game() const {
    return has(Quirk::never_closes) ? Stage::ignored : Stage::hung_up;
  }
  void close() { stage_ = Stage::hung_up; }
  void say(const std::string& text) { write(design_.message(text)); }

  void show(const hangman::Board& board) {
    if (!design_.before_each_board.empty()) {
      say(design_.before_each_board);
    }
    write(design_.board(board));
    if (!design_.after_each_board.empty()) {
      say(design_.after_each_board);
    }
  }

  bool is_behind_an_idle_client() const {
    return std::any_of(server_.clients_.begin(), std::ranges::find(server_.clients_, this),
                       [](const Client* other) { return other->stage_ == Stage::starting; });
  }

  void write(const std::string& packet) {
    const std::size_t piece = has(Quirk::sends_byte_by_byte) ? 1 : packet.size();
    for (std::size_t at = 0; at < packet.size(); at += piece) {
      const lobby::TimePoint last = outbox_.empty() ? server_.now_ : outbox_.back().first;
      outbox_.emplace_back(last + design_.gap, packet.substr(at, piece));
    }
  }

  void admit() {
    has_slot_ = true;
    ++server_.taken_;
    if (!design_.greeting.empty()) {
      say(design_.greeting);
    }
    if (has(Quirk::board_before_start)) {
      start();
    }
  }

  void refuse() {
    write(design_.refusal);
    stage_ = has(Quirk::leaves_refused_open) ? Stage::ignored : Stage::hung_up;
    server_.taken_ += has(Quirk::counts_the_refused) ? 1U : 0U;
    server_.has_exited_ = has(Quirk::exits_after_refusing);
  }

  void take(const std::string& message) {
    if (stage_ == Stage::playing) {
      if (!message.empty()) {
        guess(has(Quirk::takes_length_for_letter) ? '\x01' : message.front());
      } else if (has(Quirk::takes_zero_for_a_guess)) {
        guess('?');
      }
    } else if (stage_ == Stage::closing) {
      say(unsaid_.front());
      unsaid_.pop_front();
      stage_ = unsaid_.empty() ? stage_after_game() : stage_;
    } else if (stage_ != Stage::starting || (message.empty() && has(Quirk::ignores_empty_start)) ||
               (message != "y" && has(Quirk::wants_a_yes))) {
      return;
    } else if (has(Quirk::reads_start_in_accept_loop) && is_behind_an_idle_client()) {
      is_held_up_ = true;
    } else if (!has_slot_) {
      refuse();
    } else if (message == "2" && has(Quirk::pairs_players) &&
               !std::exchange(server_.has_waiting_player_, true)) {
      say("Waiting for other player!");
    } else {
      start();
    }
  }

  void start() {
    stage_ = Stage::playing;
    word_ = server_.draw_word();
    board_ = {has(Quirk::unmasked_word) ? word_ : std::string(word_.size(), '_'),
              has(Quirk::keeps_last_games_misses) ? server_.last_board_.misses.substr(0, 2) : ""};
    server_.last_board_ = board_;
    show(board_);
  }

  /// True if the letter is in the word.
  bool apply(char letter) {
    if (has(Quirk::shared_board)) {
      board_.misses = server_.last_board_.misses;
    }
    if (has(Quirk::new_word_for_each_guess)) {
      word_ = server_.draw_word();
      board_.pattern.resize(word_.size(), '_');
    }
    const bool is_right = word_.find(letter) != std::string::npos;
    if (is_right && has(Quirk::forgets_found_letters)) {
      board_.pattern.assign(word_.size(), '_');
    }
    for (std::size_t at = word_.find(letter); at != std::string::npos;
         at = has(Quirk::first_place_only) ? std::string::npos : word_.find(letter, at + 1)) {
      board_.pattern[at] = letter;
    }
    if (!is_right && has(Quirk::keeps_only_last_miss)) {
      board_.misses.clear();
    }
    if (!is_right || has(Quirk::every_guess_is_a_miss)) {
      board_.misses.append(has(Quirk::miss_for_each_letter) ? word_.size() : 1, letter);
    }
    server_.last_board_ = board_;
    return is_right;
  }

  void guess(char letter) {
    ++guesses_;
    if (has(Quirk::floods)) {
      return;
    }
    const hangman::Board before = board_;
    const bool is_right = apply(letter);
    if (has(Quirk::says_correct)) {
      say(is_right ? "Correct!" : "Incorrect!");
    }
    const bool repeats = std::set(word_.begin(), word_.end()).size() < word_.size();
    const bool can_win =
        !has(Quirk::never_wins) && (!repeats || !has(Quirk::never_wins_with_a_letter_twice));
    const bool won = can_win && std::ranges::count(board_.pattern, '_') <=
                                    (has(Quirk::wins_one_letter_early) ? 1 : 0);
    const bool lost =
        !won &&
        (has(Quirk::counts_right_guesses) ? guesses_ : board_.misses.size()) >= design_.max_misses;
    if (lost && has(Quirk::reveals_on_board)) {
      board_.pattern = word_;
    }
    if (!(won || lost) || !has(Quirk::no_final_board)) {
      show(has(Quirk::stale_board) ? before : board_);
    }
    if (won || lost) {
      end(won);
    }
  }

  void end(bool won) {
    if (has(Quirk::reveals_in_message)) {
      say("The word was " + word_);
    }
    for (const std::string& text : won ? design_.win : design_.loss) {
      has(Quirk::wants_receipts) ? unsaid_.push_back(text) : say(text);
    }
    if (has(Quirk::pauses_before_game_over)) {
      outbox_.back().first += std::chrono::seconds{1};
    }
    stage_ = unsaid_.empty() ? stage_after_game() : Stage::closing;
    has_slot_ = false;
    if (!has(won ? Quirk::keeps_slot_after_win : Quirk::keeps_slot_after_loss)) {
      --server_.taken_;
      server_.releases_.push_back(server_.now_ + design_.slot_delay);
    }
    server_.has_exited_ = has(Quirk::exits_after_a_game);
  }

  SmallServer& server_;
  const ServerDesign& design_;
  Stage stage_ = Stage::starting;
  bool has_slot_ = false;
  bool is_held_up_ = false;
  std::deque<std::string> unsaid_;
  hangman::MessageReader reader_;
  std::deque<std::pair<lobby::TimePoint, std::string>> outbox_;
  std::string word_;
  hangman::Board board_;
  std::size_t guesses_ = 0;
};

SmallServer::SmallServer(ServerDesign design, std::uint64_t seed)
    : design_{std::move(design)}, seed_{seed}, random_{seed} {}

std::unique_ptr<hangman::verify::Socket> SmallServer::connect(lobby::TimePoint /*deadline*/) {
  ++connections;
  if (has_exited_) {
    throw hangman::verify::Unreachable{"Connection refused"};
  }
  return std::make_unique<Client>(*this);
}

std::string SmallServer::draw_word() {
  if (has(Quirk::seeds_from_clock)) {
    const auto second = now_.time_since_epoch() / std::chrono::seconds{1};
    random_ = lobby::Random{seed_ * 1000 + static_cast<std::uint64_t>(second)};
  }
  return design_.words[random_.below(design_.words.size())];
}

}  // namespace test
