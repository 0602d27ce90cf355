#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace lobby {

template <typename Item>
class Directory;

/// A base for what is kept in a Directory.
template <typename Item>
class Numbered {
 public:
  std::uint64_t number() const { return number_; }

 private:
  friend Item;
  friend class Directory<Item>;

  explicit Numbered(std::uint64_t number) : number_{number} {}

  std::uint64_t number_;
  std::unique_ptr<Item> next_in_bucket_;
};

/// A hash table that owns items and finds them by number: a serial number, or a hash.
///
/// The links are inside the items. std::unordered_map would add a node to each, and would touch
/// its neighbours to find or erase it, which is slow once they no longer fit the cache.
template <typename Item>
class Directory {
 public:
  std::size_t size() const { return size_; }

  /// The first item with that number that `is_wanted` accepts, or null.
  template <typename Predicate>
  Item* find(std::uint64_t number, const Predicate& is_wanted) const {
    Item* item = buckets_[bucket_of(number)].get();
    while (item != nullptr && (item->number_ != number || !is_wanted(*item))) {
      item = item->next_in_bucket_.get();
    }
    return item;
  }

  Item* find(std::uint64_t number) const {
    return find(number, [](const Item&) { return true; });
  }

  Item& add(std::unique_ptr<Item> item) {
    if (size_ == buckets_.size()) {
      grow();
    }
    ++size_;
    return append(std::move(item));
  }

  /// `item` must be in the directory.
  std::unique_ptr<Item> take(Item& item) {
    --size_;
    return std::exchange(link_to(&item, item.number_), std::move(item.next_in_bucket_));
  }

  void renumber(Item& item, std::uint64_t number) {
    auto taken = take(item);
    item.number_ = number;
    add(std::move(taken));
  }

  std::vector<std::uint64_t> numbers() const {
    std::vector<std::uint64_t> all;
    all.reserve(size_);
    for (const auto& first : buckets_) {
      for (const Item* item = first.get(); item != nullptr; item = item->next_in_bucket_.get()) {
        all.push_back(item->number_);
      }
    }
    return all;
  }

 private:
  using Link = std::unique_ptr<Item>;

  std::size_t bucket_of(std::uint64_t number) const { return number & (buckets_.size() - 1); }

  /// The link that holds `item` in the bucket for `number`; for null, the bucket's end.
  Link& link_to(const Item* item, std::uint64_t number) {
    Link* link = &buckets_[bucket_of(number)];
    while (link->get() != item) {
      link = &(*link)->next_in_bucket_;
    }
    return *link;
  }

  // At the end, because the oldest tend to go first, and are then found without a search.
  Item& append(Link item) {
    Link& end = link_to(nullptr, item->number_);
    end = std::move(item);
    return *end;
  }

  void grow() {
    for (Link& first : std::exchange(buckets_, std::vector<Link>(2 * buckets_.size()))) {
      while (first) {
        append(std::exchange(first, std::move(first->next_in_bucket_)));
      }
    }
  }

  std::vector<Link> buckets_ = std::vector<Link>(1);  // always a power of two of them
  std::size_t size_ = 0;
};

}  // namespace lobby
