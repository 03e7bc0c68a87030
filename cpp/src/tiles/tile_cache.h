// What follows from maps and levels. Nothing in it changes a result.
#pragma once

#include <memory>
#include <vector>

#include "tiles/districts.h"

namespace graze::core {

class TileCache {
 public:
  /// For levels that have been replaced, or removed. The outlines follow from loaded maps alone, and stay.
  void reset();
  /// Call it when a cell has been given another tile.
  void note_change(const LevelState& level, std::uint32_t layer, GridPlace place);
  /// The same for any area of its map.
  void note_change(const LevelState& level, const Bounds& in_map);

  const MapOutlines& outlines_of(const MapRecord& record) {
    if (outlines_.size() <= record.index) outlines_.resize(record.index + 1);
    if (!outlines_[record.index]) outlines_[record.index] = std::make_unique<MapOutlines>(*record.map);
    return *outlines_[record.index];
  }
  Walls& walls_of(const LevelState& level);
  // Each of these is good until the next call of its function.
  Districts& districts_of(Walls& walls, const Girth& girth);
  /// All who ask about the same source share one.
  Flood& flood_from(Lattice& lattice, LatticeNode source, std::int32_t reach);
  /// For one question.
  Flood& spare_flood();

 private:
  void stop_floods();

  std::vector<std::unique_ptr<MapOutlines>> outlines_;
  /// By the level's id.
  std::vector<std::pair<std::uint64_t, std::unique_ptr<Walls>>> walls_;
  // The last used is last.
  std::vector<std::unique_ptr<Districts>> lattices_;
  std::vector<std::unique_ptr<Flood>> floods_;
  std::unique_ptr<Flood> spare_;
};

}  // namespace graze::core
