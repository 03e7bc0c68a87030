#include "render/layers.h"

#include "math/figures.h"
#include "render/repeats.h"

namespace graze::core::render {
namespace {

constexpr std::int32_t chunk_side = TileGrid::chunk_side;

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

}  // namespace

// Edges go to whole pixels, where neighbours agree on them: no seam can open.
void LayerPainter::Pass::fill(const Frame& frame, const Bounds& bounds, Cell flips) const {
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

void LayerPainter::Pass::tile(Cell cell, double column, double row) const {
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

void LayerPainter::Pass::row(std::span<const TileGrid::Chunk* const> band, std::int32_t y) const {
  const double down = (1.0 * band[0]->row * chunk_side) + y;
  for (std::size_t i = 0; i < band.size(); ++i) {
    const TileGrid::Chunk& chunk = *band[map.draws_leftward ? band.size() - 1 - i : i];
    for (std::int32_t step = 0; step < chunk_side; step += stride) {
      const std::int32_t x = map.draws_leftward ? chunk_side - stride - step : step;
      const Cell cell = (*chunk.cells)[(y * chunk_side) + x];
      const double across = (1.0 * chunk.column * chunk_side) + x;
      if (cell != 0 && across + stride > cells.left && across < cells.right) tile(cell, across, down);
    }
  }
}

void LayerPainter::Pass::image(const MapLayer& layer) const {
  const Frame& frame = map.sheet->frames[layer.frame];
  const Repeats across(layer.repeat_x, frame.full_width, seen.left, seen.right);
  const Repeats down(layer.repeat_y, frame.full_height, seen.top, seen.bottom);
  for (int y = 0; y < down.count; ++y) {
    for (int x = 0; x < across.count; ++x) {
      fill(frame, {across.edge(x), down.edge(y), across.edge(x + 1), down.edge(y + 1)}, 0);
    }
  }
}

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

void LayerPainter::add(Stage& stage, const LevelState& level, std::size_t layer_index) {
  const TileMap& map = *level.record->map;
  const MapLayer& layer = map.layers[layer_index];
  Projection projection = stage.view.camera;
  const Vec2 slide = stage.view.parallax(layer.parallax, level.position + map.parallax_origin);
  projection.center = projection.center - (level.position + layer.offset + slide);
  const Bounds seen = bounds_from(projection.unapply({}), projection.unapply(stage.list.size()));
  const Paint paint{shade(layer.tint, {}, std::clamp(layer.opacity, 0.0, 1.0)), Blend::normal, smooth_if(level.smooth)};
  const double milliseconds = game_time(stage.world, level.first_step, 0) * 1000 / steps_per_second;
  Pass& pass = passes_.emplace_back(stage.list, map, projection, seen, paint, milliseconds);
  if (layer.kind != LayerKind::tiles || !seen.has_area()) return;

  const Bounds& reach = reach_of(*level.record);
  pass.cells = {(seen.left - reach.right) / map.tile_width, (seen.top - reach.bottom) / map.tile_height,
                (seen.right - reach.left) / map.tile_width, (seen.bottom - reach.top) / map.tile_height};
  if (!pass.cells.has_area()) return;
  const std::size_t start = chunks_.size();
  find_chunks(level.layers[layer_index].grid, pass.cells);
  const std::span found = std::span(chunks_).subspan(start);
  if (map.draws_upward) std::ranges::reverse(found);
  for (std::size_t count = found.size() * chunk_side * chunk_side; count > max_cells && pass.stride < chunk_side;
       count /= 4) {
    pass.stride *= 2;
  }
  for (std::size_t first = 0, last = 0; first < found.size(); first = last) {
    while (last < found.size() && found[last]->row == found[first]->row) ++last;
    if (map.draws_upward) std::ranges::reverse(found.subspan(first, last - first));
    for (std::int32_t step = 0; step < chunk_side; step += pass.stride) {
      const std::int32_t y = map.draws_upward ? chunk_side - pass.stride - step : step;
      const double row = (1.0 * found[first]->row * chunk_side) + y;
      if (row + pass.stride <= pass.cells.top || row >= pass.cells.bottom) continue;
      ranks_.push_back({level.position.y + layer.offset.y + ((row + pass.stride) * map.tile_height), rows_.size()});
      rows_.push_back({passes_.size() - 1, start + first, last - first, y});
    }
  }
}

void LayerPainter::draw(Stage& stage, const LevelState& level, std::size_t layer_index) {
  add(stage, level, layer_index);
  const MapLayer& layer = level.record->map->layers[layer_index];
  if (layer.kind == LayerKind::image && layer.frame >= 0 && passes_.back().seen.has_area()) passes_.back().image(layer);
  for (const Rank& row : ranks_) draw_row(row);
  forget_sorted();
}

std::span<const Rank> LayerPainter::sorted_rows(std::vector<Rank>& scratch) {
  sort_ranks(ranks_, scratch);
  return ranks_;
}

void LayerPainter::draw_row(const Rank& row) const {
  const auto& [pass, first, count, y] = rows_[static_cast<std::size_t>(row.tie)];
  passes_[pass].row(std::span(chunks_).subspan(first, count), y);
}

void LayerPainter::forget_sorted() {
  passes_.clear();
  chunks_.clear();
  rows_.clear();
  ranks_.clear();
}

}  // namespace graze::core::render
