// What the collider found in a step, and what it answers to queries.
#pragma once

#include <graze/level.h>
#include <graze/sprite.h>

#include <string_view>

namespace graze {

/// Two sprites that overlapped in the last step; it lasts until the next. Details are worked out when they are asked
/// for, but describe that step's poses, even if the sprites have been moved since.
class Contact {
 public:
  [[nodiscard]] Sprite a() const;
  [[nodiscard]] Sprite b() const;
  /// Everything. The next three are quicker, as they need no normal.
  [[nodiscard]] Overlap overlap() const;
  [[nodiscard]] Rect bounds() const;
  [[nodiscard]] double area() const;
  [[nodiscard]] std::vector<std::pair<std::string, std::string>> boxes() const;
  /// Whether a's box of one name met b's box of another. "*" is any.
  [[nodiscard]] bool met(std::string_view box_of_a, std::string_view box_of_b = "*") const;
  /// Parts the two and lets them rebound, by their masses and restitutions.
  Status bounce() const;

 private:
  friend struct detail::Access;
  detail::Engine* engine_ = nullptr;
  std::uint32_t index_ = 0;
  std::uint32_t round_ = 0;
  bool flipped_ = false;
};

struct QueryOptions {
  /// Only sprites with one of these tags; by default all.
  std::vector<std::string> tags{};
  Sprite ignore{};
  /// Asks about fixed sprites, in the view's coordinates, instead of the others, in the world's.
  bool fixed = false;
};

struct RayOptions {
  std::vector<std::string> tags{};
  Sprite ignore{};
  /// Asks about fixed sprites, in the view's coordinates, instead of the others, in the world's.
  bool fixed = false;
  /// Whether solid tiles stop the ray too.
  bool tiles = true;
};

struct Hit {
  /// Empty for a tile.
  Sprite sprite{};
  double x = 0;
  double y = 0;
  double distance = 0;
  /// A unit vector out of the surface.
  Vec2 normal{};
  std::string box{};
  // Of a tile.
  Level level{};
  std::string_view layer{};
  int column = 0;
  int row = 0;
  std::uint32_t object = 0;
};

}  // namespace graze
