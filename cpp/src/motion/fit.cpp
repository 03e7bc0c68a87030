#include "motion/fit.h"

#include "motion/body.h"
#include "motion/body_hull.h"
#include "sprites/pose.h"

namespace graze::core {

Start start_of(const SpriteStore& sprites, const Travels& travels, const SpriteRecord& body, const Body& state) {
  const Vec2 local = state.tweened && state.tweened_to == position_of(body) ? state.tweened_from : position_of(body);
  const Vec2 left_at = body.parent == no_slot ? local : travels.start_of(sprites[body.parent]).apply(local);
  if (state.fit && state.fit->left_at == left_at) return {*state.fit, local};
  const Vec2 position = parent_transform(sprites, body).apply(local);
  return {{position, hull_of(sprites, body), position}, local, true};
}

Fit fit_of(const SpriteStore& sprites, const SpriteRecord& sprite) {
  const Vec2 position = world_transform(sprites, sprite).offset;
  const Fit* known = sprite.body && sprite.body->fit ? &*sprite.body->fit : nullptr;
  return known != nullptr && known->left_at == position ? *known : Fit{position, hull_of(sprites, sprite), position};
}

void forget_fits(const SpriteStore& sprites, const SpriteRecord& sprite) {
  if (sprite.body) {
    sprite.body->fit.reset();
    sprite.body->tweened = sprite.body->crushed = false;
    sprite.body->pressed = {};
  }
  for (Slot child = sprite.first_child; child != no_slot; child = sprites[child].next_sibling) {
    forget_fits(sprites, sprites[child]);
  }
}

void note_tweened(SpriteRecord& body, Vec2 from) {
  Body& state = *body.body;
  if (!state.tweened || state.tweened_to != from) state.tweened_from = from;
  state.tweened = true;
  state.tweened_to = position_of(body);
}

void shift_sprite(const SpriteStore& sprites, SpriteRecord& sprite, Vec2 amount) {
  if (sprite.response == Response::cross) return set_position(sprite, position_of(sprite) + amount);
  Fit fit = fit_of(sprites, sprite);
  set_position(sprite, position_of(sprite) + amount);
  fit.left_at = world_transform(sprites, sprite).offset;
  sprite.body->fit = fit;
}

}  // namespace graze::core
