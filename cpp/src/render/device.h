// What the renderer needs from a back end, and from whatever knows the visitor's fonts.
#pragma once

#include <span>
#include <string_view>

#include "render/quad.h"
#include "render/view.h"
#include "sprites/text.h"
#include "world/shaders.h"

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

/// A game's shader, and all that it is given.
struct Shading {
  /// Null for none.
  const ShaderDefinition* shader = nullptr;
  std::uint32_t number = 0;
  /// The texels that were trimmed off the left, top, right and bottom. Then the margin, the texels to one of the
  /// game's pixels, and the time. Then the game's uniforms.
  std::array<UniformValue, 2 + max_uniforms> values{};
  friend bool operator==(const Shading&, const Shading&) = default;
};

struct Batch {
  std::span<const Quad> quads;
  std::span<const Texture> textures;
  /// Of all the quads. But over what is opaque, those that add are among the normal ones.
  Blend blend = Blend::normal;
  bool is_over_opaque = false;
  /// All that its quads have.
  Manner manners = Manner::plain;
  const Shading* shading = nullptr;
};

class Device {
 public:
  virtual ~Device() = default;

  /// Clears the canvas, and fills the viewport.
  virtual void begin(const Viewport& viewport, Color background) = 0;
  /// From now on, quads count from the top left of an area of a surface or, for 0, of the viewport, and are cut to it.
  virtual void aim(Texture surface, const Region& area) = 0;
  /// Gives all of that area the colour.
  virtual void clear(Color color) = 0;
  virtual void draw(const Batch& batch) = 0;
  /// It starts clear.
  virtual Texture create_surface(std::int32_t width, std::int32_t height) = 0;
  virtual Texture create(std::int32_t width, std::int32_t height, bool for_label) = 0;
  /// `rgba` is the region's first pixel, in a picture `stride` pixels wide that lasts for as long as it is drawn.
  virtual void write(Texture texture, const Region& region, const std::uint8_t* rgba, std::int32_t stride) = 0;
  virtual void destroy(Texture texture) = 0;

  /// The error has the line of the game's own source.
  virtual Status compile(const ShaderDefinition& /*shader*/, std::uint32_t /*number*/) { return {}; }

  bool has_shaders = false;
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
  /// The runs follow one another from its start, and what comes after them is left out.
  virtual void paint(Texture texture, const Region& box, double scale, std::string_view content,
                     std::span<const ColorRun> runs) = 0;
};

}  // namespace graze::core::render
