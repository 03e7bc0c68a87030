#include "render/layers.h"

#include "math/figures.h"
#include "render/repeats.h"
#include "tiles/tile_outlines.h"

namespace graze::core::render {
namespace {

constexpr std::int32_t chunk_side = TileGrid::chunk_side;

std::uint32_t frame_at(const Clip& clip, double milliseconds) {
  double total = 0;
  for (const ClipFrame& frame : clip.cycle) total += frame.milliseconds;
  if (!clip.loops && milliseconds >= total) return clip.cycle.back().frame;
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
void LayerPainter::Pass::fill(const Frame& frame, const Bounds& bounds, Cell flips, Paint look) const {
  const Vec2 start = projection.apply(top_left(bounds) * layer.scale);
  const Vec2 end = projection.apply(bottom_right(bounds) * layer.scale);
  Bounds edges{first_pixel(start.x), first_pixel(start.y), first_pixel(end.x), first_pixel(end.y)};
  if ((flips & flip_horizontal) != 0) std::swap(edges.left, edges.right);
  if ((flips & flip_vertical) != 0) std::swap(edges.top, edges.bottom);
  Vec2 across{edges.right - edges.left, 0};
  Vec2 down{0, edges.bottom - edges.top};
  if ((flips & flip_diagonal) != 0) std::swap(across, down);
  list.frame(frame, {across * (1.0 / frame.full_width), down * (1.0 / frame.full_height), {edges.left, edges.top}},
             look);
}

void LayerPainter::Pass::tile(Cell cell, GridPlace place) const {
  std::int32_t index = map.tile_index(cell);
  if (index < 0) return;
  if (const std::int32_t clip = map.tiles[index].clip; clip >= 0) {
    index = static_cast<std::int32_t>(frame_at(map.sheet->clips[clip], milliseconds));
  }
  const Tile& shown = map.tiles[index];
  const Frame& frame = map.sheet->frames[index];
  const Paint look =
      shown.opacity == 1 ? paint : Paint{shade(paint.color, {}, shown.opacity), paint.blend, paint.manner};
  const GridLayout& grid = layer.layout;
  const Vec2 corner = grid.corner_of(place);
  if (grid.orientation == Orientation::hexagonal && (cell & (flip_diagonal | turn_120)) != 0) {
    Transform turned = place_in_cell(grid, shown, cell);
    turned.offset += corner;
    const Transform enlarged{{shown.size.x / frame.full_width, 0}, {0, shown.size.y / frame.full_height}};
    return list.frame(frame, projection.after(turned.after(enlarged)), look);
  }
  const Vec2 size = ((cell & flip_diagonal) != 0 ? Vec2{shown.size.y, shown.size.x} : shown.size) * stride;
  const Vec2 foot = corner + Vec2{0, grid.size.y * stride} + shown.offset;
  fill(frame, {foot.x, foot.y - size.y, foot.x + size.x, foot.y}, cell, look);
}

void LayerPainter::Pass::row(std::span<const TileGrid::Chunk* const> band, std::int32_t y) const {
  const std::int32_t down = (band[0]->row * chunk_side) + y;
  for (std::size_t i = 0; i < band.size(); ++i) {
    const TileGrid::Chunk& chunk = *band[map.draws_leftward ? band.size() - 1 - i : i];
    for (std::int32_t step = 0; step < chunk_side; step += stride) {
      const std::int32_t x = map.draws_leftward ? chunk_side - stride - step : step;
      const Cell cell = (*chunk.cells)[(y * chunk_side) + x];
      const std::int32_t across = (chunk.column * chunk_side) + x;
      if (cell != 0 && across + stride > cells.left && across < cells.right) tile(cell, {across, down});
    }
  }
}

/// The crop may cut through texels, so those along its edges are drawn apart, each as wide as what is left of it.
void LayerPainter::Pass::cropped(const Frame& frame, const Bounds& bounds) const {
  const Bounds kept = swept(bounds.intersection(layer.crop), -top_left(bounds), -top_left(bounds));
  if (!kept.has_area()) return;
  const auto cuts = [](double from, double to) {
    const double first_whole = std::min(std::ceil(from), to);
    return std::array{from, first_whole, std::max(std::floor(to), first_whole), to};
  };
  const std::array across = cuts(kept.left, kept.right);
  const std::array down = cuts(kept.top, kept.bottom);
  for (std::size_t part = 0; part < 9; ++part) {
    const Bounds piece{across[part % 3], down[part / 3], across[(part % 3) + 1], down[(part / 3) + 1]};
    if (!piece.has_area()) continue;
    const std::int32_t x = cell_along(piece.left, 1);
    const std::int32_t y = cell_along(piece.top, 1);
    fill(cut_frame(frame, x, y, -cell_along(-piece.right, 1) - x, -cell_along(-piece.bottom, 1) - y),
         swept(piece, top_left(bounds), top_left(bounds)), 0, paint);
  }
}

void LayerPainter::Pass::image() const {
  const Frame& frame = map.sheet->frames[layer.frame];
  const Repeats across(layer.repeat_x, frame.full_width, seen.left, seen.right);
  const Repeats down(layer.repeat_y, frame.full_height, seen.top, seen.bottom);
  for (int y = 0; y < down.count; ++y) {
    for (int x = 0; x < across.count; ++x) {
      const Bounds bounds{across.edge(x), down.edge(y), across.edge(x + 1), down.edge(y + 1)};
      layer.crop.has_area() ? cropped(frame, bounds) : fill(frame, bounds, 0, paint);
    }
  }
}

const Bounds& LayerPainter::reach_of(const MapRecord& record) {
  while (reaches_.size() <= record.index) reaches_.push_back({});
  Bounds& reach = reaches_[record.index];
  if (reach.has_area()) return reach;
  for (const Tile& tile : record.map->tiles)
    reach.include(reach_in_cell(*record.map, tile, bounds_from({}, tile.size)));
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
  const Vec2 unscale{1 / layer.scale.x, 1 / layer.scale.y};
  const Bounds seen = bounds_from(projection.unapply({}) * unscale, projection.unapply(stage.list.size()) * unscale);
  const Paint paint{shade(layer.tint, {}, std::clamp(layer.opacity, 0.0, 1.0)), layer.blend, smooth_if(level.smooth)};
  const double milliseconds = game_time(stage.world, level.first_step, 0) * 1000 / steps_per_second;
  Pass& pass = passes_.emplace_back(stage.list, map, layer, projection, seen, paint, milliseconds);
  if (layer.kind != LayerKind::tiles || !seen.has_area()) return;

  const GridLayout& grid = layer.layout;
  pass.cells = grid.places_near(seen, reach_on(layer, map, reach_of(*level.record)));
  // A diamond or hexagon is behind what stands below its middle.
  const double foot = level.position.y + layer.offset.y + (grid.is_square() ? 0 : (grid.size.y / 2) - grid.step.y);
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
      ranks_.push_back({foot + ((row + pass.stride) * grid.step.y), rows_.size()});
      rows_.push_back({passes_.size() - 1, start + first, last - first, y});
    }
  }
}

void LayerPainter::draw(Stage& stage, const LevelState& level, std::size_t layer_index) {
  add(stage, level, layer_index);
  const MapLayer& layer = level.record->map->layers[layer_index];
  if (layer.kind == LayerKind::image && layer.frame >= 0 && passes_.back().seen.has_area()) passes_.back().image();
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
