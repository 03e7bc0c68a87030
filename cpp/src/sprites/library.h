// Everything that a game has loaded, and the shapes made from it. Entries stay for as long as the game does.
#pragma once

#include <graze/shape.h>

#include <array>
#include <memory>
#include <vector>

#include "assets/tile_map.h"
#include "collision/geometry.h"

namespace graze::core {

/// Makes each frame's shapes when they are first needed.
class ImageRecord {
 public:
  ImageRecord(std::uint32_t place, SheetRef loaded)
      : index(place), sheet(std::move(loaded)), shapes_(sheet->frames.size()) {}

  const GeometryRef& mask(std::uint32_t frame, std::uint8_t threshold);
  /// Null if the frame has none.
  const GeometryRef& boxes(std::uint32_t frame);

  /// Its place in Library::images().
  const std::uint32_t index;
  const SheetRef sheet;

 private:
  struct MaskAt {
    std::uint8_t threshold = 0;
    GeometryRef geometry;
  };
  struct FrameShapes {
    std::vector<MaskAt> masks;
    GeometryRef boxes;
  };
  std::vector<FrameShapes> shapes_;
};

struct MapRecord {
  std::uint32_t index = 0;
  TileMapRef map;
  ImageRecord* image = nullptr;
};

class Library {
 public:
  /// Adding the same name and content again gives the same record.
  ImageRecord* add(SheetRef sheet);
  MapRecord* add(TileMapRef map);
  [[nodiscard]] const std::vector<std::unique_ptr<ImageRecord>>& images() const { return images_; }
  [[nodiscard]] const std::vector<std::unique_ptr<MapRecord>>& maps() const { return maps_; }

  /// Null for the kinds that come from the frame. Sprites made alike mostly share one geometry.
  Result<GeometryRef> geometry_of(const Shape& shape);

 private:
  std::vector<std::unique_ptr<ImageRecord>> images_;
  std::vector<std::unique_ptr<MapRecord>> maps_;
  std::array<GeometryRef, 256> recent_;  // by checksum
};

}  // namespace graze::core
