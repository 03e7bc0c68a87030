// An LDtk project's levels and definitions. It follows docs/JSON_DOC.md in LDtk's repository.
#pragma once

#include <map>

#include "assets/tile_map.h"
#include "formats/import.h"

namespace graze::core {

/// Whether it is a project, or one of its level files.
bool is_ldtk(const Node& root);
Result<std::vector<WorldLevel>> read_ldtk_world(Import& import, const Node& root);
/// By its name or iid.
Result<TileMapRef> read_ldtk_level(Import& import, const Node& root, std::string_view name);

class LdtkProject {
 public:
  LdtkProject(Import& import, const Node& root);

  /// The definition whose uid is in a node's field.
  [[nodiscard]] Node layer_of(const Node& node, const char* field) const { return find(layers_, node, field); }
  [[nodiscard]] Node tile_set_of(const Node& node, const char* field) const { return find(tile_sets_, node, field); }
  /// Null if there is none.
  [[nodiscard]] const WorldLevel* level_of(std::string_view iid) const;

  /// Without their neighbours and fields.
  std::vector<WorldLevel> levels;
  std::vector<Node> nodes;
  /// Whether each comes after the one before it, in a linear layout.
  std::vector<bool> follows;

 private:
  using Definitions = std::map<std::int32_t, Node>;

  static Node find(const Definitions& definitions, const Node& node, const char* field);
  void add_world(Import& import, const Node& world);

  Definitions layers_;
  Definitions tile_sets_;
  std::map<std::string_view, std::size_t> by_iid_;
};

}  // namespace graze::core
