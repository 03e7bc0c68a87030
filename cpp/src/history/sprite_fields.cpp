// Hot path: a timeline saves every sprite four times a second.
#include "history/sprite_fields.h"

#include <bit>
#include <cmath>
#include <cstring>

namespace graze::core {
namespace {

constexpr std::array<double, sprite_numbers.size()> default_numbers{0, 0, 0, 0, 0, 0, 1, 1, 0.5, 0.5, 1, 0};
constexpr std::uint64_t number_bits = (std::uint64_t{1} << sprite_numbers.size()) - 1;
constexpr std::size_t longest_head = 10 + 10 + (9 * sprite_numbers.size());

// As bits, so that -0 keeps its sign.
bool same_bits(double a, double b) { return std::bit_cast<std::uint64_t>(a) == std::bit_cast<std::uint64_t>(b); }

std::uint64_t flag(SpriteField field, bool present) { return present ? bit_of(field) : 0; }

std::uint64_t fields_of(const SpriteRecord& sprite) {
  using enum SpriteField;
  if (!sprite.alive()) return flag(tag, sprite.tag != no_name);
  std::uint64_t mask = 0;
  for (unsigned i = 0; i < sprite_numbers.size(); ++i) {
    mask |= std::uint64_t{!same_bits(sprite.*sprite_numbers[i], default_numbers[i])} << i;
  }
  mask &= ~((1U << origin_x_bit) | (1U << origin_y_bit)) & number_bits;
  mask |= (std::uint64_t{sprite.own_origin_x} << origin_x_bit) | (std::uint64_t{sprite.own_origin_y} << origin_y_bit);
  return mask | flag(image, sprite.image != nullptr) | flag(tag, sprite.tag != no_name) |
         flag(shape, sprite.shape != ShapeKind::none) | flag(frame, sprite.frame_index != 0) |
         flag(playback, sprite.playback.clip != Playback::no_clip) | flag(body, sprite.body != nullptr) |
         flag(mover, sprite.mover != nullptr) | flag(filter, sprite.filter != 0) | flag(color, sprite.has_color) |
         flag(parent, sprite.parent != no_slot) | flag(solid, sprite.solid != Solid::no) |
         flag(response, sprite.response != Response::cross) | flag(tint, sprite.tint != Color{}) |
         flag(blend, sprite.blend != Blend::normal) | flag(alpha_threshold, sprite.alpha_threshold != 128) |
         flag(hidden, !sprite.visible) | flag(fixed, sprite.fixed) | flag(swept, sprite.swept) |
         flag(draggable, sprite.draggable) | flag(text, sprite.text != nullptr) |
         flag(terrain, sprite.terrain != nullptr) | flag(parallax, sprite.parallax != nullptr) |
         flag(data, sprite.data != nullptr && !sprite.data->empty());
}

std::uint8_t* put_varint(std::uint8_t* at, std::uint64_t value) {
  for (; value >= 0x80; value >>= 7U) *at++ = static_cast<std::uint8_t>(value | 0x80U);
  *at++ = static_cast<std::uint8_t>(value);
  return at;
}

std::uint8_t* put_number(std::uint8_t* at, double value) {
  // Adding 0 makes -0 differ from its whole part.
  if (std::fabs(value) < 1e9 && same_bits(static_cast<std::int32_t>(value) + 0.0, value)) {
    const auto size = static_cast<std::uint64_t>(static_cast<std::int32_t>(std::fabs(value)));
    return put_varint(at, (size * 4) - (value < 0 ? 2 : 0));
  }
  *at = 1;
  std::memcpy(at + 1, &value, sizeof value);
  return at + 1 + sizeof value;
}

}  // namespace

std::uint64_t write_sprite_head(Bytes& out, const SpriteRecord& sprite) {
  std::array<std::uint8_t, longest_head> head;  // NOLINT(cppcoreguidelines-pro-type-member-init)
  std::uint8_t* at = head.data();
  std::uint64_t mask = 0;
  if (sprite.ticket == 0) {
    *at++ = 0;
  } else {
    mask = fields_of(sprite);
    at = put_varint(put_varint(at, (sprite.id * 2) + (sprite.alive() ? 0 : 1)), mask);
  }
  for (auto left = static_cast<unsigned>(mask & number_bits); left != 0; left &= left - 1) {
    at = put_number(at, sprite.*sprite_numbers[std::countr_zero(left)]);
  }
  out.insert(out.end(), head.data(), at);
  return mask & ~number_bits;
}

}  // namespace graze::core
