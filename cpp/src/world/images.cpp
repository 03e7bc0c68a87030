#include "world/images.h"

#include "world/world.h"

namespace graze::core {

void sweep_images(World& world) {
  if (!world.library.sweep()) return;
  world.sprite_cache.spare_canvas.reset();
  std::erase_if(world.state.repaints, [](const Repaint& repaint) { return repaint.image.expired(); });
}

ImageRecord* add_made_image(World& world, SheetRef sheet, Origin origin) {
  // Those of the set-up keep their numbers when another version of the game makes other images before them.
  constexpr std::uint32_t first_in_play = 1U << 24U;
  const bool is_counted = origin == Origin::play && !world.drawing;
  const std::uint32_t copy = is_counted               ? first_in_play + world.state.images_made++
                             : origin == Origin::play ? first_in_play - 1
                                                      : world.library.next_lasting_copy(*sheet);
  ImageRecord* image = world.library.add(std::move(sheet), origin, copy);
  // A step that is run again makes the same one again.
  drop_repaints(world.state.repaints, world.sprite_parts, *image);
  return image;
}

Status update_image(World& world, ImageRecord& image, const PixelUpdate& update) {
  GRAZE_TRY(begin_edit(world));
  const auto pin = [&](Slot slot) { pin_contacts_of(world.contact_parts, slot); };
  return repaint(world.state.repaints, world.sprite_parts, image, update, pin);
}

Status free_image(World& world, ImageRecord& image) {
  GRAZE_TRY(refuse_in_draw(world));
  const SpriteRecord* user = nullptr;
  if (image.uses > 0) {
    world.state.sprites.each([&](const SpriteRecord& sprite) {
      if (sprite.image == &image || (sprite.text && sprite.text->lettering.bitmap_font == &image)) user = &sprite;
    });
  }
  if (user != nullptr) {
    return fail(ErrorCode::bad_state, {"a sprite tagged '", world.names.text(user->tag), "' still shows the image"});
  }
  const auto& cameras = world.state.cameras;
  if (std::ranges::any_of(cameras, [&](const CameraState& camera) { return camera.surface == &image; })) {
    return fail(ErrorCode::bad_state, {"a camera still draws into the surface"});
  }
  if (drop_repaints(world.state.repaints, world.sprite_parts, image)) note_edit(world);
  if (!is_fresh(world)) return {};
  image.is_freed = world.library.is_sweep_due = true;
  image.is_pinned = false;
  if (!world.busy) sweep_images(world);
  return {};
}

}  // namespace graze::core
