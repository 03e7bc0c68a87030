#include "render/layers.h"

namespace graze::core::render {
namespace {

constexpr std::int32_t chunk_side = TileGrid::chunk_side;
constexpr double max_repeats_across = 512;

std::uint32_t frame_at(const Clip& clip, double milliseconds) {
  double total = 0;
  for (const ClipFrame& frame : clip.cycle) total += frame.milliseconds;
  milliseconds -= std::floor(milliseconds / total) * total;
  for (const ClipFrame& frame : clip.cycle) {
    milliseconds -= frame.milliseconds;
    if (milliseconds < 0) return frame.frame;
  }
  return clip.cycle[0].frame;
}

std::int32_t chunk_of(double cell) {
  return static_cast<std::int32_t>(std::floor(std::clamp(cell, -2e9, 2e9) / chunk_side));
}

// The copies of a repeating picture that lie between two edges, along one axis.
struct Repeats {
  Repeats(bool repeats, double size, double from, double to) : period(size) {
    if (!repeats) return;
    // Copies too many to tell apart are drawn fewer and larger.
    period *= std::ceil((to - from) / size / max_repeats_across);
    first = std::floor(from / period);
    count = static_cast<int>(std::min(std::ceil(to / period) - first, max_repeats_across + 1));
  }
  [[nodiscard]] double edge(int index) const { return (first + index) * period; }

  double period;
  double first = 0;
  int count = 1;
};

}  // namespace

// One layer, in one frame.
struct LayerPainter::Pass {
  DrawList& list;
  const TileMap& map;
  /// From the layer's own space.
  Projection projection;
  /// In that space.
  Bounds seen;
  Paint paint;
  double milliseconds;

  // Edges go to whole pixels, where neighbours agree on them: no seam can open.
  void fill(const Frame& frame, const Bounds& bounds, Cell flips) const {
    const Vec2 start = projection.apply({bounds.left, bounds.top});
    const Vec2 end = projection.apply({bounds.right, bounds.bottom});
    Bounds edges{first_pixel(start.x), first_pixel(start.y), first_pixel(end.x), first_pixel(end.y)};
    if ((flips & flip_horizontal) != 0) std::swap(edges.left, edges.right);
    if ((flips & flip_vertical) != 0) std::swap(edges.top, edges.bottom);
    Vec2 across{edges.right - edges.left, 0};
    Vec2 down{0, edges.bottom - edges.top};
    if ((flips & flip_diagonal) != 0) std::swap(across, down);
    list.frame(frame, {across * (1.0 / frame.full_width), down * (1.0 / frame.full_height), {edges.left, edges.top}},
               paint);
  }

  void tile(Cell cell, double column, double row, double stride) const {
    std::int32_t index = map.tile_index(cell);
    if (index < 0) return;
    if (const std::int32_t clip = map.tiles[index].clip; clip >= 0) {
      index = static_cast<std::int32_t>(frame_at(map.sheet->clips[clip], milliseconds));
    }
    const Tile& shown = map.tiles[index];
    const Vec2 size = ((cell & flip_diagonal) != 0 ? Vec2{shown.size.y, shown.size.x} : shown.size) * stride;
    const Vec2 foot = Vec2{column * map.tile_width, (row + stride) * map.tile_height} + shown.offset;
    fill(map.sheet->frames[index], {foot.x, foot.y - size.y, foot.x + size.x, foot.y}, cell);
  }

  // One row of cells, across chunks that lie side by side.
  void row(std::span<const TileGrid::Chunk* const> band, std::int32_t y, std::int32_t stride,
           const Bounds& cells) const {
    const double down = (1.0 * band[0]->row * chunk_side) + y;
    if (down + stride <= cells.top || down >= cells.bottom) return;
    for (std::size_t i = 0; i < band.size(); ++i) {
      const TileGrid::Chunk& chunk = *band[map.draws_leftward ? band.size() - 1 - i : i];
      for (std::int32_t step = 0; step < chunk_side; step += stride) {
        const std::int32_t x = map.draws_leftward ? chunk_side - stride - step : step;
        const Cell cell = (*chunk.cells)[(y * chunk_side) + x];
        const double across = (1.0 * chunk.column * chunk_side) + x;
        if (cell != 0 && across + stride > cells.left && across < cells.right) tile(cell, across, down, stride);
      }
    }
  }

