// A world, and short ways to put floors, bodies, masks and tiles in it.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "world/sprites.h"

namespace graze::testing {

using core::SpriteRecord;
using Texels = std::function<bool(int x, int y)>;

class Stage {
 public:
  SpriteRecord& sprite(double x = 0, double y = 0, const Shape& shape = {});
  SpriteRecord& block(const Rect& rect, Solid solid = Solid::yes);
  SpriteRecord& polygon(std::vector<Vec2> points, Solid solid = Solid::yes);
  /// 10 by 20, placed by the middle of its feet.
  SpriteRecord& body(double x, double y, Response response = Response::slide, double gravity = 0);
  SpriteRecord& ball(double x, double y, double radius, Response response = Response::bounce);
  SpriteRecord& hero(double x, double y, const Platformer& mover = {});
  core::ImageRecord* image(int width, int height, const Texels& opaque);
  /// Solid, with its top left at (0, 0).
  SpriteRecord& ground(int width, int height, const Texels& opaque);

  /// Tiles of 16 pixels. `#` is solid, `-` one-way, `.` decoration, `/` and `\` slopes, and `?` is `custom`.
  core::LevelState& tiles(const std::vector<std::string>& rows, core::Tile custom = {}, Properties layer = {});

  void hold(const char* code, bool down = true);
  void step(int count = 1);
  /// Runs at the start of every step, as a game's callback does.
  void on_step(const std::function<void()>& callback);
  /// Runs in every step as a contact callback, of two sprites that it puts far away.
  void on_contact(const std::function<void()>& callback);

  core::World world{{320, 180}, 1};
};

/// That many, or as many as the variable GRAZE_SEEDS says.
std::vector<std::uint64_t> seeds(std::size_t count);
Property flag(const char* name, bool value = true);
MapObject outline(std::vector<Vec2> points);
Vec2 position(const SpriteRecord& sprite);
bool touched(const SpriteRecord& sprite, Vec2 normal);
bool near(double a, double b, double tolerance = 1e-5);

}  // namespace graze::testing
