// Hot path: a timeline saves the whole state four times a second.
#include "base/archive.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>

#include "base/fail.h"

namespace graze::core {
namespace {

std::uint32_t zigzag(std::int32_t value) {
  return (static_cast<std::uint32_t>(value) << 1U) ^ (value < 0 ? 0xffffffffU : 0U);
}

std::int32_t unzigzag(std::uint32_t code) { return static_cast<std::int32_t>((code >> 1U) ^ (0U - (code & 1U))); }

}  // namespace

void Archive::reject(Status fault) {
  if (ok()) fault_ = std::move(fault);
  in_ = {};
}

void Archive::require(bool condition, const char* field) {
  if (!condition && reading()) reject(fail(ErrorCode::bad_file, {"bad value for ", field}));
}

void Archive::raw(void* data, std::size_t size) {
  if (size == 0) return;
  auto* bytes = static_cast<std::uint8_t*>(data);
  if (!reading()) {
    out_->insert(out_->end(), bytes, bytes + size);
  } else if (size <= in_.size()) {
    std::memcpy(bytes, in_.data(), size);
    in_ = in_.subspan(size);
  } else {
    std::memset(bytes, 0, size);
    reject(fail(ErrorCode::bad_file, {"the data is cut off"}));
  }
}

void Archive::varint(std::uint64_t& value, std::uint64_t max) {
  if (!reading()) {
    std::uint64_t rest = value;
    for (; rest >= 0x80; rest >>= 7U) out_->push_back(static_cast<std::uint8_t>(rest | 0x80U));
    out_->push_back(static_cast<std::uint8_t>(rest));
    return;
  }
  value = 0;
  std::uint8_t byte = 0x80;
  for (unsigned shift = 0; byte >= 0x80 && shift < 64; shift += 7) {
    raw(&byte, 1);
    value |= std::uint64_t{byte & 0x7fU} << shift;
  }
  require(byte < 0x80 && value <= max, "an integer");
  if (!ok()) value = 0;
}

template <class Unsigned>
void Archive::narrow(Unsigned& value) {
  std::uint64_t wide = value;
  varint(wide, std::numeric_limits<Unsigned>::max());
  if (reading()) value = static_cast<Unsigned>(wide);
}

void Archive::field(bool& value) { narrow(value); }
void Archive::field(std::uint8_t& value) { raw(&value, 1); }
void Archive::field(std::uint16_t& value) { narrow(value); }
void Archive::field(std::uint32_t& value) { narrow(value); }
void Archive::field(std::uint64_t& value) { raw(&value, sizeof value); }

void Archive::field(std::int32_t& value) {
  std::uint32_t code = zigzag(value);
  field(code);
  if (reading()) value = unzigzag(code);
}

void Archive::field(double& value) {
  constexpr std::uint32_t long_form = 1;
  std::uint32_t code = long_form;
  if (!reading() && std::fabs(value) < 1e9) {
    const auto whole = static_cast<std::int32_t>(value);
    // Compared as bits, so that -0 keeps its sign.
    const bool exact = std::bit_cast<std::uint64_t>(static_cast<double>(whole)) == std::bit_cast<std::uint64_t>(value);
    if (exact) code = zigzag(whole) << 1U;
  }
  field(code);
  if (code == long_form) {
    raw(&value, sizeof value);
  } else if (reading()) {
    value = unzigzag(code >> 1U);
  }
  if (!reading()) return;
  require(std::isfinite(value), "a number");
  if (!ok()) value = 0;
}

std::size_t Archive::count(std::size_t written, std::size_t limit) {
  std::uint64_t size = written;
  varint(size, limit);
  if (reading() && size > in_.size()) {
    reject(fail(ErrorCode::bad_file, {"the data is cut off"}));
    return 0;
  }
  return static_cast<std::size_t>(size);
}

void Archive::field(std::string& value) {
  const std::size_t size = count(value.size());
  if (reading()) value.resize(size);
  raw(value.data(), size);
}

void Archive::field(Bytes& value) {
  const std::size_t size = count(value.size());
  if (reading()) value.resize(size);
  raw(value.data(), size);
}

void Archive::field(Vec2& value) { fields(value.x, value.y); }
void Archive::field(Color& value) { fields(value.red, value.green, value.blue, value.alpha); }
void Archive::field(Box& value) { fields(value.name, value.x, value.y, value.width, value.height); }

}  // namespace graze::core
