// A sprite, as the world keeps it. What few sprites have is kept apart, behind a pointer.
#pragma once

#include <graze/drawing.h>
#include <graze/shape.h>

#include <cstdint>
#include <memory>
#include <vector>

#include <optional>
#include "base/names.h"
#include "sprites/body.h"
#include "sprites/extras.h"
#include "sprites/library.h"
#include "sprites/mover_state.h"
#include "sprites/property_table.h"
#include "sprites/slot.h"
#include "sprites/terrain.h"
#include "sprites/text.h"

namespace graze::core {

inline constexpr std::uint32_t max_clip_position = 0xfffffffU;

struct Playback {
  static constexpr std::uint32_t no_clip = 0xffffffffU;

  /// Spent in the present frame, in sixtieths of a millisecond: a step is a whole 1,000 of them, so nothing drifts.
  /// It is up to a step below 0 for a clip that has just been started.
  double elapsed = 0;
  double speed = 1;
  std::uint32_t clip = no_clip;
  /// In the clip's list of frames.
  std::uint32_t position : 28 = 0;
  /// Above 0 while play() is called on every step, for a clip that plays once. Each step counts it down.
  std::uint32_t held : 2 = 0;
  std::uint32_t playing : 1 = 0;
  std::uint32_t loops : 1 = 0;
};

struct Datum {
  Name name = no_name;
  double value = 0;
};

struct SpriteRecord {
  /// Above 0 while it lives: a handle is good if it holds the same ticket. Below 0 from its removal until its
  /// contacts have ended, and 0 in a vacant slot.
  double ticket = 0;

#define GRAZE_FIELD_shared(Type, member, initial) Type member = initial;
#define GRAZE_FIELD_record(Type, member, initial) Type member = initial;
#define GRAZE_FIELD_extra(Type, member, initial)
#define GRAZE_FIELD_apart(Type, member, initial)
#define GRAZE_ROW(member, name, Type, initial, range, kept, bit, drag) GRAZE_FIELD_##kept(Type, member, initial)
  GRAZE_SPRITE_PROPERTIES(GRAZE_ROW)
#undef GRAZE_ROW

  /// False from a note_moved() until the pose is next taken in. Whoever changes one between steps calls that.
  bool indexed = false;
  /// Whether the last step's contacts point at its present geometry.
  bool placed = false;
  /// Whether Travels has its pose from after this step's motion.
  bool marked = false;
  /// Otherwise the origin follows the frame's pivot.
  bool own_origin_x = false;
  bool own_origin_y = false;
  ShapeKind shape = ShapeKind::none;
  /// From its tag and filter: see Filters.
  std::uint16_t group = 0;

  /// Its pose at the start of the step, for sweeps and for drawing between steps. Not saved.
  Vec2 previous;
  double previous_angle = 0;
  Vec2 previous_scale{1, 1};

  Slot parent = no_slot;
  std::unique_ptr<Extras> extras;

  /// What it shows now: a frame of its image or of its terrain, or null.
  const Frame* frame = nullptr;
  /// What it collides with now, or null. refresh_shape() keeps this and `frame` up to date.
  GeometryRef geometry;
  std::unique_ptr<MoverState> mover;
  std::unique_ptr<Body> body;
  Playback playback;
  /// Counts up from 1 in the order of spawning. It decides every order that a slot does not.
  std::uint64_t id = 0;

  Slot slot = no_slot;
  /// In no particular order.
  Slot first_child = no_slot;
  Slot next_sibling = no_slot;
  Slot previous_sibling = no_slot;
  ImageRef image;
  std::uint32_t frame_index = 0;

  Name tag = no_name;
  /// Its collides_with: see Filters.
  std::uint16_t filter = 0;
  /// The boxes, circle or polygon that the game gave it.
  GeometryRef own_geometry;
  /// While the game has given it another shape than its first boxes, which are the ones that a tuning stands in for.
  struct DisplacedBoxes {
    GeometryRef first;
    /// What was in effect: those, or tuned ones.
    GeometryRef last_read;
  };
  std::unique_ptr<DisplacedBoxes> displaced_boxes;
  std::unique_ptr<Text> text;
  std::unique_ptr<Terrain> terrain;
  /// With parallax, it is drawn moved by (1 - factor) * (camera - origin).
  struct Parallax {
    Vec2 factor;
    Vec2 origin;
  };
  std::unique_ptr<Parallax> parallax;
  /// A C++ game's Sprite::data(), in the order that it was first set.
  std::unique_ptr<std::vector<Datum>> data;

  /// To that of a vacant slot.
  void reset();
  [[nodiscard]] bool alive() const { return ticket > 0; }
};

/// Made when first asked for.
inline Body& body_of(SpriteRecord& sprite) {
  if (!sprite.body) sprite.body = std::make_unique<Body>();
  return *sprite.body;
}

/// Made when first asked for.
inline Extras& extras_of(SpriteRecord& sprite) {
  if (!sprite.extras) sprite.extras = std::make_unique<Extras>();
  return *sprite.extras;
}

/// Null unless it is nine-sliced or repeats.
inline Stretch* stretch_of(const SpriteRecord& sprite) {
  return sprite.extras ? sprite.extras->stretch.get() : nullptr;
}

}  // namespace graze::core
