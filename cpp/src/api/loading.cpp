#include "api/loading.h"

#include "base/room.h"
#include "formats/folder_files.h"
#include "formats/load.h"
#include "formats/tuning.h"
#include "world/images.h"

namespace graze::core {

Files& files_of(Engine& engine) {
  if (!engine.files) engine.files = files_in_folder(engine.assets_folder);
  return *engine.files;
}

Result<Image> adopt_sheet(Engine& engine, Result<SheetRef> sheet, Origin origin) {
  if (!sheet) return engine.hand_over(sheet.status());
  return Access::image(engine, engine.world.library.add(std::move(*sheet), origin));
}

Result<Image> adopt_picture(Engine& engine, Result<PictureRef> picture) {
  if (!picture) return engine.hand_over(picture.status());
  World& world = engine.world;
  return Access::image(engine, add_made_image(world, sheet_of_picture({}, std::move(*picture)), origin_now(world)));
}

Origin origin_now(const World& world) { return world.state.step == 0 && !world.busy ? Origin::set_up : Origin::play; }

Status make_room(World& world, std::size_t bytes) {
  if (!world.busy) sweep_images(world);
  return check_room(bytes);
}

}  // namespace graze::core

namespace graze {

using namespace core;

namespace {

Result<TiledMap> adopt_map(Engine& engine, Result<TileMapRef> map) {
  if (!map) return engine.hand_over(map.status());
  return Access::map(engine.world.library.add(std::move(*map)));
}

}  // namespace

Result<Image> Game::load_image(std::string_view path) {
  return adopt_sheet(*engine_, core::load_image(files_of(*engine_), path));
}

Result<Image> Game::load_sheet(std::string_view path, const LoadOptions& options) {
  return adopt_sheet(*engine_, core::load_sheet(files_of(*engine_), path, options));
}

Result<Image> Game::load_font(std::string_view path) {
  return adopt_sheet(*engine_, core::load_font(files_of(*engine_), path));
}

Result<TiledMap> Game::load_map(std::string_view path, const LoadOptions& options) {
  return adopt_map(*engine_, core::load_map(files_of(*engine_), path, options));
}

Result<MapWorld> Game::load_world(std::string_view path, const LoadOptions& options) {
  Result<WorldLevels> levels = core::load_world(files_of(*engine_), path, options);
  if (!levels) return engine_->hand_over(levels.status());
  MapWorld world;
  world.levels = std::move(*levels);
  world.engine_ = engine_.get();
  world.path_ = path;
  world.options_ = options;
  return world;
}

Result<TiledMap> MapWorld::load(std::string_view level) const {
  if (engine_ == nullptr) return fail(ErrorCode::invalid_argument, {"load: the world has not been loaded"});
  return adopt_map(*engine_, load_level(files_of(*engine_), path_, level, options_));
}

Status Game::load_tuning(std::string_view path) {
  const File file = files_of(*engine_).open(normalise_path(path));
  GRAZE_TRY(engine_->hand_over(within(path, check_file(file))));
  Result<TuningFile> tuning = read_tuning(path, file.bytes);
  return engine_->hand_over(tuning.ok() ? within(path, apply_tuning(engine_->world, *tuning)) : tuning.status());
}

}  // namespace graze
