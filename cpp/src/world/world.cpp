#include "world/world.h"

#include <bit>

#include "world/sprites.h"

namespace graze::core {
namespace {

void begin(World& world, Phase phase) {
  world.phase = phase;
  if (world.watcher != nullptr) world.watcher->begin(phase);
}

void run(World& world, Features::Phase phase) {
  if (phase != nullptr) phase(world);
}

/// The part of a step that a pause leaves out.
void advance(World& world) {
  run(world, world.features.run_timers);
  run(world, world.features.run_tweens);

  begin(world, Phase::motion);
  world.unhandled.report(refresh_groups(world));
  world.unhandled.report(move_sprites(world));
  world.query_index.built = false;

  begin(world, Phase::animation);
  run(world, world.features.advance_clips);

  begin(world, Phase::collision);
  world.unhandled.report(find_contacts(world));

  begin(world, Phase::contact_callbacks);
  run(world, world.features.report_touches);
  report_contacts(world);
  update_camera(world);
}

void rebuild_derived(World& world) {
  State& state = world.state;
  state.contacts.departed.clear();
  for (Slot slot = 0; slot < state.sprites.size(); ++slot) {
    SpriteRecord& sprite = state.sprites[slot];
    sprite.first_child = sprite.next_sibling = sprite.previous_sibling = no_slot;
    sprite.indexed = false;
    if (sprite.ticket < 0) state.contacts.departed.push_back(slot);
  }
  state.sprites.each([&](SpriteRecord& sprite) {
    if (sprite.parent != no_slot) link_to_parent(state.sprites, sprite);
    refresh_shape(world, sprite);
    settle(sprite);
  });
  settle(state.camera);
}

}  // namespace

World::World(Vec2 view_size, double random_seed) : view(view_size), seed(random_seed) {
  // Adding 0 makes -0 the same seed as 0.
  state.random = Random::seeded(std::bit_cast<std::uint64_t>(random_seed + 0.0));
  reset_camera(*this);
}

Status require_idle(const World& world, std::string_view call) {
  if (!world.busy) return {};
  return fail(ErrorCode::bad_state, {call, "() cannot be called from inside a callback"});
}

Status step(World& world) {
  GRAZE_TRY(require_idle(world, "step"));
  GRAZE_TRY(world.unhandled.take());
  State& state = world.state;
  world.listeners.sweep();
  world.busy = true;
  // JavaScript sets this whenever it writes to a sprite in place, also from a callback.
  const bool edited = world.edited;
  world.timers_counted = false;

  begin(world, Phase::input);
  state.sprites.each([](SpriteRecord& sprite) { settle(sprite); });
  settle(state.camera);
  state.input.latch();
  if (!state.paused) run(world, world.features.update_drag);

  begin(world, Phase::callbacks);
  notify(world, Occasion::step, state.scene);
  world.timers_counted = true;
  if (!state.paused) advance(world);
  ++state.step;
  run(world, world.features.expire_bursts);

  begin(world, Phase::done);
  run(world, world.features.enter_next_scene);
  world.busy = false;
  world.edited = edited;
  return world.unhandled.take();
}

void exchange_state(World& world, State& other) {
  use_every_feature(world);
  State& state = world.state;
  // The world's records stay where they are, as JavaScript holds their addresses; everything else simply moves.
  state.sprites.exchange(other.sprites);
  std::swap(state.sprites, other.sprites);
  std::swap(state, other);

  world.query_index.built = false;
  world.next_scene = no_name;
  world.animation_cache.any_playing = true;
  world.contact_cache.any_shapes = true;
  world.contact_cache.filter_revision = ~std::size_t{0};
  world.contact_cache.space.clear();
  world.highest_ticket = std::max(world.highest_ticket, static_cast<double>(state.next_id - 1) + state.ticket_offset);
  ++world.order_revision;
  ++world.restore_revision;
  rebuild_derived(world);
  recall_contact_poses(world);
}

}  // namespace graze::core
