// Hot path: every body searches it on every step.
#include "motion/box_grid.h"

#include <bit>
#include <utility>

#include "math/figures.h"

namespace graze::core {
namespace {

constexpr double coarsest_cell = 1U << 30U;
/// Boxes that are less drawn out than this share square cells, which keeps the meshes few.
constexpr double squarish = 4;

double cell_side(double size) {
  return std::bit_ceil(static_cast<std::uint32_t>(std::ceil(std::min(size, coarsest_cell))));
}

std::int32_t whole_cells(double cells) { return static_cast<std::int32_t>(std::floor(std::clamp(cells, -1e9, 1e9))); }

}  // namespace

void BoxGrid::clear(std::size_t count, double slack) {
  slack_ = slack;
  nodes_.clear();
  meshes_.clear();
  buckets_.assign(std::bit_ceil((count * 2) + 1), none);
}

std::uint32_t BoxGrid::mesh_for(Vec2 size) {
  Vec2 sides{cell_side(size.x + slack_), cell_side(size.y + slack_)};
  const double longer = std::max(sides.x, sides.y);
  if (longer <= squarish * std::min(sides.x, sides.y)) sides = {longer, longer};
  const Vec2 density{1 / sides.x, 1 / sides.y};
  auto found = std::ranges::find(meshes_, density, &Mesh::density);
  if (found == meshes_.end()) found = meshes_.insert(found, {density});
  return static_cast<std::uint32_t>(found - meshes_.begin());
}

BoxGrid::Cell BoxGrid::cell_at(Vec2 point, std::uint32_t mesh) const {
  const Vec2 cells = point * meshes_[mesh].density;
  return {whole_cells(cells.x), whole_cells(cells.y), mesh};
}

// The cells of a row lie side by side, as searches go along rows.
std::size_t BoxGrid::bucket_of(Cell cell) const {
  const std::uint32_t row = (static_cast<std::uint32_t>(cell.row) + (cell.mesh << 24U)) * 0x9e3779b1U;
  return ((row ^ (row >> 15U)) + static_cast<std::uint32_t>(cell.column)) & (buckets_.size() - 1);
}

std::uint32_t BoxGrid::add(std::uint32_t key, const Bounds& box) {
  const auto node = static_cast<std::uint32_t>(nodes_.size());
  nodes_.push_back({.box = box, .cell = {}, .key = key});
  if (!box.has_area()) return node;
  const Vec2 size = bottom_right(box) - top_left(box);
  Node& added = nodes_.back();
  added.cell = cell_at(top_left(box), mesh_for(size));
  Mesh& mesh = meshes_[added.cell.mesh];
  mesh.largest_box = max_of(mesh.largest_box, size);
  ++mesh.count;
  added.next_in_mesh = std::exchange(mesh.first, node);
  added.next_in_bucket = std::exchange(buckets_[bucket_of(added.cell)], node);
  return node;
}

std::size_t BoxGrid::find(const Bounds& area, std::vector<std::uint32_t>& keys) const {
  keys.clear();
  std::size_t looked_at = 0;
  for (std::uint32_t index = 0; index < meshes_.size(); ++index) {
    const Mesh& mesh = meshes_[index];
    const Cell low = cell_at(top_left(area) - mesh.largest_box, index);
    const Cell high = cell_at(bottom_right(area), index);
    if ((1.0 + high.column - low.column) * (1.0 + high.row - low.row) >= mesh.count) {
      for (std::uint32_t node = mesh.first; node != none; node = nodes_[node].next_in_mesh, ++looked_at) {
        if (nodes_[node].box.overlaps(area)) keys.push_back(nodes_[node].key);
      }
      continue;
    }
    for (Cell cell = low; cell.row <= high.row; ++cell.row) {
      for (cell.column = low.column; cell.column <= high.column; ++cell.column, ++looked_at) {
        for (std::uint32_t at = buckets_[bucket_of(cell)]; at != none; at = nodes_[at].next_in_bucket, ++looked_at) {
          if (nodes_[at].box.overlaps(area) && nodes_[at].cell == cell) keys.push_back(nodes_[at].key);
        }
      }
    }
  }
  return looked_at;
}

}  // namespace graze::core
