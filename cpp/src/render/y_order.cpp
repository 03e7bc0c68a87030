// Hot path: every sprite passes through here in every frame, once any is sorted by y.
#include "render/order.h"
#include "sprites/pose.h"

namespace graze::core::render {

// Dealing them into buckets by y leaves them so nearly in order that sorting them takes linear time.
void YOrder::sort_run(const SpriteStore& sprites, std::span<const Rank> run, std::size_t start,
                      std::vector<Rank>& scratch) {
  const std::span<Rank> ranks = std::span(ranks_).subspan(start, run.size());
  const std::span<double> ys = std::span(ys_).subspan(start, run.size());
  double least = -unsorted_y;
  double most = unsorted_y;
  for (std::size_t i = 0; i < run.size(); ++i) {
    const SpriteRecord& sprite = sprites[SpriteOrder::slot_of(run[i])];
    const double y = ys[i] = sprite.parent != no_slot ? sorting_y(sprites, sprite)
                             : sprite.y_sort          ? sprite.y
                                                      : unsorted_y;
    if (y < least && y != unsorted_y) least = y;
    if (y > most) most = y;
  }
  if (most == unsorted_y) return static_cast<void>(std::ranges::copy(run, ranks.begin()));

  const std::size_t count = run.size();
  const double scale = most - least > 1e-9 ? static_cast<double>(count) / (most - least) : 0;
  const auto bucket_of = [=](double y) {
    return y == unsorted_y ? 0 : 1 + static_cast<std::uint32_t>((y - least) * scale);
  };
  buckets_.assign(count + 3, 0);
  for (const double y : ys) ++buckets_[bucket_of(y) + 1];
  for (std::size_t i = 1; i < buckets_.size(); ++i) buckets_[i] += buckets_[i - 1];
  for (std::size_t i = 0; i < run.size(); ++i) ranks[buckets_[bucket_of(ys[i])]++] = {ys[i], run[i].tie};
  sort_ranks(ranks, scratch);
  for (std::size_t i = 0; i < run.size(); ++i) ys[i] = std::exchange(ranks[i].z, run[0].z);
}

std::span<const Rank> YOrder::sort(const SpriteStore& sprites, std::span<const Rank> by_z, std::vector<Rank>& scratch) {
  ranks_.resize(by_z.size());
  ys_.resize(by_z.size());
  for (std::size_t first = 0, last = 0; first < by_z.size(); first = last) {
    while (last < by_z.size() && by_z[last].z == by_z[first].z) ++last;
    sort_run(sprites, by_z.subspan(first, last - first), first, scratch);
  }
  return ranks_;
}

}  // namespace graze::core::render
