// Hot path: sorts every shape, and every contact, on every step.
#include "collision/pair.h"

#include <algorithm>
#include <utility>

namespace graze::core {

void PairSorter::sort(const Pair* from, const Pair* end, Pair* to, std::uint32_t Pair::* field, std::uint32_t limit) {
  std::uint32_t* starts = make_room(starts_, limit);
  std::fill_n(starts, limit, 0);
  for (const Pair* pair = from; pair != end; ++pair) ++starts[pair->*field];
  for (std::uint32_t value = 0, start = 0; value < limit; ++value) start += std::exchange(starts[value], start);
  for (const Pair* pair = from; pair != end; ++pair) to[starts[pair->*field]++] = *pair;
}

}  // namespace graze::core
