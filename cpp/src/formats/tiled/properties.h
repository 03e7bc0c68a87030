// Tiled's custom properties, and the defaults that a project gives to its classes.
#pragma once

#include <graze/map_object.h>

#include <map>

#include "formats/import.h"

namespace graze::core {

/// Of groups in groups, class properties in class properties, and templates that use templates.
inline constexpr int max_nesting = 32;
inline constexpr std::size_t max_properties = 1024;

class PropertyReader {
 public:
  explicit PropertyReader(Import& import) : import_(import) {}

  void read_classes(const Node& project);
  /// Reads a node's properties over those that are there.
  void read(const Node& owner, Properties& properties, int depth = 0);
  /// The same, from bare JSON values: the members of a class, and all properties before Tiled 1.2.
  void read_members(const Node& parent, Properties& properties, int depth = 0);
  void merge(const Node& owner, const Properties& from, Properties& into);
  /// Puts the defaults of the owner's class, and of theirs, under the properties. It comes after all merging.
  void add_defaults(const Node& owner, std::string_view class_name, Properties& properties, int depth = 0);

 private:
  struct Class {
    Node node;
    std::optional<Properties> defaults;
  };

  bool add(const Node& node, std::string_view name, Property property, Properties& properties);
  void set(const Node& owner, Property property, Properties& properties);
  Property read_bare(const Node& node, int depth);
  Property read_typed(const Node& node, int depth);

  Import& import_;
  std::map<std::string_view, Class> classes_;
};

}  // namespace graze::core
