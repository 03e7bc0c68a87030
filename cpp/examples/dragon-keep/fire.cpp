// The dragon's fireballs fly straight until they meet the hero or the edge of the arena.
#include "keep.h"

namespace dragon_keep {
namespace {

void put_out(Keep& keep, Sprite fireball) {
  explode(keep, {fireball.x(), fireball.y()});
  fireball.remove();
}

}  // namespace

void set_up_fire(Keep& keep) {
  keep.game.on_contact("hero", "fireball", [&keep](Sprite hero, Sprite fireball, const Contact& contact) {
    if (contact.met("body") && hurt_hero(keep, side_of(hero, fireball))) put_out(keep, fireball);
  });
}

void spit_fire(Keep& keep, graze::Vec2 from, double angle, double speed) {
  const graze::Vec2 way = graze::direction(angle);
  keep.game.spawn({.image = keep.art.fireball,
                   .clip = "fly",
                   .x = from.x,
                   .y = from.y,
                   .angle = angle,
                   .origin_x = 0.7,
                   .vx = way.x * speed,
                   .vy = way.y * speed,
                   .z = 4,
                   .tag = "fireball",
                   .shape = Shape::frame_boxes(),
                   .collides_with = only_hero()});
  keep.game.play(keep.sounds.fire, {.volume = 0.6});
}

void step_fire(Keep& keep) {
  const Sprite dragon = keep.run.dragon;
  for (const Sprite fireball : keep.game.sprites("fireball")) {
    const bool between_walls = fireball.x() > dragon.data("left") + 16 && fireball.x() < dragon.data("right") - 16;
    if (!between_walls || fireball.y() > dragon.data("floor") - 2) put_out(keep, fireball);
  }
}

}  // namespace dragon_keep
