// The one sort that all readers share, since every use of std::sort adds a kilobyte to a download.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace graze::core {

struct SortKey {
  std::string_view text{};
  double number = 0;
};

/// The keys' indices, by text, then number, then index.
std::vector<std::uint32_t> sorted_order(std::span<const SortKey> keys);

}  // namespace graze::core
