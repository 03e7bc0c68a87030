// What a sprite collides with. Every shape follows the sprite's position, scale, angle and parents.
#pragma once

#include <graze/geometry.h>

#include <cstdint>
#include <utility>
#include <vector>

namespace graze {

enum class ShapeKind : std::uint8_t { none, pixels, frame_boxes, boxes, circle, polygon };

/// Points are in the image's pixels from its top left or, without an image, offsets from the sprite's position.
struct Shape {
  ShapeKind kind = ShapeKind::none;
  std::vector<Box> box_list{};
  double radius = 0;
  std::vector<Vec2> points{};

  static Shape none() { return {}; }
  /// The current frame's opaque pixels.
  static Shape pixels() { return {.kind = ShapeKind::pixels}; }
  /// The current frame's own boxes, such as Aseprite's slices.
  static Shape frame_boxes() { return {.kind = ShapeKind::frame_boxes}; }
  static Shape boxes(std::vector<Box> boxes) { return {.kind = ShapeKind::boxes, .box_list = std::move(boxes)}; }
  /// About the middle of the image or, without one, the sprite's position.
  static Shape circle(double radius) { return {.kind = ShapeKind::circle, .radius = radius}; }
  /// Convex, in either winding.
  static Shape polygon(std::vector<Vec2> points) { return {.kind = ShapeKind::polygon, .points = std::move(points)}; }
};

/// Whether a sprite stops others. A one-way sprite stops only what comes down on it.
enum class Solid : std::uint8_t { no, yes, one_way };

/// What a sprite does when it moves into something solid.
enum class Response : std::uint8_t { cross, slide, bounce, stop };

}  // namespace graze
