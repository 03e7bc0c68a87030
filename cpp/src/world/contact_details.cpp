// Working out a contact's details when they are first asked for.
#include <algorithm>

#include "world/contacts.h"
#include "world/pose.h"
#include "world/world.h"

namespace graze::core {
namespace {

bool includes(Detail wanted, Detail detail) {
  return (static_cast<unsigned>(wanted) & static_cast<unsigned>(detail)) != 0;
}

void name_box(const Collider& collider, std::uint16_t box, std::string& name) {
  if (box != BoxPair::whole) name = collider.geometry->boxes[box].name;
}

/// Pins every contact that the test picks. One pass, as a carved terrain may have thousands.
void pin_where(World& world, Slot slot, bool (*picks)(const World&, Slot in_pair, Slot asked)) {
  ContactState& contacts = world.state.contacts;
  std::vector<PinnedContact> merged;
  std::size_t moved = 0;
  const auto move_older = [&](std::size_t before) {
    while (moved < contacts.pinned.size() && contacts.pinned[moved].index < before) {
      merged.push_back(std::move(contacts.pinned[moved++]));
    }
  };
  for (std::uint32_t index = 0; index < contacts.pairs.size(); ++index) {
    const Pair pair = contacts.pairs[index];
    if (!picks(world, pair.a, slot) && !picks(world, pair.b, slot)) continue;
    if (pinned_overlap(world, index) != nullptr) continue;
    PinnedContact pin{index};
    if (!describe_contact(world, index, false, Detail::all, pin.overlap).ok()) continue;
    move_older(index);
    merged.push_back(std::move(pin));
  }
  if (merged.empty()) return;
  move_older(contacts.pairs.size());
  contacts.pinned = std::move(merged);
}

}  // namespace

Status check_contact_round(const World& world, std::uint32_t round) {
  if (round == world.contact_cache.round) return {};
  return fail(ErrorCode::bad_state, {"the contact is from an earlier step: read it before the next one"});
}

Result<Meeting> meeting_of(const World& world, std::uint32_t index) {
  Meeting meeting;
  GRAZE_TRY(world.contact_cache.space.meeting(world.state.contacts.pairs[index], meeting.a, meeting.b));
  return meeting;
}

const Overlap* pinned_overlap(const World& world, std::uint32_t index) {
  const std::vector<PinnedContact>& pinned = world.state.contacts.pinned;
  const auto found = std::ranges::lower_bound(pinned, index, {}, &PinnedContact::index);
  return found != pinned.end() && found->index == index ? &found->overlap : nullptr;
}

Status describe_overlap(World& world, const Meeting& meeting, Detail wanted, Overlap& out) {
  if (meeting.a.geometry == nullptr || meeting.b.geometry == nullptr) return {};
  if (includes(wanted, Detail::region)) {
    Result<Region> region = overlap_region(meeting.a, meeting.b);
    if (!region) return region.status();
    out.x = region->bounds.x;
    out.y = region->bounds.y;
    out.width = region->bounds.width;
    out.height = region->bounds.height;
    out.area = region->area;
    if (out.area == 0) return {};
  }
  if (includes(wanted, Detail::separation)) {
    Result<Separation> apart = separation(meeting.a, meeting.b);
    if (!apart) return apart.status();
    out.normal = apart->normal;
    out.depth = apart->depth;
  }
  if (includes(wanted, Detail::boxes)) {
    std::vector<BoxPair>& boxes = world.contact_cache.boxes;
    boxes.clear();
    GRAZE_TRY(overlap_boxes(meeting.a, meeting.b, boxes));
    decltype(out.boxes)(boxes.size()).swap(out.boxes);
    for (std::size_t i = 0; i < boxes.size(); ++i) {
      name_box(meeting.a, boxes[i].a, out.boxes[i].first);
      name_box(meeting.b, boxes[i].b, out.boxes[i].second);
    }
  }
  return {};
}

Status describe_contact(World& world, std::uint32_t index, bool flipped, Detail wanted, Overlap& out) {
  if (const Overlap* pinned = pinned_overlap(world, index)) {
    out = Overlap(*pinned);
  } else {
    Result<Meeting> meeting = meeting_of(world, index);
    if (!meeting) return meeting.status();
    GRAZE_TRY(describe_overlap(world, *meeting, wanted, out));
  }
  if (flipped) {
    out.normal = -out.normal;
    for (auto& [of_a, of_b] : out.boxes) std::swap(of_a, of_b);
  }
  return {};
}

void pin_contacts_of(World& world, Slot slot) {
  pin_where(world, slot, [](const World&, Slot in_pair, Slot asked) { return in_pair == asked; });
}

void pin_changed_contacts(World& world) {
  pin_where(world, no_slot, [](const World& in, Slot slot, Slot) {
    const Space& space = in.contact_cache.space;
    const SpriteRecord& sprite = in.state.sprites[slot];
    return sprite.alive() &&
           (space.travel(slot) != Vec2() || space.collider(slot) != collider_of(in.state.sprites, sprite));
  });
}

}  // namespace graze::core
