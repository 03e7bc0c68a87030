// A sprite, as the world keeps it. What few sprites have is kept apart, behind a pointer.
#pragma once

#include <graze/drawing.h>
#include <graze/shape.h>

#include <cstdint>
#include <memory>
#include <vector>

#include "world/animation.h"
#include "world/body.h"
#include "world/library.h"
#include "world/mover.h"
#include "world/names.h"
#include "world/slot.h"
#include "world/terrain.h"
#include "world/text.h"

namespace graze::core {

struct Datum {
  Name name = no_name;
  double value = 0;
};

struct SpriteRecord {
  // JavaScript reads and writes the fields down to `indexed` in place: web/src/api/layout.ts must match.

  /// Above 0 while it lives: a handle is good if it holds the same ticket. Below 0 from its removal until its
  /// contacts have ended, and 0 in a vacant slot.
  double ticket = 0;
  double x = 0;
  double y = 0;
  double angle = 0;
  double vx = 0;
  double vy = 0;
  double spin = 0;
  double scale_x = 1;
  double scale_y = 1;
  double origin_x = 0.5;
  double origin_y = 0.5;
  double alpha = 1;
  double z = 0;
  /// Whether the query index has its present pose. Whoever changes a pose between steps calls note_moved().
  bool indexed = false;

  bool visible = true;
  bool fixed = false;
  bool swept = false;
  bool draggable = false;
  /// Otherwise the origin follows the frame's pivot.
  bool own_origin_x = false;
  bool own_origin_y = false;
  bool has_color = false;
  ShapeKind shape = ShapeKind::none;
  std::uint8_t alpha_threshold = 128;
  Solid solid = Solid::no;
  Response response = Response::cross;
  Blend blend = Blend::normal;
  /// From its tag and filter: see Filters.
  std::uint16_t group = 0;

  /// Its pose at the start of the step, for sweeps and for drawing between steps. Not saved.
  Vec2 previous;
  double previous_angle = 0;

  Slot parent = no_slot;
  Color tint;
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
  ImageRecord* image = nullptr;
  std::uint32_t frame_index = 0;
  Color color;
  Name tag = no_name;
  /// Its collides_with: see Filters.
  std::uint16_t filter = 0;
  /// The boxes, circle or polygon that the game gave it.
  GeometryRef own_geometry;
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

  // Out of line, so that their code is in the download once.
  SpriteRecord();
  ~SpriteRecord();
  SpriteRecord(SpriteRecord&&) noexcept;
  SpriteRecord& operator=(SpriteRecord&&) noexcept;

  /// To that of a vacant slot.
  void reset();
  [[nodiscard]] bool alive() const { return ticket > 0; }
};

}  // namespace graze::core
