// From tags and collides_with lists to the broad phase's groups. Tags that no list names all behave alike, so they
// share their groups, and a game may use any number of them.
#pragma once

#include <span>
#include <vector>

#include "collision/space.h"
#include "world/names.h"

namespace graze::core {

class Filters {
 public:
  /// The filter that accepts every tag. With a tag that no list names, it makes group 0.
  static constexpr std::uint16_t accepts_all = 0;

  Filters();
  Result<std::uint16_t> filter_of(const std::vector<Name>& tags);
  /// In no particular order.
  [[nodiscard]] std::span<const Name> tags_of(std::uint16_t filter) const { return filters_[filter]; }
  [[nodiscard]] bool accepts(std::uint16_t filter, Name tag) const;

  /// Good until `revision()` changes.
  Result<std::uint16_t> group_of(Name tag, std::uint16_t filter);
  /// Changes when a list names a new tag, which may split a group.
  [[nodiscard]] std::size_t revision() const { return named_.size(); }
  [[nodiscard]] const GroupTable& table() const { return table_; }

 private:
  struct Group {
    Name tag = any_name;
    std::uint16_t filter = accepts_all;
  };

  std::vector<std::vector<Name>> filters_;
  std::vector<Name> named_;  // sorted
  std::vector<Group> groups_;
  GroupTable table_;
};

}  // namespace graze::core
