// Turns frames and shapes into quads, leaves out those that cannot be seen, and hands the rest over in batches. Its
// memory does not grow with the number of quads. Transforms lead to the viewport's pixels.
#pragma once

#include <array>

#include "assets/sheet.h"
#include "math/polygon.h"
#include "render/textures.h"

namespace graze::core::render {

struct Paint {
  Color color;
  Blend blend = Blend::normal;
  Manner manner = Manner::plain;
};

/// What is drawn on: an area of a surface or, without one, of the viewport.
struct Target {
  Texture surface = 0;
  Region area;
};

/// How a light fades, in the target's pixels.
struct Glow {
  Vec2 center;
  double radius = 0;
  double softness = 0;
  // In degrees.
  double angle = 0;
  double spread = 360;
  Color color;
};

/// The start of a Quad.
struct Axes {
  float x;
  float y;
  float across_x;
  float across_y;
  float down_x;
  float down_y;
};

/// The product of two colours, with its alpha scaled by a number from 0 to 1.
Color shade(Color color, Color tint, double alpha);

class DrawList {
 public:
  static constexpr std::size_t batch_size = 4096;

  explicit DrawList(Device& device) : device_(device), textures_(device) {}

  void begin(const Viewport& viewport, Color background);
  /// `is_opaque` tells what is there already.
  void aim(const Target& target, bool is_opaque);
  void clear(Color color);
  /// For what is drawn until the next call. Null for no shader.
  void shade_with(const Shading* shading);
  void flush();

  /// The transform starts from the frame's own space.
  void frame(const Frame& frame, const Transform& place, Paint paint);
  /// The same, from the first of its kept texels, without asking whether they can be seen.
  void kept_texels(const Frame& frame, const Axes& axes, Paint paint);
  void rectangle(const Bounds& bounds, const Transform& place, Paint paint);
  /// About (0, 0), with a hole unless `inner_radius` is 0 or less.
  void disc(double radius, double inner_radius, const Transform& place, Paint paint);
  /// Convex.
  void polygon(std::span<const Vec2> points, const Transform& place, Paint paint);
  /// Convex pieces that make one shape, so that no back end shows a seam between them.
  void pieces(std::span<const Outline> outlines, const Transform& place, Paint paint);
  /// Adds a light within the triangles from its centre to each two corners in turn, which count from that centre.
  void light(const Glow& glow, std::span<const Vec2> corners);
  /// All of one that the renderer keeps for itself, stretched over the target.
  void cover_with(Texture surface, const Region& whole, Paint paint);
  void label(Texture texture, const Region& region, const Transform& place, Paint paint);

  /// Whether a rectangle from (0, 0) to `size` may cover any pixel.
  [[nodiscard]] bool shows(Vec2 size, const Transform& place) const;
  [[nodiscard]] bool is_aimed_at(Texture surface) const { return surface_ == surface; }
  [[nodiscard]] Vec2 size() const { return size_; }
  Textures& textures() { return textures_; }

 private:
  /// A picture that is in one texture, as found earlier in this frame.
  struct Recent {
    const Picture* picture = nullptr;
    Texture texture = 0;
    std::int32_t shift_x = 0;
    std::int32_t shift_y = 0;
  };

  void add(Fill fill, Texture texture, const Region& source, const Transform& place, Paint paint);
  void add_quad(Fill fill, Texture texture, const Region& source, const Axes& axes, Paint paint);
  void look_up_frame(const Frame& frame, const Transform& kept, Paint paint, Recent& recent);
  void shaded_frame(const Frame& frame, const Transform& place, Paint paint);
  void fan(std::span<const Vec2> points, const Transform& place, Paint paint, bool is_last);
  void start_batch(Blend blend);
  void set_shading(const Shading& shading);
  std::uint8_t unit_of(Texture texture);

  Device& device_;
  Textures textures_;
  Vec2 size_;
  bool opaque_ = false;
  Texture surface_ = 0;
  Blend batch_blend_ = Blend::normal;
  Manner batch_manners_ = Manner::plain;
  Shading shading_;
  std::size_t quad_count_ = 0;
  std::size_t unit_count_ = 0;
  std::array<Texture, texture_units> units_{};
  std::array<Recent, 1021> recent_{};
  std::array<Quad, batch_size> quads_;
};

}  // namespace graze::core::render
