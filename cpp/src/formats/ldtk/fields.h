// The fields of LDtk's levels and entities, as properties.
#pragma once

#include "formats/ldtk/project.h"

namespace graze::core {

class FieldReader {
 public:
  FieldReader(Import& import, const LdtkProject& project) : import_(import), project_(project) {}

  Properties read(const Node& owner);

  /// The ids that the entities of the level in hand have as objects, by their iids.
  std::map<std::string_view, std::uint32_t> entities;

 private:
  Property read_value(const Node& node, std::string_view type);
  void resolve(const Node& reference, Properties& members) const;

  Import& import_;
  const LdtkProject& project_;
};

}  // namespace graze::core
