// From tags and collides_with lists to the broad phase's groups. Tags that no list names all behave alike, so they
// share their groups, and a game may use any number of them.
#pragma once

#include <span>
#include <vector>

#include "base/names.h"
#include "collision/space.h"
#include "sprites/slot.h"

namespace graze::core {

class Filters {
 public:
  /// The filter that accepts every tag. With a tag that no list names, it makes group 0.
  static constexpr std::uint16_t accepts_all = 0;

  Filters();
  Result<std::uint16_t> filter_of(const std::vector<Name>& tags);
  /// In the order of their text.
  [[nodiscard]] std::vector<Name> tags_in_order(std::uint16_t filter, const Names& names) const;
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

/// Gives a sprite a tag and a filter, and the group that follows from them.
Status regroup(Filters& filters, SpriteRecord& sprite, Name tag, std::uint16_t filter);
/// Null for all tags.
Status set_collides_with(Filters& filters, Names& names, SpriteRecord& sprite, const std::vector<std::string>* tags);

}  // namespace graze::core