  void image(const MapLayer& layer) const {
    const Frame& frame = map.sheet->frames[layer.frame];
    const Repeats across(layer.repeat_x, frame.full_width, seen.left, seen.right);
    const Repeats down(layer.repeat_y, frame.full_height, seen.top, seen.bottom);
    for (int y = 0; y < down.count; ++y) {
      for (int x = 0; x < across.count; ++x) {
        fill(frame, {across.edge(x), down.edge(y), across.edge(x + 1), down.edge(y + 1)}, 0);
      }
    }
  }
};

const Bounds& LayerPainter::reach_of(const MapRecord& record) {
  while (reaches_.size() <= record.index) reaches_.push_back({});
  Bounds& reach = reaches_[record.index];
  if (reach.has_area()) return reach;
  for (const Tile& tile : record.map->tiles) {
    const double side = std::max(tile.size.x, tile.size.y);
    const Vec2 foot = tile.offset + Vec2{0, 1.0 * record.map->tile_height};
    reach.include(Bounds{foot.x, foot.y - side, foot.x + side, foot.y});
  }
  return reach;
}

void LayerPainter::find_chunks(const TileGrid& grid, const Bounds& cells) {
  chunks_.clear();
  const std::int32_t left = chunk_of(cells.left);
  const std::int32_t right = chunk_of(cells.right);
  const std::int32_t bottom = chunk_of(cells.bottom);
  const std::vector<TileGrid::Chunk>& all = grid.chunks();
  for (std::size_t i = grid.first_chunk_from(left, chunk_of(cells.top)); i < all.size() && all[i].row <= bottom;) {
    if (all[i].column < left || all[i].column > right) {
      i = grid.first_chunk_from(left, all[i].row + (all[i].column > right ? 1 : 0));
    } else {
      chunks_.push_back(&all[i++]);
    }
  }
}

void LayerPainter::draw_tiles(const Pass& pass, const TileGrid& grid, const Bounds& reach) {
  const TileMap& map = pass.map;
  const Bounds cells{(pass.seen.left - reach.right) / map.tile_width, (pass.seen.top - reach.bottom) / map.tile_height,
                     (pass.seen.right - reach.left) / map.tile_width, (pass.seen.bottom - reach.top) / map.tile_height};
  if (!cells.has_area()) return;
  find_chunks(grid, cells);
  if (map.draws_upward) std::reverse(chunks_.begin(), chunks_.end());

  std::int32_t stride = 1;
  for (std::size_t count = chunks_.size() * chunk_side * chunk_side; count > max_cells && stride < chunk_side;
       count /= 4) {
    stride *= 2;
  }
  for (auto first = chunks_.begin(), last = first; first != chunks_.end(); first = last) {
    while (last != chunks_.end() && (*last)->row == (*first)->row) ++last;
    if (map.draws_upward) std::reverse(first, last);
    for (std::int32_t step = 0; step < chunk_side; step += stride) {
      pass.row({first, last}, map.draws_upward ? chunk_side - stride - step : step, stride, cells);
    }
  }
}

void LayerPainter::draw(Stage& stage, const LevelState& level, std::size_t layer_index) {
  const TileMap& map = *level.record->map;
  const MapLayer& layer = map.layers[layer_index];
  Projection projection = stage.view.camera;
  const Vec2 slide = stage.view.parallax(layer.parallax, level.position + map.parallax_origin);
  projection.center = projection.center - (level.position + layer.offset + slide);
  const Vec2 start = projection.unapply({});
  const Vec2 end = projection.unapply(stage.list.size());
  const Pass pass{stage.list,
                  map,
                  projection,
                  {start.x, start.y, end.x, end.y},
                  {shade(layer.tint, {}, std::clamp(layer.opacity, 0.0, 1.0))},
                  steps_since(stage.world, level.first_step, 0) * 1000 / steps_per_second};
  if (!pass.seen.has_area()) return;
  if (layer.kind == LayerKind::tiles) draw_tiles(pass, level.layers[layer_index].grid, reach_of(*level.record));
  if (layer.kind == LayerKind::image && layer.frame >= 0) pass.image(layer);
}

}  // namespace graze::core::render
