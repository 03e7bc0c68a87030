#include "world/world.h"

#include <bit>
#include "sprites/family.h"
#include "sprites/pose.h"
#include "sprites/shapes.h"
#include "tuning/tuning_convert.h"
#include "world/contact_events.h"
#include "world/hits.h"
#include "world/images.h"

namespace graze::core {
namespace {

/// Nothing tells when the last sprite or handle lets go of an image.
constexpr std::uint64_t sweep_interval = 64;

void begin(World& world, Phase phase) {
  world.phase = phase;
  if (world.watcher != nullptr) world.watcher->begin(phase);
}

void animate(World& world) {
  for (const ClipEnding& ending : advance_clips(world.sprite_parts)) {
    if (const SpriteRecord* sprite = world.state.sprites.find(ending.sprite)) {
      notify(world, Occasion::clip_end, sprite->tag, {.a = sprite->slot, .clip = ending.clip->name});
    }
  }
}

bool calls_back_after_motion(const Listeners& listeners) {
  using enum Occasion;
  constexpr std::array late{clip_end, touch, contact, contact_begin, contact_end, hit, crush};
  return std::ranges::any_of(late, [&](Occasion occasion) { return listeners.any(occasion); });
}

/// Solids that callbacks have moved since the motion carry and push too.
void follow_callbacks(World& world) {
  MotionCache& cache = world.motion_cache;
  if (!any_moved_since_mark(cache)) return;
  world.unhandled.report(give_way_late(cache, world.sprite_parts));
  world.sprite_cache.knows_moved = false;
  mark_solids(cache);
}

/// The part of a step that takes time. In a pause only sprites that are not pausable take any, and no contact is found.
void advance(World& world) {
  const State& state = world.state;
  const bool is_paused = state.tempo.is_held;
  run_timers(world);
  run_tweens(world);

  begin(world, Phase::motion);
  world.unhandled.report(move_sprites(world.motion_cache, state.input, world.sprite_parts));
  if (!is_paused || world.sprite_cache.any_own_time) world.sprite_cache.knows_moved = false;

  begin(world, Phase::animation);
  const bool calls_back = !is_paused && calls_back_after_motion(world.listeners);
  if (calls_back) mark_solids(world.motion_cache);
  animate(world);
  if (is_paused) return;

  begin(world, Phase::collision);
  world.unhandled.report(find_contacts(world.contact_parts, world.sprite_parts, state.next_id));

  begin(world, Phase::contact_callbacks);
  find_hits(world);
  report_touches(world);
  report_contacts(world);
  report_hits(world);
  if (calls_back) follow_callbacks(world);
  if (report_crushes(world)) follow_callbacks(world);
  update_cameras(world);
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
    refresh_shape(world.sprite_parts, sprite);
    retune_mover(state.tuning.movers, sprite);
    settle(sprite);
    world.sprite_cache.wake(sprite.slot);
    world.sprite_cache.note_uses(sprite);
  });
  for (CameraState& camera : state.cameras) settle(camera);
}

}  // namespace

std::optional<double> GameData::number(const SpriteRecord& sprite, Name name) {
  if (!sprite.data) return 0;
  const auto found = std::ranges::find(*sprite.data, name, &Datum::name);
  return found == sprite.data->end() ? 0 : found->value;
}

void GameData::set_number(SpriteRecord& sprite, Name name, double value) {
  if (!sprite.data) sprite.data = std::make_unique<std::vector<Datum>>();
  const auto known = std::ranges::find(*sprite.data, name, &Datum::name);
  (known == sprite.data->end() ? sprite.data->emplace_back() : *known) = {name, value};
}

World::World(Vec2 view_size, double random_seed, std::size_t players)
    : view(view_size), seed(random_seed), seating(players) {
  // Adding 0 makes -0 the same seed as 0.
  state.random = Random::seeded(std::bit_cast<std::uint64_t>(random_seed + 0.0));
  picture_random = Random::seeded(state.random.counter);
  reset_cameras(*this);
  seat_players(*this, players);
}

