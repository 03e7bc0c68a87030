// What the pen has drawn in this frame. It is kept until the frame's list is built, to take its place among sprites.
#pragma once

#include "render/stage.h"

namespace graze::core::render {

inline constexpr std::size_t max_marks = 250000;
inline constexpr std::size_t max_pen_texts = 10000;

struct Mark {
  /// One of the functions below. A game links only those that it uses.
  void (*draw)(Stage& stage, const Mark& mark, const Transform& place) = nullptr;
  Vec2 at;
  /// A rectangle's size, a circle's radius twice over, or the way to a line's end.
  Vec2 extent;
  PenStyle style;
  const Frame* frame = nullptr;
  const Text* text = nullptr;
};

// `place` starts from the mark's `at`.
void draw_rect_mark(Stage& stage, const Mark& mark, const Transform& place);
void draw_circle_mark(Stage& stage, const Mark& mark, const Transform& place);
void draw_line_mark(Stage& stage, const Mark& mark, const Transform& place);
void draw_text_mark(Stage& stage, const Mark& mark, const Transform& place);
void draw_image_mark(Stage& stage, const Mark& mark, const Transform& place);

}  // namespace graze::core::render
