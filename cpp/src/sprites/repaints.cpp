#include "sprites/repaints.h"

#include <cstring>

#include "base/fail.h"
#include "base/room.h"
#include "sprites/file_notes.h"
#include "sprites/shapes.h"
#include "sprites/state_archive.h"

namespace graze::core {
namespace {

Status check_frame(const ImageRecord& image, int frame) {
  GRAZE_TRY(check_integer("frame", frame, 0, static_cast<double>(image.sheet->frames.size()) - 1));
  const Frame& found = image.sheet->frames[frame];
  if (!found.is_readable()) return fail(ErrorCode::invalid_argument, {"a surface's pixels can only be drawn"});
  return check_picture_size(found.full_width, found.full_height);
}

std::size_t bytes_of(const Frame& frame) { return std::size_t{4} * frame.full_width * frame.full_height; }

Status check_update(const ImageRecord& image, const PixelUpdate& update) {
  GRAZE_TRY(check_frame(image, update.frame));
  const Frame& frame = image.sheet->frames[update.frame];
  GRAZE_TRY(check_integer("x", update.x, 0, frame.full_width - 1));
  GRAZE_TRY(check_integer("y", update.y, 0, frame.full_height - 1));
  GRAZE_TRY(check_integer("width", update.width, 1, frame.full_width - update.x));
  GRAZE_TRY(check_integer("height", update.height, 1, frame.full_height - update.y));
  GRAZE_TRY(check_pixel_bytes(update.width, update.height, update.data.size()));
  return image.is_repainted(update.frame) ? Status() : check_room(bytes_of(frame));
}

void show(Repaint& repaint) {
  const std::shared_ptr<ImageRecord> image = repaint.image.lock();
  if (!image || image->sheet != repaint.sheet) return;
  repaint.terrain.show();
  if (image->canvases.size() <= repaint.frame) image->canvases.resize(repaint.frame + 1);
  image->canvases[repaint.frame] = repaint.terrain.canvas;
}

template <class Visit>
void each_sprite_of(const SpriteStore& sprites, const ImageRecord& image, Visit visit) {
  if (image.uses == 0) return;
  sprites.each([&](SpriteRecord& sprite) {
    if (sprite.image == &image && !sprite.terrain) visit(sprite);
  });
}

bool is_of(const Repaint& repaint, const ImageRecord* image) { return repaint.image.lock().get() == image; }

/// Returns false for one that no longer fits its file.
bool archive_repaint(StateArchive& archive, Repaint& repaint, Repaints& live) {
  ImageRef image = repaint.image.lock().get();
  const FileNote* note = archive.image(image);
  std::int32_t width = archive.reading() ? 0 : repaint.terrain.frame().full_width;
  std::int32_t height = archive.reading() ? 0 : repaint.terrain.frame().full_height;
  archive.fields(repaint.frame, width, height);
  archive.require(image != nullptr, "a repainted image");
  if (!archive.ok()) return false;
  const std::vector<Frame>& frames = image->sheet->frames;
  if (repaint.frame >= frames.size() || frames[repaint.frame].full_width != width ||
      frames[repaint.frame].full_height != height) {
    archive.require(note != nullptr, "a repainted image");
    skip_terrain(archive, width, height);
    if (note != nullptr) archive.notes().tell(*note, {"has another size, so its pixels are the file's again"});
    return false;
  }
  repaint.image = image->weak_from_this();
  repaint.sheet = image->sheet;
  Terrain* replaced = nullptr;
  for (std::size_t i = 0; archive.reading() && i < live.size() && replaced == nullptr; ++i) {
    if (live[i].frame == repaint.frame && is_of(live[i], image)) replaced = &live[i].terrain;
  }
  std::shared_ptr<TerrainCanvas> spare;
  archive_terrain(archive, repaint.terrain, frames[repaint.frame], replaced, spare);
  return archive.ok();
}

}  // namespace

Status repaint(Repaints& repaints, const SpriteParts& sprites, ImageRecord& image, const PixelUpdate& update,
               const std::function<void(Slot)>& before_change) {
  GRAZE_TRY(check_update(image, update));
  const auto frame = static_cast<std::uint32_t>(update.frame);
  each_sprite_of(sprites.store, image, [&](const SpriteRecord& sprite) { before_change(sprite.slot); });
  if (!image.is_repainted(frame)) {
    const Terrain terrain{std::make_shared<TerrainCanvas>(image.sheet->frames[frame])};
    show(repaints.emplace_back(image.weak_from_this(), image.sheet, frame, terrain));
  }
  image.canvases[frame]->paint({1.0 * update.x, 1.0 * update.y, 1.0 * update.width, 1.0 * update.height}, update.data);
  each_sprite_of(sprites.store, image, [&](SpriteRecord& sprite) { refresh_shape(sprites, sprite); });
  return {};
}

bool drop_repaints(Repaints& repaints, const SpriteParts& sprites, ImageRecord& image) {
  if (image.canvases.empty()) return false;
  image.canvases.clear();
  each_sprite_of(sprites.store, image, [&](SpriteRecord& sprite) { refresh_shape(sprites, sprite); });
  std::erase_if(repaints, [&](const Repaint& repaint) { return is_of(repaint, &image); });
  return true;
}

void show_repaints(const Repaints& before, Repaints& now) {
  for (const Repaint& repaint : before) {
    if (const std::shared_ptr<ImageRecord> image = repaint.image.lock()) image->canvases.clear();
  }
  for (Repaint& repaint : now) show(repaint);
}

Result<Pixels> read_pixels(const ImageRecord& image, int frame) {
  GRAZE_TRY(check_frame(image, frame));
  const Frame& shown = image.frame(frame);
  GRAZE_TRY(check_room(3 * bytes_of(shown)));
  Pixels pixels{shown.full_width, shown.full_height, Bytes(bytes_of(shown))};
  for (std::int32_t i = 0; i < pixels.width * pixels.height; ++i) {
    const std::uint32_t texel = texel_of(shown, i % pixels.width, i / pixels.width);
    std::memcpy(&pixels.data[std::size_t{4} * i], &texel, sizeof texel);
  }
  return pixels;
}

SheetRef present_sheet(const ImageRecord& image) {
  if (image.canvases.empty()) return image.sheet;
  Sheet sheet = *image.sheet;
  for (std::uint32_t index = 0; index < sheet.frames.size(); ++index) {
    if (!image.is_repainted(index)) continue;
    Frame& frame = sheet.frames[index] = image.frame(index);
    frame.picture = *make_picture(frame.width, frame.height, frame.picture->rgba);
  }
  return seal(std::move(sheet));
}

void archive(StateArchive& archive, Repaints& repaints, Repaints& live) {
  const auto is_saved = [](const Repaint& repaint) {
    const std::shared_ptr<ImageRecord> image = repaint.image.lock();
    return image && image->sheet == repaint.sheet && (image->lasts || image->is_mentioned);
  };
  std::size_t count = archive.count(static_cast<std::size_t>(std::ranges::count_if(repaints, is_saved)));
  for (Repaint& repaint : repaints) {
    if (is_saved(repaint)) archive_repaint(archive, repaint, live);
  }
  for (; archive.reading() && archive.ok() && count > 0; --count) {
    if (Repaint repaint; archive_repaint(archive, repaint, live)) repaints.push_back(std::move(repaint));
  }
}

}  // namespace graze::core
