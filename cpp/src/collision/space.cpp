#include "collision/space.h"

#include "collision/placed.h"

namespace graze::core {
namespace {

/// Of a key that was passed over.
constexpr std::uint16_t no_group = 0xffff;

}  // namespace

void Space::clear() {
  count_ = 0;
  travels_.clear();
  tree_is_current_ = false;
}

void Space::reserve(std::size_t count) {
  if (count <= capacity_) return;
  capacity_ = static_cast<std::uint32_t>(count);
  make_room(colliders_, count);
  make_room(groups_, count);
}

void Space::skip_to(std::uint32_t key) {
  if (key >= capacity_) reserve(std::size_t{key} + (key / 2) + 1);
  for (; count_ < key; ++count_) {
    colliders_[count_].geometry = nullptr;
    groups_[count_] = no_group;
  }
}

void Space::sweep_last(const Vec2& travel) {
  if (travel == Vec2{}) return;
  travels_.resize(count_);
  travels_.back() = travel;
}

Collider Space::collider(std::uint32_t key) const {
  if (key < count_ && colliders_[key].geometry != nullptr) return colliders_[key];
  return {};
}

Vec2 Space::travel(std::uint32_t key) const { return key < travels_.size() ? travels_[key] : Vec2{}; }

Status Space::meeting(Pair pair, Collider& a, Collider& b) const {
  a = collider(pair.a);
  b = collider(pair.b);
  Work work;
  if (travel(pair.a) != travel(pair.b)) meet_on_the_way(pair, a, b, work);
  return work.status();
}

bool Space::meet_swept(Pair pair, Work& work) const {
  Collider a = colliders_[pair.a];
  Collider b = colliders_[pair.b];
  return travel(pair.a) == travel(pair.b) ? overlaps(a, b, work) : meet_on_the_way(pair, a, b, work);
}

void Space::build_tree(const GroupTable* table) {
  measure();
  stretch_swept();
  tree_.build({count_, extents_.data(), groups_.data()}, table);
  tree_is_current_ = true;
}

Status Space::find_pairs(const GroupTable& groups, std::vector<Pair>& out) {
  out.clear();
  build_tree(&groups);
  tree_.start();
  Work work;
  while (!work.exhausted()) {
    const std::span<Pair> candidates = tree_.next_pairs(groups, work);
    if (candidates.empty()) break;
    confirm(candidates, out, work);
  }
  if (work.exhausted()) out.clear();
  if (out.size() > 1) {
    Pair* spare = make_room(spare_pairs_, out.capacity());
    sorter_.sort(out.data(), out.data() + out.size(), spare, &Pair::b, count_);
    sorter_.sort(spare, spare + out.size(), out.data(), &Pair::a, count_);
  }
  return work.status();
}

}  // namespace graze::core
