// Working out a contact's details when they are first asked for.
#include <algorithm>

#include "contacts/contacts.h"
#include "sprites/pose.h"

namespace graze::core {
namespace {

bool includes(Detail wanted, Detail detail) {
  return (static_cast<unsigned>(wanted) & static_cast<unsigned>(detail)) != 0;
}

void name_box(const Collider& collider, std::uint16_t box, std::string& name) {
  if (box != BoxPair::whole) name = collider.geometry->boxes[box].name;
}

/// Pins every contact that the test picks. One pass, as a carved terrain may have thousands.
/// Null unless the contact is pinned.
const Overlap* pinned_overlap(const ContactState& state, std::uint32_t index) {
  const std::vector<PinnedContact>& pinned = state.pinned;
  const auto found = std::ranges::lower_bound(pinned, index, {}, &PinnedContact::index);
  return found != pinned.end() && found->index == index ? &found->overlap : nullptr;
}

/// Pins every contact of a sprite that the test picks. One pass, as a carved terrain may have thousands.
void pin_where(const ContactParts& contacts, const std::function<bool(Slot)>& picks) {
  ContactState& state = contacts.state;
  std::vector<PinnedContact> merged;
  auto older = state.pinned.begin();
  const auto move_older = [&](std::size_t before) {
    for (; older != state.pinned.end() && older->index < before; ++older) merged.push_back(std::move(*older));
  };
  for (std::uint32_t index = 0; index < state.pairs.size(); ++index) {
    const Pair pair = state.pairs[index];
    if ((!picks(pair.a) && !picks(pair.b)) || pinned_overlap(state, index) != nullptr) continue;
    PinnedContact pin{index};
    if (!describe_contact(contacts, index, false, Detail::all, pin.overlap).ok()) continue;
    move_older(index);
    merged.push_back(std::move(pin));
  }
  if (merged.empty()) return;
  move_older(state.pairs.size());
  state.pinned = std::move(merged);
}

}  // namespace

Status check_contact_round(const ContactCache& cache, std::uint32_t round) {
  if (round == cache.round) return {};
  return fail(ErrorCode::bad_state, {"the contact is from an earlier step: read it before the next one"});
}

Status describe_overlap(ContactCache& cache, const Meeting& meeting, Detail wanted, Overlap& out) {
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
    std::vector<BoxPair>& boxes = cache.boxes;
    boxes.clear();
    GRAZE_TRY(overlap_boxes(meeting.a, meeting.b, boxes));
    out.boxes.assign(boxes.size(), {});
    for (std::size_t i = 0; i < boxes.size(); ++i) {
      name_box(meeting.a, boxes[i].a, out.boxes[i].first);
      name_box(meeting.b, boxes[i].b, out.boxes[i].second);
    }
  }
  return {};
}

Status describe_contact(const ContactParts& contacts, std::uint32_t index, bool flipped, Detail wanted, Overlap& out) {
  if (const Overlap* pinned = pinned_overlap(contacts.state, index)) {
    out = *pinned;
  } else {
    Meeting meeting;
    GRAZE_TRY(contacts.cache.space.meeting(contacts.state.pairs[index], meeting.a, meeting.b));
    GRAZE_TRY(describe_overlap(contacts.cache, meeting, wanted, out));
  }
  if (flipped) {
    out.normal = -out.normal;
    for (auto& [of_a, of_b] : out.boxes) std::swap(of_a, of_b);
  }
  return {};
}

void pin_contacts_of(const ContactParts& contacts, Slot slot) {
  pin_where(contacts, [=](Slot in_pair) { return in_pair == slot; });
}

void pin_changed_contacts(const ContactParts& contacts, const SpriteStore& sprites) {
  const Space& space = contacts.cache.space;
  pin_where(contacts, [&](Slot slot) {
    const SpriteRecord& sprite = sprites[slot];
    return sprite.alive() && (space.travel(slot) != Vec2() || space.collider(slot) != collider_of(sprites, sprite));
  });
}

}  // namespace graze::core
