// The third phase of a step: movers and velocities, against solids.
#pragma once

#include <graze/error.h>

#include <span>
#include <vector>

#include "contacts/queries.h"
#include "motion/group.h"
#include "motion/mover.h"
#include "motion/paced.h"
#include "motion/tile_queries.h"

namespace graze::core {

/// Working memory, kept from step to step. Nothing in it decides the future.
struct MotionCache {
  explicit MotionCache(const MotionParts& parts)
      : travels(parts),
        solid_index(parts, travels),
        group(&context),
        context{parts, travels, solid_index, group},
        tile_queries(parts.tiles) {}

  /// Forgets the sprites that it points at.
  void reset() {
    solids.clear();
    bodies.clear();
    group.clear();
  }

  // This step's, in the order of slots. A body is a sprite whose response is not `cross`.
  std::vector<SpriteRecord*> solids;
  std::vector<SpriteRecord*> bodies;
  // The bodies that are in the group, and the rest.
  std::vector<SpriteRecord*> members;
  std::vector<SpriteRecord*> others;
  /// The solids near a sprite that a question is asked about.
  std::vector<SpriteRecord*> asked;
  Travels travels;
  SolidIndex solid_index;
  Group group;
  MoveContext context;
  TileQueries tile_queries;
  Paced paced;
};

/// Moves every sprite at its own pace, without note_moved().
Status move_sprites(MotionCache& cache, const Input& input, const SpriteParts& sprites);
/// The last part of move_sprites(). Past its limit of work it fails, and the bodies that are left stay where they are.
Status move_bodies(MotionCache& cache, Pass pass);

// Callbacks that run after the motion can move solids too, or shift bodies.
void mark_solids(MotionCache& cache);
[[nodiscard]] bool any_moved_since_mark(const MotionCache& cache);
/// Has bodies give way to those moves, without note_moved().
Status give_way_late(MotionCache& cache, const SpriteParts& sprites);

// Questions about the world as it is now. A sprite that crosses solids is taken as one that slides.
Result<bool> is_blocked(MotionCache& cache, QueryIndex& index, const SpriteParts& sprites, SpriteRecord& sprite,
                        Vec2 way);
/// As the last step left it or, for a body that has yet to move, whether it has been put on the ground.
bool is_grounded(MotionCache& cache, QueryIndex& index, const SpriteParts& sprites, SpriteRecord& sprite);

}  // namespace graze::core
