// What the pen has drawn in this frame. It is kept until the frame's list is built, to take its place among sprites.
#pragma once

#include "render/stage.h"

namespace graze::core::render {

inline constexpr std::size_t max_marks = 250000;
inline constexpr std::size_t max_pen_points = 1000000;
inline constexpr std::size_t max_pen_texts = 10000;

struct Mark {
  enum class Kind : std::uint8_t { rect, circle, line, polygon, text, image, clear };

  Kind kind = Kind::rect;
  Vec2 at;
  /// A rectangle's size, a circle's radius twice over, or the way to a line's end.
  Vec2 extent;
  PenStyle style;
  /// Of an image's frame, a text, or a polygon's first point; and how many points that has.
  std::uint32_t index = 0;
  std::uint32_t count = 0;
  ImageRef image{};
  /// What it is drawn into, or null for the view.
  ImageRef surface{};
};

struct Strokes {
  void clear() {
    marks.clear();
    points.clear();
    text_count = 0;
  }

  std::vector<Mark> marks;
  std::vector<Vec2> points;
  /// Used again in each frame, so that their strings are not allocated again.
  std::vector<std::unique_ptr<Text>> texts;
  std::size_t text_count = 0;
};

struct Sketch {
  InputDevice device = InputDevice::keyboard;
  Strokes on_view;
  /// These wait for the next frame, whenever they were drawn.
  Strokes on_surfaces;
};

void draw_mark(Stage& stage, const Strokes& strokes, const Mark& mark);

}  // namespace graze::core::render
