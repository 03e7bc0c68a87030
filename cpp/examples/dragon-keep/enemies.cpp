// Slimes and bats patrol the stretch that the map gives them. A punch beats one, and so does landing on it.
#include "keep.h"

namespace dragon_keep {
namespace {

void patrol(const Keep& keep, Sprite enemy, const Param& speed) {
  if (enemy.clip() == "die") return;
  const double strayed = (enemy.x() - enemy.data("home x")) * enemy.scale_x();
  if (strayed >= enemy.data("range")) enemy.set_scale_x(-enemy.scale_x());
  enemy.set_vx(enemy.scale_x() * speed.value() * (1 + (keep.run.level * keep.rules.haste.value())));
}

void beat(Keep& keep, Sprite enemy, const Contact& contact) {
  mark_taken(keep, enemy);
  enemy.play("die");
  enemy.set_shape(Shape::none());
  enemy.set_vx(side_of(enemy, keep.run.hero) * 0.8);
  sparkle(keep, middle_of(contact), enemy.tag() == "slime" ? graze::Color{0x6fbf73} : lilac, 12);
  keep.game.play(keep.sounds.hit);
  keep.game.camera().shake(1.5, 8);
}

void meet(Keep& keep, Sprite hero, Sprite enemy, const Contact& contact) {
  if (enemy.clip() == "die" || !keep.run.next_scene.empty()) return;
  const bool from_above = !hero.grounded() && hero.vy() > 0 && middle_of(contact).y > hero.y() - 6;
  if (contact.met("fist")) {
    beat(keep, enemy, contact);
  } else if (from_above) {
    beat(keep, enemy, contact);
    hero.set_vy(keep.game.actions().down("jump") ? -5 : -3.2);
  } else if (contact.met("body")) {
    hurt_hero(keep, side_of(hero, enemy));
  }
}

}  // namespace

void set_up_enemies(Keep& keep) {
  for (const char* tag : {"slime", "bat"}) {
    keep.game.on_contact(
        "hero", tag, [&keep](Sprite hero, Sprite enemy, const Contact& contact) { meet(keep, hero, enemy, contact); });
    keep.game.on_clip_end(tag, [](Sprite enemy, std::string_view) { enemy.remove(); });
  }
}

Sprite spawn_enemy(Keep& keep, const graze::MapObject& object) {
  const bool flies = object.type == "bat";
  const Sprite enemy = *keep.game.spawn({.image = flies ? keep.art.bat : keep.art.slime,
                                         .clip = flies ? "fly" : "walk",
                                         .x = object.x,
                                         .y = flies ? object.y - 6 : object.y,
                                         .scale_x = -1,
                                         .origin_x = 0.5,
                                         .origin_y = flies ? 0.5 : 1,
                                         .z = 2,
                                         .tag = object.type,
                                         .shape = Shape::frame_boxes(),
                                         .collides_with = only_hero()});
  enemy.set_data("home x", object.x);
  enemy.set_data("range", number_of(object, "range"));
  if (flies) enemy.tween({.y = object.y + 6, .steps = 40, .ease = graze::Ease::in_out, .yoyo = true, .loop = true});
  return enemy;
}

void step_enemies(Keep& keep) {
  for (const Sprite slime : keep.game.sprites("slime")) patrol(keep, slime, keep.rules.slime_speed);
  for (const Sprite bat : keep.game.sprites("bat")) patrol(keep, bat, keep.rules.bat_speed);
}

}  // namespace dragon_keep
