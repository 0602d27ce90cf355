#include "lobby/directory.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "lobby/random.hpp"

namespace {

struct Item : lobby::Numbered<Item> {
  explicit Item(std::uint64_t first_number) : Numbered{first_number} {}
};

TEST(Directory, AgreesWithAPlainListThroughRandomChanges) {
  lobby::Random random{7};
  // Few numbers, with their low bits alike, so that items share both buckets and numbers.
  const auto any_number = [&random] { return random.below(std::uint64_t{200}) * 16; };
  lobby::Directory<Item> directory;
  std::vector<Item*> items;
  for (int step = 0; step < 3000; ++step) {
    if (items.empty() || random.one_in(2)) {
      items.push_back(&directory.add(std::make_unique<Item>(any_number())));
    }
    std::swap(items.at(random.below(items.size())), items.back());
    Item* chosen = items.back();
    const auto is_chosen = [chosen](const Item& item) { return &item == chosen; };
    ASSERT_EQ(directory.find(chosen->number(), is_chosen), chosen);
    ASSERT_EQ(directory.find(chosen->number() + (std::uint64_t{1} << 32U)), nullptr);
    if (random.one_in(3)) {
      const auto taken = directory.take(*chosen);
      items.pop_back();
      ASSERT_EQ(taken.get(), chosen);
      ASSERT_EQ(directory.find(taken->number(), is_chosen), nullptr);
    } else {
      directory.renumber(*chosen, any_number());
    }
    ASSERT_EQ(directory.size(), items.size());
  }
  std::vector<std::uint64_t> expected(items.size());
  std::transform(items.begin(), items.end(), expected.begin(),
                 [](const Item* item) { return item->number(); });
  auto numbers = directory.numbers();
  std::sort(numbers.begin(), numbers.end());
  std::sort(expected.begin(), expected.end());
  EXPECT_EQ(numbers, expected);
  EXPECT_GT(numbers.size(), 256) << "the directory should have had to grow";
}

}  // namespace
