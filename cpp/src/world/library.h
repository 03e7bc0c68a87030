// Everything that a game has loaded, and the shapes made from it. Entries stay for as long as the game does.
#pragma once

#include <graze/shape.h>

#include <array>
#include <memory>
#include <vector>

#include "assets/tile_map.h"
#include "collision/geometry.h"

namespace graze::core {

/// Its functions are virtual so that a C++ game that adds no image links nothing that makes or reads masks.
struct ImageRecord {
  virtual ~ImageRecord() = default;
  virtual const GeometryRef& mask(std::uint32_t frame, std::uint8_t threshold) = 0;
  /// Null if the frame has none.
  virtual const GeometryRef& boxes(std::uint32_t frame) = 0;

  /// Its place in Library::images().
  std::uint32_t index = 0;
  SheetRef sheet;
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

  static const GeometryRef& mask(ImageRecord& image, std::uint32_t frame, std::uint8_t threshold) {
    return image.mask(frame, threshold);
  }
  static const GeometryRef& frame_boxes(ImageRecord& image, std::uint32_t frame) { return image.boxes(frame); }
  /// Null for the kinds that come from the frame. Sprites made alike mostly share one geometry.
  Result<GeometryRef> geometry_of(const Shape& shape);

  /// The last step's contacts point at geometries, so one that is let go must last until the next are found.
  void retire(GeometryRef geometry);
  void free_retired() { retired_.clear(); }

 private:
  std::vector<std::unique_ptr<ImageRecord>> images_;
  std::vector<std::unique_ptr<MapRecord>> maps_;
  std::array<GeometryRef, 256> recent_;  // by checksum
  std::vector<GeometryRef> retired_;
};

}  // namespace graze::core
