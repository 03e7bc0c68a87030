// Hot path: sorts every shape on every step.
#include "collision/curve.h"

#include <array>
#include <cstring>
#include <utility>

namespace graze::core {
namespace {

/// Each spans a factor of 8, and the first reaches up to 64 px.
constexpr std::uint32_t size_classes = 8;
/// Fewer shapes than this are not worth keeping apart from the others.
constexpr std::uint32_t smallest_crowd = 64;
/// A run of this many with one code is left as it is.
constexpr std::uint32_t longest_unsorted_run = 12;

std::uint32_t size_class(float size) {
  const auto exponent = static_cast<std::int32_t>(std::bit_cast<std::uint32_t>(size) >> 23U) - 127;
  return std::clamp((exponent - 3) / 3, 0, static_cast<std::int32_t>(size_classes) - 1);
}

/// How far along a Hilbert curve through a square of 2^bits cells a side each of four cells lies.
Integers along_curve(Integers x, Integers y, std::int32_t bits) {
  Integers distance{};
  for (std::int32_t bit = 1 << (bits - 1); bit > 0; bit >>= 1) {
    const Integers right = (x & bit) != 0;
    const Integers upper = (y & bit) == 0;
    distance = (distance << 2) | ((right & 3) ^ (~upper & 1));
    // In the upper quarters the curve is mirrored about one diagonal or the other.
    const Integers change = upper & (x ^ y ^ right);
    x ^= change;
    y ^= change;
  }
  return distance;
}

/// Twice the centre as x, y, -x, -y.
Floats doubled_center(Extent extent) { return extent - Floats{extent[2], extent[3], extent[0], extent[1]}; }

}  // namespace

/// Numbers from 1 the large groups that some shapes do not meet. The rest get 0. Returns how many numbers that is.
[[gnu::cold, gnu::noinline]] std::uint32_t CurveOrder::assign_crowds(std::span<const std::uint16_t> groups,
                                                                     const GroupTable* table) {
  if (table == nullptr) return 1;
  const auto size = static_cast<std::uint16_t>(table->size());
  make_room(crowds_, size);
  make_room(starts_, size);
  std::fill_n(starts_.begin(), size, 0);
  for (const std::uint16_t group : groups) {
    if (group < size) ++starts_[group];
  }
  std::uint32_t count = 1;
  for (std::uint16_t group = 0; group < size; ++group) {
    std::uint32_t strangers = 0;
    for (std::uint16_t other = 0; other < size && starts_[group] >= smallest_crowd; ++other) {
      if (!table->meet(group, other)) strangers += starts_[other];
    }
    crowds_[group] = strangers >= smallest_crowd ? count++ : 0;
  }
  return count;
}

std::span<const std::uint32_t> CurveOrder::sort(std::span<const Extent> extents, std::span<const std::uint16_t> groups,
                                                const GroupTable* table) {
  // Codes are worked out four at a time.
  for (auto* scratch : {&keys_, &codes_, &spare_keys_, &spare_codes_}) make_room(*scratch, extents.size() + 4);
  const std::uint32_t crowds = assign_crowds(groups, table);
  std::uint32_t count = 0;
  std::uint32_t differences = 0;
  for (std::uint32_t key = 0; key < extents.size(); ++key) {
    const Extent extent = extents[key];
    if (extent[0] == endless) continue;
    const std::uint32_t crowd = crowds > 1 ? crowds_[groups[key]] : 0;
    const std::uint32_t wide = size_class(-(extent[0] + extent[2]));
    const std::uint32_t tall = size_class(-(extent[1] + extent[3]));
    // Long, thin shapes go by both sides; others by the longer, so that turning does not move them between classes.
    const bool thin = wide > tall + 1 || tall > wide + 1;
    const std::uint32_t shape = thin ? (wide * size_classes) + tall : std::max(wide, tall) * (size_classes + 1);
    keys_[count] = key;
    codes_[count] = (crowd * size_classes * size_classes) + shape;
    differences |= codes_[count] ^ codes_[0];
    ++count;
  }
  if (differences != 0) sort_by_code(0, count, crowds * size_classes * size_classes);
  sort_runs(0, count, extents.data());
  return {keys_.data(), count};
}

/// A stable counting sort of the keys and their codes.
[[gnu::noinline]] void CurveOrder::sort_by_code(std::uint32_t begin, std::uint32_t end, std::uint32_t code_count) {
  make_room(starts_, code_count);
  std::uint32_t* starts = starts_.data();
  std::uint32_t* codes = codes_.data();
  std::uint32_t* keys = keys_.data();
  std::uint32_t* spare = spare_keys_.data();
  std::uint32_t* spare_codes = spare_codes_.data();
  std::fill_n(starts, code_count, 0);
  for (std::uint32_t index = begin; index < end; ++index) ++starts[codes[index]];
  for (std::uint32_t code = 0, start = begin; code < code_count; ++code) start += std::exchange(starts[code], start);
  for (std::uint32_t index = begin; index < end; ++index) {
    const std::uint32_t place = starts[codes[index]]++;
    spare[place] = keys[index];
    spare_codes[place] = codes[index];
  }
  std::copy(spare + begin, spare + end, keys + begin);
  std::copy(spare_codes + begin, spare_codes + end, codes + begin);
}

/// Sorts each long run of equal codes by place, on a grid of its own. So neither a far outlier nor a dense cluster
/// can leave many shapes in one cell.
[[gnu::noinline]] void CurveOrder::sort_runs(std::uint32_t begin, std::uint32_t end, const Extent* extents) {
  const std::uint32_t* codes = codes_.data();
  while (begin + longest_unsorted_run < end) {
    std::uint32_t run_end = begin + longest_unsorted_run;
    if (codes[run_end] != codes[begin]) {
      ++begin;
      continue;
    }
    while (run_end < end && codes[run_end] == codes[begin]) ++run_end;
    sort_by_place(begin, run_end, extents);
    begin = run_end;
  }
}

[[gnu::noinline]] void CurveOrder::sort_by_place(std::uint32_t begin, std::uint32_t end, const Extent* extents) {
  const std::uint32_t* keys = keys_.data();
  Floats all = no_extent;
  for (std::uint32_t index = begin; index < end; ++index) all = lesser(all, doubled_center(extents[keys[index]]));
  const float side = std::max(-(all[0] + all[2]), -(all[1] + all[3]));
  if (side < 1e-3F) return;
  // About one cell for each shape.
  const std::int32_t bits = std::min(static_cast<std::int32_t>(std::bit_width(end - begin)) / 2, 8);
  const float scale = (static_cast<float>(1 << bits) - 0.01F) / side;
  for (std::uint32_t index = begin; index < end; index += 4) {
    const auto cell = [&](std::uint32_t lane) {
      return (doubled_center(extents[keys[std::min(index + lane, end - 1)]]) - all) * scale;
    };
    const std::array<Floats, 4> cells{cell(0), cell(1), cell(2), cell(3)};
    const Floats x{cells[0][0], cells[1][0], cells[2][0], cells[3][0]};
    const Floats y{cells[0][1], cells[1][1], cells[2][1], cells[3][1]};
    const Integers codes =
        along_curve(__builtin_convertvector(x, Integers), __builtin_convertvector(y, Integers), bits);
    std::memcpy(&spare_codes_[index], &codes, sizeof codes);
  }
  std::copy(spare_codes_.data() + begin, spare_codes_.data() + end, codes_.data() + begin);
  sort_by_code(begin, end, 1U << (2 * bits));
  sort_runs(begin, end, extents);
}

}  // namespace graze::core