Status refuse_if_shared(const World& world, const char* what, const char* cure) {
  if (!is_shared(world)) return {};
  return fail(ErrorCode::bad_state, {"online, a step cannot use ", what, ", which is this machine's alone: ", cure});
}

Status refuse_online(const World& world, std::string_view what) {
  if (!is_online(world)) return {};
  return fail(ErrorCode::bad_state, {what, " is not possible online: leave the match first"});
}

Status require_idle(const World& world, std::string_view call) {
  if (!world.busy) return {};
  return fail(ErrorCode::bad_state, {call, "() cannot be called from inside a callback"});
}

Status refuse_in_draw(const World& world) {
  if (!world.drawing) return {};
  return fail(ErrorCode::bad_state, {"a draw callback cannot change the world: do it in a step callback"});
}

Status refuse_in_check(const World& world, const char* what, const char* reason) {
  if ((!world.checking && !is_shared(world)) || world.drawing) return {};
  return fail(ErrorCode::diverged, {"step ", world.state.step + 1, " read ", what, ", which depends on ", reason});
}

Status begin_edit(World& world) {
  if (world.drawing) return refuse_in_draw(world);
  note_edit(world);
  return {};
}

Status apply_tuning(World& world, const TuningFile& file) {
  Result<Tuning> tuning = tuning_of_file(world.tuning_parts, file);
  GRAZE_TRY(tuning.status());
  set_tuning(world.tuning_parts, world.sprite_parts, std::move(*tuning));
  ++world.tuning_loads;
  return {};
}

Status step(World& world) {
  GRAZE_TRY(require_idle(world, "step"));
  GRAZE_TRY(world.unhandled.take());
  State& state = world.state;
  if (world.names_of_set_up == 0) world.names_of_set_up = world.names.size();
  world.listeners.sweep();
  if (world.library.is_sweep_due || state.step % sweep_interval == 0) sweep_images(world);
  world.busy = true;
  // JavaScript sets this whenever it writes to a sprite in place, also from a callback.
  const bool edited = world.edited;
  world.timers_counted = false;

  begin(world, Phase::input);
  settle_all(world.sprite_parts);
  for (CameraState& camera : state.cameras) settle(camera);
  const Vec2 pointer_before = state.input.latched().pointer;
  state.input.latch();
  update_drag(world);

  begin(world, Phase::callbacks);
  update_buttons(world, state.input.latched().pointer != pointer_before);
  notify(world, Occasion::step, state.scene);
  world.timers_counted = true;
  state.tempo.latch();
  const double scale = state.tempo.scale;
  advance(world);
  run_emitters(world);
  ++state.step;
  state.tempo.lost += 1 - scale;
  expire_bursts(world);

  begin(world, Phase::done);
  advance_fade(world);
  enter_next_scene(world);
  world.busy = false;
  world.edited = edited;
  return world.unhandled.take();
}

void exchange_state(World& world, State& other) {
  State& state = world.state;
  // The world's records stay where they are, as JavaScript holds their addresses; everything else simply moves.
  state.sprites.exchange(other.sprites);
  std::swap(state.sprites, other.sprites);
  std::swap(state, other);
  state.input.player_count = other.input.player_count;
  world.next_scene = no_name;
  world.sprite_cache.reset();
  world.contact_cache.reset();
  world.motion_cache.reset();
  world.timer_index.reset();
  world.tween_cache.by_slot.reset();
  world.emissions_by_slot.reset();
  world.tile_cache.reset();
  show_repaints(other.repaints, state.repaints);
  world.highest_ticket = std::max(world.highest_ticket, static_cast<double>(state.next_id - 1) + state.ticket_offset);

  ++world.restore_revision;
  rebuild_derived(world);
  place_shapes(world.contact_cache, world.sprite_parts);
}

}  // namespace graze::core
