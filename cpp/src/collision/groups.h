// Which groups of shapes can meet.
#pragma once

#include <cstdint>
#include <vector>

namespace graze::core {

class GroupTable {
 public:
  static constexpr std::size_t max_groups = 4096;

  /// A new group meets none, not even itself, until it is allowed to.
  std::uint16_t add();
  /// Both ways.
  void allow(std::uint16_t a, std::uint16_t b);
  [[nodiscard]] bool meet(std::uint16_t a, std::uint16_t b) const {
    const std::uint32_t bit = index(a, b);
    return ((bits_[bit / 32] >> (bit % 32)) & 1U) != 0;
  }
  [[nodiscard]] bool all_meet() const { return allowed_ == index(0, size_); }
  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  /// In a triangle, which grows by a row for each new group.
  static std::uint32_t index(std::uint32_t a, std::uint32_t b) {
    return a < b ? (b * (b + 1) / 2) + a : (a * (a + 1) / 2) + b;
  }

  std::vector<std::uint32_t> bits_;
  std::uint32_t size_ = 0;
  std::uint32_t allowed_ = 0;
};

inline std::uint16_t GroupTable::add() {
  bits_.resize((index(size_, size_) / 32) + 1);
  return static_cast<std::uint16_t>(size_++);
}

inline void GroupTable::allow(std::uint16_t a, std::uint16_t b) {
  std::uint32_t& word = bits_[index(a, b) / 32];
  const std::uint32_t bit = 1U << (index(a, b) % 32);
  allowed_ += (word & bit) == 0 ? 1 : 0;
  word |= bit;
}

}  // namespace graze::core
