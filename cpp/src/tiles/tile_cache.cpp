#include "tiles/tile_cache.h"

#include "math/figures.h"

namespace graze::core {
namespace {

constexpr std::size_t max_lattices = 16;
constexpr std::size_t max_floods = 16;

/// Moves the one that is wanted to the end or else, if the list is full, the one that was used longest ago.
template <class Item, class Wanted>
bool bring_to_end(std::vector<std::unique_ptr<Item>>& items, std::size_t most, Wanted wanted) {
  std::size_t at = items.size();
  while (at > 0 && !wanted(*items[at - 1])) --at;
  const bool is_found = at > 0;
  if (!is_found && items.size() < most) {
    items.emplace_back();
    return false;
  }
  for (at = std::max<std::size_t>(at, 1); at < items.size(); ++at) items[at - 1].swap(items[at]);
  return is_found;
}

}  // namespace

void TileCache::stop_floods() {
  for (const auto& flood : floods_) flood->stop();
}

void TileCache::reset() {
  stop_floods();
  lattices_.clear();
  walls_.clear();
}

void TileCache::note_change(const LevelState& level, std::uint32_t layer, GridPlace place) {
  const TileMap& map = *level.record->map;
  const Vec2 corner = map.layers[layer].layout.corner_of(place) + map.layers[layer].offset;
  if (!walls_.empty())
    note_change(level, swept(reach_on(map.layers[layer], map, outlines_of(*level.record).reach), corner, corner));
}

void TileCache::note_change(const LevelState& level, const Bounds& in_map) {
  for (const auto& [id, walls] : walls_) {
    if (id != level.id || in_map.left > in_map.right) continue;
    const Bounds area = swept(in_map, -walls->origin, -walls->origin);
    walls->forget(area);
    for (const auto& districts : lattices_) {
      if (&districts->lattice.walls == walls.get()) districts->forget(area);
    }
    stop_floods();
  }
}

Walls& TileCache::walls_of(const LevelState& level) {
  for (const auto& [id, walls] : walls_) {
    if (id != level.id) continue;
    walls->attach(level);
    return *walls;
  }
  return *walls_.emplace_back(level.id, std::make_unique<Walls>(level, outlines_of(*level.record))).second;
}

Districts& TileCache::districts_of(Walls& walls, const Girth& girth) {
  const auto is_wanted = [&](const Districts& of) { return &of.lattice.walls == &walls && of.lattice.girth == girth; };
  if (!bring_to_end(lattices_, max_lattices, is_wanted)) {
    if (lattices_.back()) stop_floods();
    lattices_.back() = std::make_unique<Districts>(walls, girth);
  }
  return *lattices_.back();
}

Flood& TileCache::flood_from(Lattice& lattice, LatticeNode source, std::int32_t reach) {
  if (!bring_to_end(floods_, max_floods, [&](const Flood& flood) { return flood.is_from(lattice, source); })) {
    if (!floods_.back()) floods_.back() = std::make_unique<Flood>();
    floods_.back()->start(lattice, source, NodeBox::around(source, reach));
  }
  return *floods_.back();
}

Flood& TileCache::spare_flood() {
  if (!spare_) spare_ = std::make_unique<Flood>();
  return *spare_;
}

}  // namespace graze::core
