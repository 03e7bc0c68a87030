#include "contacts/contact_archive.h"

#include "sprites/state_archive.h"

namespace graze::core {
namespace {

/// Some of the pairs, each with its index. A writer is given how many there are to choose from.
template <class Wanted, class Each>
void archive_some_pairs(StateArchive& io, const ContactState& contacts, std::size_t count, Wanted wanted, Each each) {
  std::vector<std::uint32_t> indices;
  for (std::uint32_t index = 0; !io.reading() && index < count; ++index) {
    if (wanted(index)) indices.push_back(index);
  }
  std::uint32_t least = 0;
  io.list(indices, [&](std::uint32_t& index) {
    io.field(index);
    io.require(index >= least && index < contacts.pairs.size(), "a contact");
    least = index + 1;
    if (io.ok()) each(index);
  });
}

}  // namespace

void archive(StateArchive& io, ContactState& contacts, std::uint64_t next_id) {
  const SpriteStore& sprites = io.sprites;
  io.varint(contacts.first_new_id, next_id);
  const auto was_there = [&](Slot slot) {
    return slot < sprites.size() && sprites[slot].ticket != 0 && sprites[slot].id < contacts.first_new_id;
  };
  // Each as its distance from the one before, which keeps them in order whatever is read.
  Pair last;
  const auto each = [&](Pair& pair) {
    std::uint64_t skipped = pair.a - last.a;
    io.varint(skipped, max_sprites);
    if (skipped != 0) last.b = last.a += static_cast<Slot>(skipped);
    skipped = pair.b - last.b - 1;
    io.varint(skipped, max_sprites);
    last.b += static_cast<Slot>(skipped) + 1;
    if (!io.reading()) return;
    pair = last;
    io.require(was_there(pair.a) && was_there(pair.b), "a contact");
  };
  io.list(contacts.pairs, each, max_pairs);
  io.list(contacts.bounced);
  for (std::size_t i = 0; io.reading() && io.ok() && i < contacts.pairs.size(); ++i) {
    contacts.told.push_back(tags_of(sprites, contacts.pairs[i]));
  }
}

void archive_boxes_met(StateArchive& io, ContactState& contacts) {
  Pair last;
  io.list(contacts.boxes_met, [&](BoxMeeting& met) {
    io.fields(met.pair.a, met.pair.b);
    io.name(met.a);
    io.name(met.b);
    io.require(!(met.pair < std::exchange(last, met.pair)), "the boxes that met");
  });
}

void archive_pinned(StateArchive& io, ContactState& contacts) {
  auto& pinned = contacts.pinned;
  const auto is_pinned = [&](std::uint32_t index) { return pinned[index] != nullptr; };
  archive_some_pairs(io, contacts, pinned.size(), is_pinned, [&](std::uint32_t index) {
    pinned.resize(contacts.pairs.size());
    if (io.reading()) pinned[index] = std::make_unique<Overlap>();
    Overlap& overlap = *pinned[index];
    io.fields(overlap.x, overlap.y, overlap.width, overlap.height, overlap.area, overlap.normal, overlap.depth);
    io.list(overlap.boxes, [&](auto& names) { io.fields(names.first, names.second); });
  });
}

void archive_told(StateArchive& io, ContactState& contacts) {
  std::vector<ToldTags>& told = contacts.told;
  const auto differs = [&](std::uint32_t index) { return told[index] != tags_of(io.sprites, contacts.pairs[index]); };
  archive_some_pairs(io, contacts, told.size(), differs, [&](std::uint32_t index) {
    io.name(told[index].a);
    io.name(told[index].b);
  });
}

}  // namespace graze::core
