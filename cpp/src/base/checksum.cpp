// Hot path: every snapshot and picture passes through here.
#include "base/checksum.h"

#include <array>
#include <bit>
#include <cstring>

namespace graze::core {

static_assert(std::endian::native == std::endian::little, "words are read, and files written, as little-endian");

std::uint64_t checksum(std::span<const std::uint8_t> bytes, std::uint64_t seed) {
  // Four independent lanes hide the multiplier's latency.
  std::array<std::uint64_t, 4> lanes{1, 2, 3, 4};
  std::array<std::uint64_t, 4> words{};
  const auto absorb = [&] {
    for (std::size_t lane = 0; lane < lanes.size(); ++lane) lanes[lane] = mix(lanes[lane], words[lane]);
  };
  std::size_t at = 0;
  for (; bytes.size() - at >= sizeof words; at += sizeof words) {
    std::memcpy(words.data(), &bytes[at], sizeof words);
    absorb();
  }
  words = {};
  if (at < bytes.size()) std::memcpy(words.data(), &bytes[at], bytes.size() - at);
  absorb();

  std::uint64_t sum = mix(seed, bytes.size());
  for (const std::uint64_t lane : lanes) sum = mix(sum, lane);
  return sum;
}

std::uint64_t checksum(std::string_view text, std::uint64_t seed) {
  return checksum({reinterpret_cast<const std::uint8_t*>(text.data()), text.size()}, seed);
}

}  // namespace graze::core
