// Images made in memory, and what loaded assets tell about themselves.
#include "api/loading.h"
#include "world/images.h"

namespace graze {

using namespace core;

namespace {

Result<ImageRecord*> require_image(const Engine* engine, const Image& image) {
  if (!image) return fail(ErrorCode::invalid_argument, {"image must be an image, not an empty handle"});
  return Access::require_optional(*engine, image, "image");
}

/// What is cut from two images that are alike is two images too.
template <class Options>
Result<Image> cut_up(Engine& engine, const Image& image, Result<SheetRef> (*cut)(const Sheet&, const Options&),
                     const Options& options) {
  Result<ImageRecord*> source = require_image(&engine, image);
  Result<SheetRef> sheet = source ? cut(*present_sheet(**source), options) : source.status();
  if (!sheet) return engine.hand_over(sheet.status());
  return Access::image(engine, engine.world.library.add(std::move(*sheet), origin_now(engine.world), (*source)->copy));
}

const TileMap& map_or_empty(const TiledMap& map) {
  static const TileMap empty;
  return map ? *Access::record(map)->map : empty;
}

}  // namespace

int Image::width() const { return record_ == nullptr ? 0 : Access::record(*this)->sheet->frames[0].full_width; }
int Image::height() const { return record_ == nullptr ? 0 : Access::record(*this)->sheet->frames[0].full_height; }
int Image::frame_count() const {
  return record_ == nullptr ? 0 : static_cast<int>(Access::record(*this)->sheet->frames.size());
}

Pixels Image::pixels(int frame) const {
  if (engine_ == nullptr) return {};
  Result<ImageRecord*> record = require_image(engine_, *this);
  Result<Pixels> pixels = record ? read_pixels(**record, frame) : record.status();
  engine_->expect(within("pixels", pixels.status()));
  return *std::move(pixels);
}

Status Image::update(const PixelUpdate& update) const {
  Result<ImageRecord*> record = require_image(engine_, *this);
  Status status = within("update", record ? update_image(engine_->world, **record, update) : record.status());
  return engine_ == nullptr ? std::move(status) : engine_->hand_over(std::move(status));
}

Status Image::free() const {
  if (record_ == nullptr) return fail(ErrorCode::invalid_argument, {"free: the image is an empty handle"});
  return engine_->hand_over(within("free", free_image(engine_->world, *Access::record(*this))));
}

Rect TiledMap::bounds() const { return map_or_empty(*this).bounds; }
int TiledMap::tile_width() const { return map_or_empty(*this).tile_width; }
int TiledMap::tile_height() const { return map_or_empty(*this).tile_height; }
Orientation TiledMap::orientation() const { return map_or_empty(*this).layout.orientation; }
const std::vector<TileSetInfo>& TiledMap::tile_sets() const { return map_or_empty(*this).tile_sets; }
const Properties& TiledMap::properties() const { return map_or_empty(*this).properties; }

std::optional<Color> TiledMap::background() const {
  const Color color = map_or_empty(*this).background;
  return color.alpha == 0 ? std::nullopt : std::optional(color);
}

std::vector<MapObject> TiledMap::objects() const {
  std::vector<MapObject> objects;
  for (const MapLayer& layer : map_or_empty(*this).layers) {
    for (const MapObject& object : layer.objects) objects.push_back(object);
  }
  return objects;
}

Result<Image> Game::image(int width, int height, std::span<const std::uint8_t> rgba) {
  GRAZE_TRY(engine_->hand_over(make_room(engine_->world, rgba.size())));
  return adopt_picture(*engine_, make_picture(width, height, Bytes(rgba.begin(), rgba.end())));
}

Result<Image> Game::sheet(Image image, const SheetOptions& options) {
  return cut_up(*engine_, image, make_grid_sheet, options);
}
Result<Image> Game::font(Image image, const FontOptions& options) {
  return cut_up(*engine_, image, make_font, options);
}

Result<Surface> Game::surface(int width, int height) {
  World& world = engine_->world;
  GRAZE_TRY(engine_->hand_over(within("surface", refuse_in_draw(world))));
  Result<PictureRef> picture = make_surface(width, height, world.state.surfaces_made);
  if (!picture) return engine_->hand_over(picture.status());
  note_edit(world);
  ++world.state.surfaces_made;
  return Surface{*adopt_sheet(*engine_, sheet_of_picture({}, std::move(*picture)), origin_now(world))};
}

}  // namespace graze
