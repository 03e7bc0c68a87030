#include "formats/order.h"

#include <algorithm>
#include <numeric>

namespace graze::core {

std::vector<std::uint32_t> sorted_order(std::span<const SortKey> keys) {
  std::vector<std::uint32_t> order(keys.size());
  std::iota(order.begin(), order.end(), 0U);
  const auto before = [keys](std::uint32_t a, std::uint32_t b) {
    if (keys[a].text != keys[b].text) return keys[a].text < keys[b].text;
    return keys[a].number != keys[b].number ? keys[a].number < keys[b].number : a < b;
  };
  // A heap sort is a third of the code of std::sort.
  std::make_heap(order.begin(), order.end(), before);
  std::sort_heap(order.begin(), order.end(), before);
  return order;
}

}  // namespace graze::core
