// What the generated word files are written from.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>
#include <string_view>
#include <vector>

#include "lobby/random.hpp"
#include "lobby/text/text.hpp"

namespace sample_texts {

using Texts = std::vector<std::string>;

inline const std::vector<Texts> sorts_of_entry{
    {"heron", "anvil", "willow", "basket", "pencil", "comet", "ladder", "walnut", "x-ray"},
    {"BBC", "DNA", "NATO", "UFO", "GPS", "HTML"},
    {"Oslo", "Kenya", "Friday", "Mozart", "Saturn", "Nile"},
    {"New Zealand", "Grand Canyon", "Blue Tit", "Isle of Man", "The Milky Way"},
    {"post office", "sea lion", "jam jar", "high tide", "tennis court"},
    {"spill the beans", "under the weather", "cut corners", "hit the road", "call it a day"},
    {"piñata", "Éclair", "über", "déjà vu"}};

inline const std::vector<Texts> sorts_of_clue{
    {"It wades in ponds", "Rings when it is struck", "You write with it", "Lives under a stone",
     "Vive bajo tierra", "Hauptstadt von Peru", "It is red, and round", "OPPOSITE OF HOT"},
    {"What grows by water?", "Who goes there?", "Wer kommt da?", "¿Quién es?", "It hums.",
     "Où est-il?"},
    {"very old", "not far", "made of wood", "good fun", "rather wet", "out of town", "muy alto"},
    {"bird", "tool", "Planet", "ill", "tell", "leave", "Tree", "code", "stop"}};

template <typename Items>
typename Items::value_type any_of(const Items& items, lobby::Random& random) {
  return items[random.below(items.size())];
}

/// As a spreadsheet saves it.
inline std::string row_of(Texts cells, std::string_view separator) {
  for (std::string& cell : cells) {
    if (text::contains(cell, ",") || cell.starts_with('#')) {
      cell = fmt::format("\"{}\"", cell);
    }
  }
  return fmt::to_string(fmt::join(cells, separator));
}

}  // namespace sample_texts
