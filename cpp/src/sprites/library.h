// Everything that a game has loaded or made, and the shapes that sprites share.
#pragma once

#include <graze/shape.h>

#include <array>
#include <map>
#include <memory>
#include <vector>

#include "assets/tile_map.h"
#include "sprites/image_record.h"

namespace graze::core {

struct FileNotes;
struct Stretch;

/// Maps stay for as long as the game does.
struct MapRecord {
  std::uint32_t index = 0;
  /// Which of the maps with its content it is.
  std::uint32_t twin = 0;
  TileMapRef map;
  ImageRef image;
};

/// What stands for an image or a map in any run. It has no path, so that a hash does not depend on where the game is
/// served from.
struct AssetKey {
  std::uint64_t checksum = 0;
  std::uint32_t twin = 0;
  friend bool operator==(const AssetKey&, const AssetKey&) = default;
};

inline AssetKey key_of(const ImageRecord& image) { return {image.sheet->checksum, image.twin}; }
inline AssetKey key_of(const MapRecord& map) { return {map.map->checksum, map.twin}; }

/// A file that is loaded counts as set-up, whenever that is.
enum class Origin : std::uint8_t { set_up, play };

class Library {
 public:
  /// Adding the same name, content and copy again gives the same record.
  ImageRecord* add(SheetRef sheet, Origin origin, std::uint32_t copy = 0);
  /// Another copy of an image's content, made if need be.
  ImageRecord* copy_of(ImageRecord& image, std::uint32_t copy) {
    return image.copy == copy || !image.has_pixels() ? &image : add(image.sheet, Origin::play, copy);
  }
  /// The copy that one more image of this content is, while setting up.
  [[nodiscard]] std::uint32_t next_lasting_copy(const Sheet& sheet) const;
  MapRecord* add(TileMapRef map);
  /// In the order of their ids.
  [[nodiscard]] const std::vector<std::shared_ptr<ImageRecord>>& images() const { return images_; }
  [[nodiscard]] const std::vector<std::unique_ptr<MapRecord>>& maps() const { return maps_; }
  // These give null if there is none. Another twin serves for one that is missing.
  [[nodiscard]] ImageRecord* image_of_id(std::uint32_t id) const;
  [[nodiscard]] ImageRecord* find_image(AssetKey key) const;
  [[nodiscard]] MapRecord* find_map(AssetKey key) const;

  /// Saved bytes keep no image by themselves. So writing or reading them mentions each, and whoever keeps the bytes
  /// takes the list.
  void mention(ImageRecord& image);
  std::vector<ImageRef> take_mentioned();
  /// Frees the images that nothing needs, and returns whether there were any. Nothing may point into one by then.
  bool sweep();

  /// Null for the kinds that come from the frame. Sprites made alike mostly share one geometry.
  Result<GeometryRef> geometry_of(const Shape& shape);

  /// Of a stretched frame of an image.
  GeometryRef mask_of(const Stretch& stretch, const ImageRecord& image, std::uint32_t frame, std::uint8_t threshold);

  bool is_sweep_due = false;
  /// Only while a snapshot is being restored.
  FileNotes* notes = nullptr;

 private:
  /// The newest copy of it, or null.
  [[nodiscard]] const ImageRecord* find_like(const Sheet& sheet) const;
  /// The levels of a world mostly use the same few, and each comes with a copy.
  void share_pictures(const Sheet& sheet);

  std::vector<PictureRef> map_pictures_;
  std::vector<std::shared_ptr<ImageRecord>> images_;
  std::vector<std::unique_ptr<MapRecord>> maps_;
  /// Ids, by name, content and copy.
  std::map<std::uint64_t, std::size_t> ids_;
  std::vector<ImageRef> mentioned_;
  std::uint32_t next_id_ = 0;
  std::array<GeometryRef, 256> recent_;  // by checksum
  std::array<std::pair<std::uint64_t, GeometryRef>, 31> stretched_;
};

}  // namespace graze::core
