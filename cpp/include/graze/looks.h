// Particles, lights and other things that a sprite can be given to be seen with.
#pragma once

#include <graze/drawing.h>

#include <optional>

namespace graze {

struct BurstOptions {
  double x = 0;
  double y = 0;
  int count = 16;
  /// Without one, the particles are squares. A sheet's frames play once over a particle's life.
  Image image{};
  Color color{};
  /// The side of a square.
  double size = 2;
  /// The most that a particle starts with.
  double speed = 2;
  double angle = 0;
  double spread = 360;
  double gravity = 0;
  /// In steps: the longest that a particle lives.
  int life = 30;
  Blend blend = Blend::normal;
  double z = 0;
  // What a particle has turned to by the end of its life. An image is scaled as a square would be.
  std::optional<Color> end_color{};
  std::optional<double> end_size{};
};

struct Emitter {
  /// Particles a step. It may be a fraction.
  double rate = 1;
  /// Their `x`, `y`, `z` and `angle` count from the sprite's, and `count` is not used.
  BurstOptions particles{};
};

/// It shows where Game::ambient() is darker than white.
struct Light {
  /// In the world's pixels, whatever the sprite's scale.
  double radius = 64;
  /// Its alpha is its strength.
  Color color{};
  /// Whether solid tiles, and sprites that cast shadows, stop it.
  bool shadows = false;
  /// From 0 to 1: the part of its radius, and of a cone's width, over which it fades.
  double softness = 0.75;
  /// The middle of a cone, from the sprite's own angle.
  double angle = 0;
  /// The width of a cone, in degrees.
  double spread = 360;
  // From the sprite's origin.
  double x = 0;
  double y = 0;
};

/// Draws a frame at another size, with its corners as they are and the rest stretched.
struct NineSlice {
  int width = 0;
  int height = 0;
  // The widths of the borders. Each is a third of the frame unless given.
  std::optional<int> left{};
  std::optional<int> top{};
  std::optional<int> right{};
  std::optional<int> bottom{};
};

/// Fills a rectangle with copies of a frame.
struct Repeat {
  int width = 0;
  int height = 0;
  // How far the copies are scrolled. Only the picture moves.
  double x = 0;
  double y = 0;
};

}  // namespace graze
