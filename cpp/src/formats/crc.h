// The CRC-32 that PNG and gzip share.
#pragma once

#include <array>
#include <cstdint>

#include "base/archive.h"

namespace graze::core {

/// Works its table out when made, which is a kilobyte less to download.
class Crc {
 public:
  Crc() {
    for (std::uint32_t byte = 0; byte < table_.size(); ++byte) {
      std::uint32_t value = byte;
      for (int bit = 0; bit < 8; ++bit) value = (value >> 1U) ^ ((value & 1U) * 0xedb88320U);
      table_[byte] = value;
    }
  }

  [[nodiscard]] std::uint32_t of(ByteView bytes) const {
    std::uint32_t value = ~0U;
    for (const std::uint8_t byte : bytes) value = table_[(value ^ byte) & 0xffU] ^ (value >> 8U);
    return ~value;
  }

 private:
  std::array<std::uint32_t, 256> table_{};
};

}  // namespace graze::core
