// Turns frames and shapes into quads, leaves out those that cannot be seen, and hands the rest over in batches. Its
// memory does not grow with the number of quads. Transforms lead to the viewport's pixels.
#pragma once

#include <array>

#include "assets/sheet.h"
#include "render/textures.h"

namespace graze::core::render {

struct Paint {
  Color color;
  Blend blend = Blend::normal;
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
  void label(Texture texture, const Region& region, const Transform& place, Paint paint);

  /// Whether a rectangle from (0, 0) to `size` may cover any pixel.
  [[nodiscard]] bool shows(Vec2 size, const Transform& place) const;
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
  std::uint8_t unit_of(Texture texture);

  Device& device_;
  Textures textures_;
  Vec2 size_;
  bool opaque_ = false;
  bool batch_adds_ = false;
  std::size_t quad_count_ = 0;
  std::size_t unit_count_ = 0;
  std::array<Texture, texture_units> units_{};
  std::array<Recent, 1021> recent_{};
  std::array<Quad, batch_size> quads_;
};

}  // namespace graze::core::render
