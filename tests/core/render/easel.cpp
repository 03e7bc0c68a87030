// Hot path: every quad is tried on every pixel near it.
#include "render/easel.h"

#include <cstdlib>

#include "api/drawing.h"

namespace graze::testing {

using namespace core::render;
using core::Bounds;
using core::Transform;

void MemoryDevice::begin(const Viewport& viewport, Color background) {
  width = viewport.width;
  height = viewport.height;
  pixels.assign(static_cast<std::size_t>(width) * height, background);
  coats.assign(pixels.size(), 0);
  quads.clear();
  area_ = {0, 0, width, height};
  batches = texels_written = labels_painted = 0;
}

void MemoryDevice::aim(Texture surface, const Region& area) { area_ = surface == 0 ? area : Region(); }

void MemoryDevice::clear(Color color) {
  for (int y = 0; y < area_.height; ++y) std::fill_n(&pixels.at(((area_.y + y) * width) + area_.x), area_.width, color);
}

void MemoryDevice::draw(const Batch& batch) {
  ++batches;
  quads.insert(quads.end(), batch.quads.begin(), batch.quads.end());
  for (const Quad& quad : batch.quads) rasterise(quad, batch);
}

void MemoryDevice::rasterise(const Quad& quad, const Batch& batch) {
  const Transform place{
      {quad.across_x, quad.across_y}, {quad.down_x, quad.down_y}, {1.0 * quad.x + area_.x, 1.0 * quad.y + area_.y}};
  const Bounds own{0, 0, 1.0 * quad.width, 1.0 * quad.height};
  const Bounds near = place.apply(own).intersection(
      {1.0 * area_.x, 1.0 * area_.y, area_.x + area_.width - 1.0, area_.y + area_.height - 1.0});
  for (auto y = static_cast<int>(near.top); y <= near.bottom; ++y) {
    for (auto x = static_cast<int>(near.left); x <= near.right; ++x) {
      const Vec2 at = place.unapply({x + 0.5, y + 0.5});
      if (!own.contains(at)) continue;
      const double radius = 2 * core::length({at.x - 0.5, at.y - 0.5});
      if (quad.fill == Fill::disc && (radius >= 1 || radius < quad.source_x / 65536.0)) continue;
      if (quad.fill >= Fill::triangle && (at.x == 0 || at.x + at.y >= 1)) continue;
      Color color = quad.color;
      if (quad.fill <= Fill::label) {
        const bool turned = quad.fill == Fill::turned_picture;
        const int column = turned ? quad.height - 1 - static_cast<int>(at.y) : static_cast<int>(at.x);
        const int row = static_cast<int>(turned ? at.x : at.y);
        const Texels& texels = textures.at(batch.textures[quad.unit]);
        color = shade(texels.colors.at(((quad.source_y + row) * texels.width) + quad.source_x + column), color, 1);
      }
      if (color.alpha == 0) continue;
      pixels[(y * width) + x] = color;
      ++coats[(y * width) + x];
    }
  }
}

Texture MemoryDevice::create(std::int32_t texture_width, std::int32_t texture_height, bool /*for_label*/) {
  if (std::max(texture_width, texture_height) > max_texture_side) std::abort();
  textures[++last_texture_] = {texture_width,
                               std::vector<Color>(std::size_t{1} * texture_width * texture_height, testing::clear)};
  return last_texture_;
}

void MemoryDevice::write(Texture texture, const Region& region, const std::uint8_t* rgba, std::int32_t stride) {
  Texels& texels = textures.at(texture);
  for (int y = 0; y < region.height; ++y) {
    for (int x = 0; x < region.width; ++x, ++texels_written) {
      const std::uint8_t* pixel = rgba + (std::ptrdiff_t{4} * ((y * stride) + x));
      texels.colors.at(((region.y + y) * texels.width) + region.x + x) = {
          static_cast<std::uint32_t>((pixel[0] << 16U) | (pixel[1] << 8U) | pixel[2]), pixel[3]};
    }
  }
}

Vec2 MemoryDevice::lay_out(std::string_view content, const core::Lettering& lettering) {
  return last_layout_ = {static_cast<double>(content.size()) * lettering.size / 2, lettering.size};
}

void MemoryDevice::paint(Texture texture, const Region& box, double scale, std::string_view content,
                         std::span<const core::ColorRun> runs) {
  ++labels_painted;
  Texels& texels = textures.at(texture);
  for (int y = 0; y < last_layout_.y * scale; ++y) {
    for (const core::ColorRun& run : runs) {
      const double each = last_layout_.x * scale / static_cast<double>(content.size());
      for (auto x = static_cast<int>(run.begin * each); x < run.end * each; ++x)
        texels.colors.at(((box.y + y) * box.width) + box.x + x) = run.color;
    }
  }
}

Easel::Easel(int width, int height, std::string assets)
    : game({.width = width, .height = height, .assets = std::move(assets)}),
      renderer(std::make_unique<Renderer>(device, device)) {}

core::World& Easel::world() const { return core::Access::engine(game).world; }

bool Easel::draw(double blend, double scale) {
  if (!core::run_draw_callbacks(core::Access::engine(game)).ok()) std::abort();
  const Viewport viewport = fit_viewport(world().view, static_cast<int>(game.width() * scale),
                                         static_cast<int>(game.height() * scale), false);
  return renderer->draw(world(), core::Access::engine(game).sketch, {viewport, blend, shakes});
}

Rect Easel::covered(std::optional<Color> color) const {
  Bounds bounds;
  for (int y = 0; y < device.height; ++y) {
    for (int x = 0; x < device.width; ++x) {
      const bool counts = color ? at(x, y) == *color : device.coats[(y * device.width) + x] > 0;
      if (counts) bounds.include(Bounds{1.0 * x, 1.0 * y, x + 1.0, y + 1.0});
    }
  }
  return bounds.has_area() ? bounds.rect() : Rect{};
}

Image Easel::plain(int width, int height, Color color) {
  core::Bytes rgba;
  for (int i = 0; i < width * height; ++i) rgba.insert(rgba.end(), {color.red, color.green, color.blue, color.alpha});
  return *game.image(width, height, rgba);
}

Image Easel::coordinates(int width, int height) {
  core::Bytes rgba;
  for (int i = 0; i < width * height; ++i) {
    rgba.insert(rgba.end(), {static_cast<std::uint8_t>(i % width), static_cast<std::uint8_t>(i / width), 0, 255});
  }
  return *game.image(width, height, rgba);
}

Sprite Easel::square(double x, double y, double side, Color color, double z) {
  return *game.spawn({.x = x, .y = y, .z = z, .color = color, .shape = Shape::boxes({{"", 0, 0, side, side}})});
}

}  // namespace graze::testing
