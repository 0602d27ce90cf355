#include "server/net/outbox.hpp"

namespace server {

bool Outbox::push(std::string_view packet, lobby::Duration gap) {
  if (bytes_.size() + packet.size() > max_bytes) {
    return false;
  }
  if (empty()) {
    writes_.emplace_back();
  } else if (gap > lobby::Duration::zero()) {
    writes_.back().pause_after = gap;
    writes_.emplace_back();
  }
  writes_.back().size += packet.size();
  bytes_ += packet;
  return true;
}

lobby::Duration Outbox::mark_written(std::size_t count) {
  bytes_.erase(0, count);
  writes_.front().size -= count;
  if (writes_.front().size > 0) {
    return {};
  }
  const lobby::Duration pause = writes_.front().pause_after;
  writes_.erase(writes_.begin());
  if (empty()) {
    bytes_.shrink_to_fit();  // so that an idle connection holds no buffer
  }
  return pause;
}

}  // namespace server
