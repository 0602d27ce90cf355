#include "client/hangman/offline.hpp"

#include <utility>

#include "client/hangman/shipped_lists.hpp"
#include "client/net/event_loop.hpp"
#include "config/reader/built_in_words.hpp"
#include "config/reader/program.hpp"
#include "config/reader/word_file.hpp"
#include "lobby/hangman/host/game.hpp"
#include "lobby/lobby.hpp"

namespace hangman {
namespace {

class LobbyInside final : public lobby::Transport {
 public:
  explicit LobbyInside(Rules rules) : game_{lobby_, std::move(rules)} {
    lobby_.connected(only_player, game_, {}, {});
  }

  /// Returns the lobby's answer.
  std::string exchange(std::string_view bytes) {
    lobby_.received(only_player, bytes, std::chrono::steady_clock::now());
    return std::exchange(answer_, {});
  }

  bool has_closed() const { return lobby_.is_empty(); }

  void send(lobby::ConnectionId, std::string_view packet, lobby::Duration) override {
    answer_ += packet;
  }
  void close(lobby::ConnectionId, lobby::Departure) override {}
  void report(const lobby::Event&) override {}
  void offload(lobby::Job) override {}  // Hangman has no slow work

 private:
  static constexpr lobby::ConnectionId only_player = 1;

  std::string answer_;
  lobby::Lobby lobby_{*this,
                      {.start_timeout = {}, .partner_timeout = {}, .turn_timeout = {}},
                      lobby::Random{config::seed_from_system()}};
  Game game_;
};

class OfflineConnection final : public client::Connection {
 public:
  OfflineConnection(Rules rules, client::Dialogue& dialogue, News news)
      : lobby_{std::move(rules)}, dialogue_{dialogue}, news_{std::move(news)} {
    exchange_soon();
  }

  bool has_opened() const override { return true; }

  void flush() override {
    unsent_ += dialogue_.take_output();
    if (!unsent_.empty()) {
      exchange_soon();
    }
  }

 private:
  /// From the event loop, as a server's answer would come.
  void exchange_soon() {
    soon_.start({}, [this] {
      dialogue_.receive(lobby_.exchange(std::exchange(unsent_, {}) + dialogue_.take_output()));
      if (lobby_.has_closed()) {
        dialogue_.server_closed();
      }
      News{news_}();  // a copy, since the view may destroy this connection
    });
  }

  LobbyInside lobby_;
  client::Dialogue& dialogue_;
  News news_;
  std::string unsent_;
  client::Timer soon_;
};

}  // namespace

Connector offline_connector(const std::optional<WordList>& words) {
  const auto parse = [](std::string_view name, std::string_view file) {
    return config::parse_word_file(std::string{file}, name, offline_word_lengths).list;
  };
  Rules rules;
  rules.default_is_built_in = !words;
  rules.lists.emplace_back(std::string{default_list_name},
                           words ? *words : parse(default_list_name, config::built_in_words));
  for (const ShippedList& list : shipped_lists()) {
    rules.lists.emplace_back(std::string{list.name}, parse(list.name, list.file));
  }
  return [rules = std::move(rules)](client::Dialogue& dialogue, client::Connection::News news) {
    return std::make_unique<OfflineConnection>(rules, dialogue, std::move(news));
  };
}

}  // namespace hangman
