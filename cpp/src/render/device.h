// What the renderer needs from a back end, and from whatever knows the visitor's fonts.
#pragma once

#include <span>
#include <string_view>

#include "render/quad.h"
#include "render/view.h"
#include "sprites/text.h"

namespace graze::core::render {

/// 0 is none.
using Texture = std::uint32_t;

inline constexpr std::size_t texture_units = 8;

struct Region {
  std::int32_t x = 0;
  std::int32_t y = 0;
  std::int32_t width = 0;
  std::int32_t height = 0;
};

struct Batch {
  std::span<const Quad> quads;
  std::span<const Texture> textures;
  /// Set if all of the quads add, alpha included. Otherwise those that add lie over an opaque background.
  bool adds = false;
};

class Device {
 public:
  virtual ~Device() = default;

  /// Clears the canvas, and fills the viewport.
  virtual void begin(const Viewport& viewport, Color background) = 0;
  virtual void draw(const Batch& batch) = 0;
  virtual Texture create(std::int32_t width, std::int32_t height, bool for_label) = 0;
  /// `rgba` is the region's first pixel, in a picture `stride` pixels wide that lasts for as long as it is drawn.
  virtual void write(Texture texture, const Region& region, const std::uint8_t* rgba, std::int32_t stride) = 0;
  virtual void destroy(Texture texture) = 0;

  /// Larger pictures are split.
  std::int32_t max_texture_side = 2048;
  /// Whether small pictures should share textures.
  bool wants_atlas = false;
};

class Typesetter {
 public:
  virtual ~Typesetter() = default;

  /// Breaks text into lines, and returns the size of their box.
  virtual Vec2 lay_out(std::string_view content, const Lettering& lettering) = 0;
  /// Paints the last layout, enlarged, into the texture just made. `box` is where it starts, and the texture's size.
  virtual void paint(Texture texture, const Region& box, double scale, Color color) = 0;
};

}  // namespace graze::core::render
