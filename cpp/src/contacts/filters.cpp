#include "contacts/filters.h"

#include <algorithm>

#include "base/fail.h"
#include "sprites/sprite_store.h"

namespace graze::core {
namespace {

bool holds(const std::vector<Name>& sorted, Name name) { return std::ranges::binary_search(sorted, name); }

void add_sorted(std::vector<Name>& sorted, Name name) {
  if (!holds(sorted, name)) sorted.insert(std::ranges::lower_bound(sorted, name), name);
}

Status too_many() {
  return fail(ErrorCode::limit,
              {"collidesWith: a game may use at most ", GroupTable::max_groups, " pairings of a tag with a list"});
}

}  // namespace

Filters::Filters() : filters_(1) { group_of(no_name, accepts_all); }

Result<std::uint16_t> Filters::filter_of(const std::vector<Name>& tags) {
  if (tags.size() > GroupTable::max_groups) return too_many();
  std::vector<Name> sorted;
  for (const Name tag : tags) add_sorted(sorted, tag);
  if (holds(sorted, any_name)) return std::uint16_t{accepts_all};
  for (std::size_t filter = 1; filter < filters_.size(); ++filter) {
    if (filters_[filter] == sorted) return static_cast<std::uint16_t>(filter);
  }
  if (filters_.size() == GroupTable::max_groups) return too_many();
  for (const Name tag : sorted) add_sorted(named_, tag);
  filters_.push_back(std::move(sorted));
  return static_cast<std::uint16_t>(filters_.size() - 1);
}

std::vector<Name> Filters::tags_in_order(std::uint16_t filter, const Names& names) const {
  std::vector<Name> tags = filters_[filter];
  std::ranges::sort(tags, Order([&](Name a, Name b) { return names.text(a) < names.text(b); }));
  return tags;
}

bool Filters::accepts(std::uint16_t filter, Name tag) const {
  return filter == accepts_all || holds(filters_[filter], tag);
}

Result<std::uint16_t> Filters::group_of(Name tag, std::uint16_t filter) {
  if (!holds(named_, tag)) tag = any_name;
  for (std::size_t group = 0; group < groups_.size(); ++group) {
    if (groups_[group].tag == tag && groups_[group].filter == filter) return static_cast<std::uint16_t>(group);
  }
  if (groups_.size() == GroupTable::max_groups) return too_many();
  groups_.push_back({tag, filter});
  const std::uint16_t added = table_.add();
  for (std::uint16_t other = 0; other <= added; ++other) {
    if (accepts(filter, groups_[other].tag) && accepts(groups_[other].filter, tag)) table_.allow(added, other);
  }
  return added;
}

Status regroup(Filters& filters, SpriteRecord& sprite, Name tag, std::uint16_t filter) {
  Result<std::uint16_t> group = filters.group_of(tag, filter);
  if (!group) return group.status();
  sprite.tag = tag;
  sprite.filter = filter;
  sprite.group = *group;
  return {};
}

Status set_collides_with(Filters& filters, Names& names, SpriteRecord& sprite, const std::vector<std::string>* tags) {
  if (tags == nullptr) return regroup(filters, sprite, sprite.tag, Filters::accepts_all);
  std::vector<Name> listed;
  for (const std::string& tag : *tags) {
    Result<Name> name = names.intern(tag);
    if (!name) return name.status();
    listed.push_back(*name);
  }
  Result<std::uint16_t> filter = filters.filter_of(listed);
  return filter ? regroup(filters, sprite, sprite.tag, *filter) : filter.status();
}

}  // namespace graze::core
