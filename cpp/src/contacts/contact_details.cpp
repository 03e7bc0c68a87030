// Working out a contact's details when they are first asked for.
#include "contacts/contacts.h"
#include "sprites/pose.h"

namespace graze::core {
namespace {

bool includes(Detail wanted, Detail detail) {
  return (static_cast<unsigned>(wanted) & static_cast<unsigned>(detail)) == static_cast<unsigned>(detail);
}

void name_box(const Collider& collider, std::uint16_t box, std::string& name) {
  if (box != BoxPair::whole) name = collider.geometry->boxes[box].name;
}

/// Null unless the contact is pinned.
const Overlap* pinned_overlap(const ContactState& state, std::uint32_t index) {
  return state.pinned.empty() ? nullptr : state.pinned[index].get();
}

void pin(const ContactParts& contacts, std::uint32_t index) {
  ContactState& state = contacts.state;
  if (pinned_overlap(state, index) != nullptr) return;
  auto overlap = std::make_unique<Overlap>();
  if (!describe_contact(contacts, index, false, Detail::all, *overlap).ok()) return;
  state.pinned.resize(state.pairs.size());
  state.pinned[index] = std::move(overlap);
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
  if (includes(wanted, Detail::normal)) {
    Result<Separation> apart = separation(meeting.a, meeting.b, includes(wanted, Detail::separation));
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

Status note_boxes_met(const ContactParts& contacts, Names& names, Pair pair) {
  Meeting meeting;
  GRAZE_TRY(contacts.cache.space.meeting(pair, meeting.a, meeting.b));
  std::vector<BoxPair>& boxes = contacts.cache.boxes;
  boxes.clear();
  GRAZE_TRY(overlap_boxes(meeting.a, meeting.b, boxes));
  if (boxes.empty()) boxes.emplace_back();
  const auto name_of = [&](const Collider& collider, std::uint16_t box) {
    return names.intern(box == BoxPair::whole ? std::string_view() : collider.geometry->boxes[box].name);
  };
  for (const BoxPair met : boxes) {
    Result<Name> a = name_of(meeting.a, met.a);
    Result<Name> b = name_of(meeting.b, met.b);
    if (!a || !b) return a ? b.status() : a.status();
    contacts.state.boxes_met.push_back({pair, *a, *b});
  }
  return {};
}

void pin_contacts_of(const ContactParts& contacts, Slot slot) {
  const std::vector<Pair>& pairs = contacts.state.pairs;
  Chains& unpinned = contacts.cache.unpinned_by_slot;
  unpinned.catch_up(2 * pairs.size(),
                    [&](std::uint32_t at) { return at % 2 == 0 ? pairs[at / 2].a : pairs[at / 2].b; });
  unpinned.visit(slot, [&](std::uint32_t at) {
    pin(contacts, at / 2);
    return true;
  });
}

void pin_changed_contacts(const ContactParts& contacts, const SpriteStore& sprites) {
  const ShapeTable& shapes = contacts.cache.space.shapes();
  const auto has_changed = [&](Slot slot) {
    const SpriteRecord& sprite = sprites[slot];
    return sprite.alive() && (shapes.travel(slot) != Vec2() || shapes.collider(slot) != collider_of(sprites, sprite));
  };
  const std::vector<Pair>& pairs = contacts.state.pairs;
  for (std::uint32_t index = 0; index < pairs.size(); ++index) {
    if (has_changed(pairs[index].a) || has_changed(pairs[index].b)) pin(contacts, index);
  }
}

}  // namespace graze::core
