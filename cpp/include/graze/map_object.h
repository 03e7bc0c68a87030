// What a level designer placed and typed in Tiled or LDtk, as data for the game to spawn from.
#pragma once

#include <graze/geometry.h>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace graze {

enum class Orientation : std::uint8_t { orthogonal, isometric, staggered, hexagonal };

struct GridCell {
  int column = 0;
  int row = 0;
  friend bool operator==(const GridCell&, const GridCell&) = default;
};

/// Files are text. Integers and Tiled's references to objects are numbers. A class is a group of members. The last two
/// are LDtk's: an array, whose members have no names, and a field that was left empty.
enum class PropertyType : std::uint8_t { text, number, boolean, color, group, list, null };

struct Property {
  std::string name{};
  PropertyType type = PropertyType::text;
  std::string text{};
  /// 0 or 1 for a boolean.
  double number = 0;
  Color color{};
  std::vector<Property> members{};
};

using Properties = std::vector<Property>;

/// The property of that name, or null.
const Property* find_property(std::span<const Property> properties, std::string_view name);

enum class ObjectShape : std::uint8_t { rectangle, point, ellipse, polygon, polyline, text, tile, capsule };

struct MapObject {
  std::uint32_t id = 0;
  std::string name{};
  /// Tiled's type or class, or the name of an LDtk entity. A tile object without one has its tile's.
  std::string type{};
  /// The name of its layer.
  std::string layer{};
  ObjectShape shape = ObjectShape::rectangle;
  /// The point that it turns about, layer offsets included: the top left, except for tile objects.
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;
  double angle = 0;
  bool visible = true;
  /// Of a polygon or polyline, from (x, y).
  std::vector<Vec2> points{};
  std::string text{};
  /// Of a tile object: Tiled's global id, with the flips in its top bits. Level::set_tile() takes it as it is.
  std::uint32_t tile = 0;
  /// Its own, over those of its template and its tile.
  Properties properties{};
  double opacity = 1;
  // Of an LDtk entity. The pivot is a fraction of its size.
  std::string iid{};
  Vec2 pivot{};
  std::vector<std::string> tags{};
};

struct TileSetInfo {
  std::string name{};
  /// The id of its first tile.
  std::uint32_t first_id = 0;
  Properties properties{};
};

/// A level of an LDtk project, or a map of a Tiled world, with its place there in pixels.
struct WorldLevel : Rect {
  std::string name{};
  /// The names of those that it touches or overlaps.
  std::vector<std::string> neighbours{};
  // LDtk's.
  std::string iid{};
  std::string world{};
  int depth = 0;
  Properties properties{};
};

}  // namespace graze
