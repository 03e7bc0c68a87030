#include "sprites/sprite_store.h"

#include <bit>
#include <cstring>
#include <utility>

namespace graze::core {
namespace {

constexpr Slot word_bits = 64;
constexpr std::uint64_t bit_of(Slot slot) { return std::uint64_t{1} << (slot % word_bits); }

// As bytes, which is far quicker than three moves. Nothing in a record points into the record itself.
void swap_records(SpriteRecord& a, SpriteRecord& b) {
  std::array<std::byte, sizeof(SpriteRecord)> held;  // NOLINT(cppcoreguidelines-pro-type-member-init)
  std::memcpy(held.data(), static_cast<void*>(&a), sizeof held);
  std::memcpy(static_cast<void*>(&a), static_cast<void*>(&b), sizeof held);
  std::memcpy(static_cast<void*>(&b), held.data(), sizeof held);
}

}  // namespace

void SpriteRecord::reset() {
  std::destroy_at(this);
  std::construct_at(this);
}

Slot SpriteStore::next_vacant() {
  while (full_words_ < taken_.size() && ~taken_[full_words_] == 0) ++full_words_;
  const int taken_in_word = full_words_ < taken_.size() ? std::countr_one(taken_[full_words_]) : 0;
  return static_cast<Slot>(full_words_ * word_bits) + static_cast<Slot>(taken_in_word);
}

void SpriteStore::reserve(Slot slots) {
  while (capacity() < slots) pages_.push_back(std::make_unique<std::array<SpriteRecord, page_size>>());
  taken_.resize(capacity() / word_bits);
}

SpriteRecord& SpriteStore::occupy(Slot slot) {
  if (slot >= capacity()) reserve(slot + 1);
  taken_[slot / word_bits] |= bit_of(slot);
  size_ = std::max(size_, slot + 1);
  SpriteRecord& sprite = (*this)[slot];
  sprite.slot = slot;
  return sprite;
}

void SpriteStore::vacate(Slot slot) {
  (*this)[slot].reset();
  taken_[slot / word_bits] &= ~bit_of(slot);
  full_words_ = std::min<std::size_t>(full_words_, slot / word_bits);
  while (size_ > 0 && (taken_[(size_ - 1) / word_bits] & bit_of(size_ - 1)) == 0) --size_;
}

void SpriteStore::exchange(SpriteStore& other) {
  const Slot slots = std::max(size_, other.size_);
  reserve(slots);
  other.reserve(slots);
  for (Slot slot = 0; slot < slots; ++slot) swap_records((*this)[slot], other[slot]);
  for (Slot word = 0; word * word_bits < slots; ++word) std::swap(taken_[word], other.taken_[word]);
  std::swap(size_, other.size_);
  full_words_ = other.full_words_ = 0;
}

}  // namespace graze::core
