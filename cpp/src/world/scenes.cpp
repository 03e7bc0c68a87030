#include "world/scenes.h"

#include "sprites/state_archive.h"
#include "world/contact_events.h"
#include "world/sprites.h"

namespace graze::core {
namespace {

constexpr int max_scenes_in_a_row = 16;

Name find_scene(World& world, std::string_view scene) {
  const Name name = world.names.find(scene).value_or(any_name);
  Name found = no_name;
  world.listeners.each(Occasion::enter, name, any_name, [&](const Listener& listener) {
    found = listener.first;
    return false;
  });
  return found;
}

void empty_world(World& world) {
  State& state = world.state;
  // The contacts have been ended, so every slot is free at once.
  for (const Slot slot : state.contacts.departed) state.sprites.vacate(slot);
  state.contacts = {};
  world.contact_cache.begin_round();
  for (Slot slot = 0; slot < state.sprites.size(); ++slot) {
    if (state.sprites[slot].alive()) remove_sprite(world, state.sprites[slot]);
  }
  state.levels.clear();
  state.timers.clear();
  state.tweens.clear();
  world.timer_index.reset();
  world.tween_cache.by_slot.reset();
  world.tile_cache.reset();
  state.emissions.clear();
  world.emissions_by_slot.reset();
  state.buttons = {};
  state.bursts.clear();
  state.drag = {};
  state.tempo = {};
  reset_cameras(world);
}

}  // namespace

Status check_new_scene(World& world, std::string_view scene) {
  if (scene.empty() || scene == "*") return fail(ErrorCode::invalid_argument, {"a scene needs a name"});
  if (find_scene(world, scene) == no_name) return {};
  return fail(ErrorCode::invalid_argument, {"the scene \"", scene, "\" exists already"});
}

Status go_to_scene(World& world, std::string_view scene, const GoOptions& options) {
  const Name name = find_scene(world, scene);
  if (name == no_name) return fail(ErrorCode::unknown_name, {"unknown scene \"", scene, "\""});
  GRAZE_TRY(check_integer("fade", options.fade, 0, max_fade_steps));
  GRAZE_TRY(within("go", begin_edit(world)));
  Fade& fade = world.state.fade;
  if (options.fade > 0) {
    const auto steps = static_cast<std::uint32_t>(options.fade);
    // It goes on from however dark it is, so asking on every step of a contact does no harm.
    fade = {name, fade.covered * steps / std::max(fade.steps, 1U), steps, options.color};
    world.next_scene = no_name;
    return {};
  }
  fade.scene = no_name;
  world.next_scene = name;
  if (world.busy) return {};
  world.busy = true;
  enter_next_scene(world);
  world.busy = false;
  return world.unhandled.take();
}

void advance_fade(World& world) {
  Fade& fade = world.state.fade;
  if (fade.scene == no_name) {
    if (fade.covered <= 1) fade = {};
    if (fade.covered > 0) --fade.covered;
    return;
  }
  fade.covered = std::min(fade.covered + 1, fade.steps);
  if (fade.covered == fade.steps) world.next_scene = std::exchange(fade.scene, no_name);
}

void archive(StateArchive& archive, Fade& fade) {
  archive.name(fade.scene);
  archive.fields(fade.covered, fade.steps, fade.color);
  archive.require(fade.covered <= fade.steps && fade.steps <= max_fade_steps, "the fade");
}

void enter_next_scene(World& world) {
  // An error later in the step does not undo a go() that had succeeded.
  Status earlier = world.unhandled.take();
  for (int entered = 0; world.next_scene != no_name; ++entered) {
    const Name scene = std::exchange(world.next_scene, no_name);
    if (entered == max_scenes_in_a_row) {
      world.unhandled.report(fail(ErrorCode::limit, {"scenes keep entering one another: ", world.names.text(scene)}));
    }
    if (world.unhandled.any()) break;
    end_all_contacts(world);
    // Those callbacks can neither stop the change of scene nor choose another.
    world.next_scene = world.state.fade.scene = no_name;
    if (Status failed = world.unhandled.take(); earlier.ok()) earlier = std::move(failed);
    empty_world(world);
    world.state.scene = scene;
    world.entering = true;
    notify(world, Occasion::enter, scene);
    world.entering = false;
    world.state.sprites.each([](SpriteRecord& sprite) { settle(sprite); });
  }
  if (earlier.ok()) return;
  world.unhandled.take();
  world.unhandled.report(std::move(earlier));
}

}  // namespace graze::core
