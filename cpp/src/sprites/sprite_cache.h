// What follows from the sprites, and is kept up to date as they change.
#pragma once

#include <memory>
#include <vector>

#include "base/names.h"
#include "sprites/library.h"
#include "sprites/slot_set.h"
#include "sprites/tag_index.h"

namespace graze::core {

struct ClipEnding {
  SpriteLink sprite;
  const Clip* clip = nullptr;
};

/// Nothing in it decides the future.
struct SpriteCache {
  /// For a store whose records have all been replaced.
  void reset() {
    knows_moved = false;
    any_shapes = any_playing = true;
    any_own_time = any_y_sorted = any_focusable = false;
    ++order_revision;
    tags.reset();
    awake.clear();
    unplaced.clear();
  }

  /// Call it before a sprite is changed in any way that a step must take notice of.
  void wake(Slot slot) {
    awake.add(slot);
    unplaced.add(slot);
  }

  /// Call it for each sprite after a reset(), and for one that has been given one of these properties.
  void note_uses(const SpriteRecord& sprite);

  /// The rest are `indexed`, and a step would leave them just as they are.
  SlotSet awake;
  /// Those whose shapes the contacts may have otherwise than they are now.
  SlotSet unplaced;
  /// Whether the numbers of groups have changed their meanings since the shapes were placed.
  bool has_new_groups = false;

  /// Whether `moved` lists every sprite that has changed its pose or shape since it was marked as `indexed`.
  bool knows_moved = false;
  std::vector<Slot> moved;
  /// Changes when a sprite is spawned or removed, or its z changes.
  std::uint32_t order_revision = 0;
  // False only if no sprite has a shape, or plays a clip, which saves a pass over them all.
  bool any_shapes = false;
  bool any_playing = false;
  // The same, for a time scale or `pausable`, for `y_sort`, and for `focusable`.
  bool any_own_time = false;
  bool any_y_sorted = false;
  bool any_focusable = false;
  /// Geometries that sprites have let go of while `placed`. They last until the shapes are placed again.
  std::vector<GeometryRef> retired;
  std::vector<ClipEnding> endings;
  TagIndex tags;
  /// The last one made, so that rewinding to before the first carve does not cost a new copy each time.
  std::shared_ptr<TerrainCanvas> spare_canvas;
};

/// A designer's, in place of a frame's boxes if `image` is a sheet's name; else, of those given to sprites with the
/// tag.
struct BoxesOverride {
  Name image = no_name;
  std::uint32_t frame = 0;
  Name tag = no_name;
  GeometryRef geometry;
};

/// The game's time.
struct Tempo {
  double scale = 1;
  bool paused = false;
  /// The steps that the scale has held it back by, in this scene.
  double lost = 0;

  /// Of the step under way, as its step callbacks left it. Not saved.
  double pace = 1;
  bool is_held = false;

  void latch() {
    is_held = paused;
    pace = paused ? 0 : scale;
  }
};

/// What a change to a sprite's pose or shape reaches.
struct SpriteParts {
  SpriteStore& store;
  SpriteCache& cache;
  Library& library;
  const Names& names;
  const std::vector<BoxesOverride>& tuned_boxes;
  const Tempo& tempo;
};

/// Call it when a sprite's pose or shape changes outside the step's own phases.
void note_moved(const SpriteParts& sprites, SpriteRecord& sprite);
void note_spawned(const SpriteParts& sprites, const SpriteRecord& sprite);
/// Begins a step: every sprite has come from where it is, and those that will stay there fall asleep.
void settle_all(const SpriteParts& sprites);

}  // namespace graze::core
