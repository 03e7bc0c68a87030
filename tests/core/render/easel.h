// A game with a renderer whose device draws into memory, slowly and plainly.
#pragma once

#include <graze/game.h>

#include <map>
#include <vector>

#include "render/renderer.h"

namespace graze::testing {

class MemoryDevice final : public core::render::Device, public core::render::Typesetter {
 public:
  struct Texels {
    int width = 0;
    std::vector<Color> colors;
  };

  void begin(const core::render::Viewport& viewport, Color background) override;
  /// Only the canvas keeps what is drawn.
  void aim(core::render::Texture surface, const core::render::Region& area) override;
  void clear(Color color) override;
  void draw(const core::render::Batch& batch) override;
  core::render::Texture create_surface(std::int32_t texture_width, std::int32_t texture_height) override {
    return create(texture_width, texture_height, false);
  }
  core::render::Texture create(std::int32_t texture_width, std::int32_t texture_height, bool for_label) override;
  void write(core::render::Texture texture, const core::render::Region& region, const std::uint8_t* rgba,
             std::int32_t stride) override;
  void destroy(core::render::Texture texture) override { textures.erase(texture); }
  /// Every byte is half as wide as the font's size, on one line.
  Vec2 lay_out(std::string_view content, const core::Lettering& lettering) override;
  /// A solid block for each run.
  void paint(core::render::Texture texture, const core::render::Region& box, double scale, std::string_view content,
             std::span<const core::ColorRun> runs) override;

  int width = 0;
  int height = 0;
  /// Nothing is blended: a pixel has the last colour drawn on it that was not wholly transparent.
  std::vector<Color> pixels;
  /// How many times each was drawn on.
  std::vector<int> coats;
  std::map<core::render::Texture, Texels> textures;
  // Of the last frame.
  std::vector<core::render::Quad> quads;
  int batches = 0;
  int texels_written = 0;
  int labels_painted = 0;

 private:
  void rasterise(const core::render::Quad& quad, const core::render::Batch& batch);

  core::render::Texture last_texture_ = 0;
  core::render::Region area_;
  Vec2 last_layout_;
};

inline constexpr Color clear{0, 0};

struct Easel {
  explicit Easel(int width = 64, int height = 48, std::string assets = {});

  /// Returns whether all text was sharp.
  bool draw(double blend = 1, double scale = 1);
  [[nodiscard]] Color at(int x, int y) const { return device.pixels.at((y * device.width) + x); }
  /// Of the pixels that were drawn on, or of those with one colour.
  [[nodiscard]] Rect covered(std::optional<Color> color = {}) const;
  [[nodiscard]] core::World& world() const;

  Image plain(int width, int height, Color color = {});
  /// Opaque, with red x and green y.
  Image coordinates(int width, int height);
  /// A square without an image, from its top left.
  Sprite square(double x, double y, double side, Color color, double z = 0);

  Game game;
  MemoryDevice device;
  std::unique_ptr<core::render::Renderer> renderer;
  bool shakes = true;
};

}  // namespace graze::testing
