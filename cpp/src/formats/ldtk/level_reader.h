// Reads one level of an LDtk project as a map.
#pragma once

#include <array>

#include "formats/ldtk/fields.h"

namespace graze::core {

class LevelReader {
 public:
  LevelReader(Import& import, const LdtkProject& project, const WorldLevel& level)
      : import_(import), project_(project), level_(level), fields_(import, project) {}

  /// `listed` is the level as the project has it, from which the path of its background counts.
  Result<TileMapRef> read(const Node& node, const Node& listed, std::string name);

 private:
  /// A tile set, as it is drawn on one kind of layer. A tile's id is 1 more than its index in the map.
  struct TileBlock {
    std::uint32_t first_id = 0;
    std::int32_t columns = 0;
    std::int32_t rows = 0;
    std::int32_t size = 0;
    std::int32_t padding = 0;
    std::int32_t spacing = 0;
  };

  // level_reader.cpp
  void read_background(const Node& listed);
  void read_layer(const Node& node);
  void read_entities(const Node& node, MapLayer layer);
  void add_layer(MapLayer layer, const Node& node);

  // tiles.cpp
  void read_values(const Node& node, const Node& definition, MapLayer layer);
  void read_tiles(const Node& node, const Node& definition, MapLayer layer);
  TileBlock block_of(const Node& node, const MapLayer& layer, Vec2 pivot);
  void describe_tiles(const Node& set, const TileBlock& block);
  /// The id of a tile that is like another, but moved or faded.
  std::uint32_t variant_of(std::uint32_t id, Vec2 shift, double opacity, const Node& node);
  bool add_tile(Tile tile, Frame frame, const Node& node);

  Import& import_;
  const LdtkProject& project_;
  const WorldLevel& level_;
  FieldReader fields_;
  TileMap map_;
  Sheet sheet_;
  PictureRef background_;
  std::map<std::array<double, 4>, TileBlock> blocks_;
  std::map<std::array<double, 4>, std::uint32_t> variants_;
};

}  // namespace graze::core
