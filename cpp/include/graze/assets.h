// Handles to what a game has loaded or made. They are cheap to copy.
#pragma once

#include <graze/detail.h>
#include <graze/error.h>
#include <graze/map_object.h>
#include <graze/sheet.h>

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace graze {

class Pen;

/// Rows from the top, four bytes a pixel: red, green, blue and alpha.
struct Pixels {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> data{};
};

/// New pixels for a rectangle of a frame.
struct PixelUpdate {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
  std::span<const std::uint8_t> data{};
  int frame = 0;
};

/// A picture, a sheet of frames and clips, or a bitmap font. One that is made after setting up is freed once no handle,
/// sprite or snapshot has it.
class Image {
 public:
  explicit operator bool() const { return record_ != nullptr; }
  /// Of the first frame, untrimmed.
  [[nodiscard]] int width() const;
  [[nodiscard]] int height() const;
  [[nodiscard]] int frame_count() const;
  /// A copy of a frame, untrimmed, as it is now.
  [[nodiscard]] Pixels pixels(int frame = 0) const;
  /// Changes the picture and the mask, for every sprite that shows it. That is saved and rewound with the world.
  Status update(const PixelUpdate& update) const;
  /// Gives its memory back, and makes any further use an error. It is refused while a sprite shows it.
  Status free() const;
  friend bool operator==(const Image&, const Image&) = default;

 private:
  friend struct detail::Access;
  detail::Engine* engine_ = nullptr;
  std::shared_ptr<void> record_;
};

/// An image that the pen, or a camera, draws into. It has no mask, and what is on it is neither saved nor rewound.
class Surface : public Image {
 public:
  /// What the pen draws stays, in the surface's own pixels. As in a draw callback, the world cannot be changed.
  Status draw(const std::function<void(Pen&)>& callback) const;
  Status clear(Color color = {0, 0}) const;
};

/// A map as it was saved. Game::add_map() makes a Level of it.
class TiledMap {
 public:
  explicit operator bool() const { return record_ != nullptr; }
  /// In pixels.
  [[nodiscard]] Rect bounds() const;
  [[nodiscard]] int tile_width() const;
  [[nodiscard]] int tile_height() const;
  [[nodiscard]] Orientation orientation() const;
  [[nodiscard]] const Properties& properties() const;
  [[nodiscard]] const std::vector<TileSetInfo>& tile_sets() const;
  /// Of every object layer, from the back.
  [[nodiscard]] std::vector<MapObject> objects() const;
  /// Its background colour, if it has one, for Game::set_background().
  [[nodiscard]] std::optional<Color> background() const;
  friend bool operator==(const TiledMap&, const TiledMap&) = default;

 private:
  friend struct detail::Access;
  void* record_ = nullptr;
};

/// An LDtk project or a Tiled world.
class MapWorld {
 public:
  /// One level, by its name or iid, with its pictures.
  [[nodiscard]] Result<TiledMap> load(std::string_view level) const;

  std::vector<WorldLevel> levels;

 private:
  friend class Game;
  detail::Engine* engine_ = nullptr;
  std::string path_;
  LoadOptions options_;
};

class Sound {
 public:
  explicit operator bool() const { return !path_.empty(); }

 private:
  friend struct detail::Access;
  std::string path_;
};

}  // namespace graze
