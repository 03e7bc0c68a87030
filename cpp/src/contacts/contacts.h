// Finding a step's contacts, and describing them as they were when they were found.
#pragma once

#include <graze/sprite.h>

#include <memory>
#include <vector>

#include "collision/space.h"
#include "contacts/filters.h"
#include "contacts/queries.h"

namespace graze::core {

/// The tags by which callbacks know a contact. No sprite has the default, which is for one that they have not been told
/// of.
struct ToldTags {
  Name a = any_name;
  Name b = any_name;
  friend bool operator==(const ToldTags&, const ToldTags&) = default;
};

/// Two boxes of a contact, by their names.
struct BoxMeeting {
  Pair pair;
  Name a = no_name;
  Name b = no_name;
};

struct ContactState {
  /// Slots, sorted.
  std::vector<Pair> pairs;
  /// A bit for each pair that the game has bounced, as far as the last such.
  std::vector<std::uint8_t> bounced;
  /// Removed sprites whose slots are held until their contacts have ended. Derived from their tickets.
  std::vector<Slot> departed;
  /// Sprites with lower ids may be in `pairs`.
  std::uint64_t first_new_id = 0;
  /// In the order of the pairs, for those that a callback waits for a hit between.
  std::vector<BoxMeeting> boxes_met;
  // These two follow from the past, so they are saved but not hashed. Each is by pair, or empty.
  /// Details that were worked out early, because what they describe was about to be lost.
  std::vector<std::unique_ptr<Overlap>> pinned;
  /// Empty while no callback waits for a begin or an end.
  std::vector<ToldTags> told;
};

struct ContactCache {
  /// For a state that has been replaced. Follow it with place_shapes().
  void reset() { space.clear(); }
  /// Call it whenever the pairs are replaced.
  void begin_round() {
    ++round;
    unpinned_by_slot.reset();
  }

  /// The poses that the pairs were found with.
  Space space;
  std::vector<Pair> previous;
  std::vector<ToldTags> told_before;
  std::vector<BoxMeeting> boxes_met_before;
  /// Of both sprites of each pair, in turn.
  Chains unpinned_by_slot;
  std::vector<Slot> ending;
  std::vector<BoxPair> boxes;
  /// So that handles to old pairs can tell.
  std::uint32_t round = 0;
  QueryIndex query_index;
};

struct ContactParts {
  ContactState& state;
  ContactCache& cache;
  Filters& filters;
};

/// The fifth phase of a step.
Status find_contacts(const ContactParts& contacts, const SpriteParts& sprites, std::uint64_t next_id);
/// Takes the present poses as those that the pairs are, or after a restore were, found with.
void place_shapes(ContactCache& cache, const SpriteParts& sprites);

/// Fails for a handle to a contact of an earlier step.
Status check_contact_round(const ContactCache& cache, std::uint32_t round);

inline bool both_alive(const SpriteStore& sprites, Pair pair) {
  return sprites[pair.a].alive() && sprites[pair.b].alive();
}

inline ToldTags tags_of(const SpriteStore& sprites, Pair pair) { return {sprites[pair.a].tag, sprites[pair.b].tag}; }

/// The two shapes of a contact as they were when they met.
struct Meeting {
  Collider a;
  Collider b;
};

/// Which details to work out.
enum class Detail : std::uint8_t { region = 1, normal = 2, separation = 6, boxes = 8, all = 15 };
/// Seen from b if flipped.
Status describe_contact(const ContactParts& contacts, std::uint32_t index, bool flipped, Detail wanted, Overlap& out);
/// The area is 0 if they do not overlap.
Status describe_overlap(ContactCache& cache, const Meeting& meeting, Detail wanted, Overlap& out);

/// Adds a pair's to `boxes_met`. A shape without boxes counts as one without a name.
Status note_boxes_met(const ContactParts& contacts, Names& names, Pair pair);

/// Pins a sprite's contacts, before its geometry is changed in place.
void pin_contacts_of(const ContactParts& contacts, Slot slot);
/// Pins the contacts whose sprites have changed since, so that a snapshot can hold them.
void pin_changed_contacts(const ContactParts& contacts, const SpriteStore& sprites);

}  // namespace graze::core
