// Hot path: a game may change the z of every sprite in every step.
#include "render/order.h"

namespace graze::core::render {
namespace {

void insertion_sort(Rank* first, const Rank* last) {
  for (Rank* next = first; next != last; ++next) {
    const Rank rank = *next;
    Rank* place = next;
    for (; place != first && rank.before(place[-1]); --place) *place = place[-1];
    *place = rank;
  }
}

// It skips halves that are already in order. With std::sort, a frame in which a few sprites come and go costs a quarter
// more.
void merge_sort(Rank* first, Rank* last, Rank* scratch) {
  if (last - first <= 12) return insertion_sort(first, last);
  Rank* right = first + ((last - first) / 2);
  merge_sort(first, right, scratch);
  merge_sort(right, last, scratch);
  if (!right->before(right[-1])) return;

  while (!right->before(*first)) ++first;
  Rank* left_end = scratch;
  for (const Rank* rank = first; rank != right; ++rank) *left_end++ = *rank;
  while (scratch != left_end) {
    const bool takes_right = right != last && right->before(*scratch);
    *first++ = *(takes_right ? right : scratch);
    right += static_cast<int>(takes_right);
    scratch += static_cast<int>(!takes_right);
  }
}

}  // namespace

void sort_ranks(std::span<Rank> ranks, std::vector<Rank>& scratch) {
  if (scratch.size() < ranks.size() / 2) scratch.resize(ranks.size() / 2);
  merge_sort(ranks.data(), ranks.data() + ranks.size(), scratch.data());
}

}  // namespace graze::core::render
