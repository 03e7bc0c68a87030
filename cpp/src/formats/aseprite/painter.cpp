// Hot path: every pixel of every layer passes through.
#include "formats/aseprite/painter.h"

#include <cstring>

#include "base/room.h"

namespace graze::core::aseprite {
namespace {

double area_of(const Bounds& bounds) { return bounds.has_area() ? bounds.rect().width * bounds.rect().height : 0; }

Canvas place_of(const Bounds& area) {
  if (!area.has_area()) return {};
  const auto whole = [](double number) { return static_cast<std::int32_t>(number); };
  return {whole(area.left), whole(area.top), whole(area.rect().width), whole(area.rect().height)};
}

std::span<Pixel> row_of(Canvas& canvas, std::int32_t x, std::int32_t y, std::int32_t width) {
  return std::span(canvas.pixels)
      .subspan((static_cast<std::size_t>(y - canvas.y) * canvas.width) + x - canvas.x, width);
}

}  // namespace

Selection Painter::visible_layers() const {
  Selection shown;
  for (const Layer& layer : file_.layers)
    shown.push_back(layer.is_visible && !layer.is_reference && (layer.parent < 0 || shown[layer.parent]));
  return shown;
}

double Painter::stored_bytes(std::int32_t layer, const Cel& cel) const {
  const bool has_tiles = file_.layers[layer].kind == Layer::Kind::tilemap;
  return 1.0 * cel.width * cel.height * static_cast<double>(has_tiles ? 4 : file_.pixel_bytes);
}

Painter::Stroke& Painter::add_stroke(Plan& plan, std::int32_t layer, std::int32_t z) const {
  const auto [found, is_new] = plan.try_emplace(layer, layer);
  if (!is_new || layer < 0) return found->second;
  const bool by_groups = file_.composes_groups;
  const std::int32_t place = by_groups ? file_.layers[layer].rank : layer;
  add_stroke(plan, by_groups ? file_.layers[layer].parent : -1, 0)
      .parts.emplace(std::pair(place + z, z), &found->second);
  return found->second;
}

Painter::Plan Painter::plan(const Moment& frame, const Selection& layers) const {
  Plan strokes;
  add_stroke(strokes, -1, 0);
  for (const auto& [index, cel] : frame.cels) {
    if (!layers[index]) continue;
    const Layer& layer = file_.layers[index];
    Rect whole{1.0 * cel.x, 1.0 * cel.y, 1.0 * cel.width, 1.0 * cel.height};
    if (layer.kind == Layer::Kind::tilemap) {
      whole.width *= file_.tile_sets.at(layer.tile_set).width;
      whole.height *= file_.tile_sets.at(layer.tile_set).height;
    }
    add_stroke(strokes, index, cel.z).cel = &cel;
    const Bounds area = Bounds::of(whole).intersection({0, 0, 1.0 * file_.width, 1.0 * file_.height});
    for (std::int32_t each = index; area.has_area(); each = file_.composes_groups ? file_.layers[each].parent : -1) {
      strokes[each].area.include(area);
      if (each < 0) break;
    }
  }
  return strokes;
}

Status Painter::reserve(const Moment& frame, const Selection& layers) {
  // Planning a stroke takes about as long as painting this many pixels.
  constexpr double planning = 64;
  Allowance at_once{"pixels in one frame's groups", 2.0 * max_picture_pixels};
  for (const auto& [layer, stroke] : plan(frame, layers)) {
    const double stored = stroke.cel != nullptr ? 1.0 * stroke.cel->width * stroke.cel->height : 0;
    GRAZE_TRY(budget_.painting.take(planning + std::max(stored, area_of(stroke.area))));
    if (stroke.cel == nullptr) GRAZE_TRY(at_once.take(area_of(stroke.area)));
  }
  return {};
}

Status Painter::prepare(const Selection& layers) {
  for (const auto& [id, set] : file_.tile_sets) {
    if (set.data.bytes.empty()) continue;
    const double pixels = 1.0 * set.width * set.height * set.count;
    GRAZE_TRY(budget_.pixels.take(pixels));
    GRAZE_TRY(unpack(set.data, pixels * static_cast<double>(file_.pixel_bytes), tiles_[id]));
  }
  for (const Moment& frame : file_.frames) {
    for (const auto& [layer, cel] : frame.cels) {
      if (layers[layer] || cel.is_linked) continue;
      GRAZE_TRY(budget_.painting.take(1.0 * cel.width * cel.height));
      GRAZE_TRY(unpack(cel.data, stored_bytes(layer, cel), unpacked_));
    }
  }
  return {};
}

const std::uint8_t* Painter::tile_pixel(const TileSet& set, const Bytes& tiles, const Cel& cel, std::int32_t x,
                                        std::int32_t y) const {
  std::uint32_t cell = 0;
  std::memcpy(&cell, &unpacked_[4 * ((static_cast<std::size_t>(y / set.height) * cel.width) + (x / set.width))], 4);
  const std::uint32_t id = cell & cel.bits.id;
  std::int32_t across = (cell & cel.bits.flip_x) != 0 ? set.width - 1 - (x % set.width) : x % set.width;
  std::int32_t down = (cell & cel.bits.flip_y) != 0 ? set.height - 1 - (y % set.height) : y % set.height;
  if ((cell & cel.bits.flip_diagonal) != 0) std::swap(across, down);
  if (id >= set.count || (id == 0 && set.starts_empty) || across >= set.width || down >= set.height) return nullptr;
  return &tiles[((((std::size_t{id} * set.height) + down) * set.width) + across) * file_.pixel_bytes];
}

void Painter::read_row(const Stroke& stroke, std::int32_t y, const Palette& palette, std::span<Pixel> row) const {
  const Cel& cel = *stroke.cel;
  const Layer& layer = file_.layers[stroke.layer];
  const auto color_at = [&](const std::uint8_t* stored) -> Pixel {
    if (stored == nullptr) return {};
    if (file_.pixel_bytes == 4) return {stored[0], stored[1], stored[2], stored[3]};
    if (file_.pixel_bytes == 2) return {stored[0], stored[0], stored[0], stored[1]};
    return stored[0] == file_.transparent_index && !layer.is_background ? Pixel() : palette[stored[0]];
  };
  std::int32_t x = static_cast<std::int32_t>(stroke.area.left) - cel.x;
  if (layer.kind == Layer::Kind::tilemap) {
    const TileSet& set = file_.tile_sets.at(layer.tile_set);
    const Bytes& tiles = tiles_.at(layer.tile_set);
    for (Pixel& pixel : row) pixel = color_at(tile_pixel(set, tiles, cel, x++, y - cel.y));
  } else {
    const std::size_t start = static_cast<std::size_t>(y - cel.y) * cel.width;
    for (Pixel& pixel : row) pixel = color_at(&unpacked_[(start + x++) * file_.pixel_bytes]);
  }
}

Result<Canvas> Painter::paint_group(const Stroke& group, const Palette& palette, bool as_mask) {
  Canvas canvas = place_of(group.area);
  const std::size_t size = static_cast<std::size_t>(canvas.width) * canvas.height;
  GRAZE_TRY(check_room(4 * size));
  canvas.pixels.resize(size);
  for (const auto& [order, stroke] : group.parts) {
    const Layer& layer = file_.layers[stroke->layer];
    const Cel* cel = stroke->cel;
    if (layer.kind == Layer::Kind::tilemap && !tiles_.contains(layer.tile_set))
      return fail(ErrorCode::unsupported, {"the tiles of the layer \"", layer.name, "\" are in another file"});
    Result<Canvas> part = cel == nullptr ? paint_group(*stroke, palette, as_mask) : place_of(stroke->area);
    GRAZE_TRY(cel == nullptr ? part.status() : unpack(cel->data, stored_bytes(stroke->layer, *cel), unpacked_));
    Canvas& above = *part;
    if (cel != nullptr) above.pixels.resize(above.width);
    const int opacity = as_mask ? 255 : times(layer.opacity, cel != nullptr ? cel->opacity : 255);
    for (std::int32_t y = above.y; y < above.y + above.height; ++y) {
      if (cel != nullptr) read_row(*stroke, y, palette, above.pixels);
      blend_row(row_of(canvas, above.x, y, above.width),
                row_of(above, above.x, cel != nullptr ? above.y : y, above.width),
                as_mask ? BlendMode::normal : layer.blend, opacity);
    }
  }
  return canvas;
}

Result<Canvas> Painter::paint(const Moment& frame, const Selection& layers, bool as_mask) {
  return paint_group(plan(frame, layers).at(-1), file_.palettes[frame.palette], as_mask);
}

}  // namespace graze::core::aseprite
