// Flattens the layers of an .aseprite file's frames.
#pragma once

#include "formats/aseprite/file.h"
#include "math/vector.h"

namespace graze::core::aseprite {

/// A rectangle of a frame's pixels.
struct Canvas {
  std::int32_t x = 0;
  std::int32_t y = 0;
  std::int32_t width = 0;
  std::int32_t height = 0;
  std::vector<Pixel> pixels{};

  [[nodiscard]] ByteView bytes() const {
    return {reinterpret_cast<const std::uint8_t*>(pixels.data()), 4 * pixels.size()};
  }
};

/// For each layer, whether it is painted.
using Selection = std::vector<bool>;

class Painter {
 public:
  Painter(const File& file, Budget& budget) : file_(file), budget_(budget) {}

  /// Those that show in the editor, but for reference layers.
  [[nodiscard]] Selection visible_layers() const;
  /// Takes from the budget what painting the frame will cost.
  Status reserve(const Moment& frame, const Selection& layers);
  /// Unpacks the tile sets, and the cels that are not in the selection, to see that they are whole.
  Status prepare(const Selection& layers);
  /// As large as the cels are, within the sprite. As a mask, layers have no opacity and no blend mode.
  Result<Canvas> paint(const Moment& frame, const Selection& layers, bool as_mask = false);

 private:
  /// A cel, or a group that is painted by itself, and the part of the sprite that it covers.
  struct Stroke {
    std::int32_t layer = 0;
    const Cel* cel = nullptr;
    Bounds area{};
    /// From the bottom.
    std::multimap<std::pair<std::int32_t, std::int32_t>, Stroke*> parts{};
  };
  /// By layer. The whole frame is at -1.
  using Plan = std::map<std::int32_t, Stroke>;

  [[nodiscard]] Plan plan(const Moment& frame, const Selection& layers) const;
  Stroke& add_stroke(Plan& plan, std::int32_t layer, std::int32_t z) const;
  [[nodiscard]] double stored_bytes(std::int32_t layer, const Cel& cel) const;
  Result<Canvas> paint_group(const Stroke& group, const Palette& palette, bool as_mask);
  void read_row(const Stroke& stroke, std::int32_t y, const Palette& palette, std::span<Pixel> row) const;
  [[nodiscard]] const std::uint8_t* tile_pixel(const TileSet& set, const Bytes& tiles, const Cel& cel, std::int32_t x,
                                               std::int32_t y) const;

  const File& file_;
  Budget& budget_;
  std::map<std::uint32_t, Bytes> tiles_;
  /// Of the cel that is being painted.
  Bytes unpacked_;
};

}  // namespace graze::core::aseprite
