// Hot path: a timeline saves every sprite four times a second, and a seek reads them all.
#include "history/sprite_fields.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

namespace graze::core {
namespace {

/// The first properties, whose bits are their places in the table, are written with a sprite's id.
constexpr std::array head_numbers{&SpriteRecord::x,        &SpriteRecord::y,       &SpriteRecord::angle,
                                  &SpriteRecord::vx,       &SpriteRecord::vy,      &SpriteRecord::spin,
                                  &SpriteRecord::scale_x,  &SpriteRecord::scale_y, &SpriteRecord::origin_x,
                                  &SpriteRecord::origin_y, &SpriteRecord::alpha,   &SpriteRecord::z};
constexpr std::uint64_t number_bits = (std::uint64_t{1} << head_numbers.size()) - 1;
constexpr std::size_t longest_head = 10 + 10 + (9 * head_numbers.size());

constexpr std::uint64_t flag(SpritePart part, bool present = true) {
  return std::uint64_t{present} << static_cast<unsigned>(part);
}
constexpr std::uint64_t flag(Prop prop, bool present = true) { return std::uint64_t{present} << prop_info(prop).bit; }

constexpr bool bits_are_distinct() {
  using enum SpritePart;
  std::uint64_t taken = 0;
  for (const SpritePart part : {image, tag, shape, frame, playback, body, mover, filter, parent, text, terrain,
                                parallax, data, light, stretch, shader, label, color_runs}) {
    taken |= flag(part);
  }
  for (std::uint8_t index = 0; index < prop_count; ++index) {
    if (!prop_info(Prop{index}).apart && (taken & flag(Prop{index})) != 0) return false;
    taken |= flag(Prop{index});
  }
  return true;
}
static_assert(bits_are_distinct(), "give each property a bit of its own in sprites/property_table.h");

// As bits, so that -0 keeps its sign.
bool same_bits(double a, double b) { return std::bit_cast<std::uint64_t>(a) == std::bit_cast<std::uint64_t>(b); }

std::uint64_t fields_of(const SpriteRecord& sprite) {
  using enum SpritePart;
  if (!sprite.alive()) return flag(tag, sprite.tag != no_name);
  std::uint64_t mask = 0;
  each_field(sprite,
             [&](Prop prop, auto field) { mask |= flag(prop, !same_bits(to_number(field), prop_info(prop).initial)); });
  if (const Extras* extras = sprite.extras.get()) {
    mask |= flag(light, extras->light.has_value()) | flag(stretch, extras->stretch != nullptr) |
            flag(shader, extras->shader != 0) | flag(label, !extras->label.empty());
  }
  if (sprite.text) mask |= flag(color_runs, !sprite.text->runs.empty());
  // An origin is saved if the game has set it, whatever its value.
  mask &= ~(flag(Prop::origin_x) | flag(Prop::origin_y));
  return mask | flag(Prop::origin_x, sprite.own_origin_x) | flag(Prop::origin_y, sprite.own_origin_y) |
         flag(image, sprite.image != nullptr) | flag(tag, sprite.tag != no_name) |
         flag(shape, sprite.shape != ShapeKind::pixels) | flag(frame, sprite.frame_index != 0) |
         flag(playback, sprite.playback.clip != Playback::no_clip) | flag(body, sprite.body != nullptr) |
         flag(mover, sprite.mover != nullptr) | flag(filter, sprite.filter != 0) |
         flag(parent, sprite.parent != no_slot) | flag(text, sprite.text != nullptr) |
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

/// Reads what put_varint() wrote, from bytes that are known to be enough.
const std::uint8_t* take_varint(const std::uint8_t* at, std::uint64_t& value) {
  value = 0;
  for (unsigned shift = 0; shift < 63; shift += 7) {
    value |= std::uint64_t{*at & 0x7fU} << shift;
    if (*at++ < 0x80) break;
  }
  return at;
}

const std::uint8_t* take_number(const std::uint8_t* at, double& value) {
  if (*at == 1) {
    std::memcpy(&value, at + 1, sizeof value);
    return at + 1 + sizeof value;
  }
  std::uint64_t code = 0;
  at = take_varint(at, code);
  const auto size = static_cast<double>((code + 2) >> 2U);
  value = (code & 2U) != 0 ? -size : size;
  return at;
}

}  // namespace

std::uint64_t read_sprite_head(Archive& archive, SpriteStore& sprites, Slot slot) {
  // Near the end of the input, a padded copy stands in for it, so that no read has to check.
  std::array<std::uint8_t, longest_head> padded;  // NOLINT(cppcoreguidelines-pro-type-member-init)
  const ByteView input = archive.unread();
  const std::uint8_t* start = input.data();
  if (input.size() < padded.size()) {
    padded = {};
    std::ranges::copy(input, padded.begin());
    start = padded.data();
  }
  std::uint64_t head = 0;
  std::uint64_t mask = 0;
  const std::uint8_t* at = take_varint(start, head);
  bool sound = true;
  if (head != 0) {
    at = take_varint(at, mask);
    SpriteRecord& sprite = sprites.occupy(slot);
    const bool departed = head % 2 != 0;
    sprite.id = head / 2;
    sprite.ticket = static_cast<double>(sprite.id) * (departed ? -1 : 1);
    sprite.shape = departed ? ShapeKind::none : ShapeKind::pixels;
    sprite.own_origin_x = (mask & flag(Prop::origin_x)) != 0;
    sprite.own_origin_y = (mask & flag(Prop::origin_y)) != 0;
    for (auto left = static_cast<unsigned>(mask & number_bits); left != 0; left &= left - 1) {
      double& number = sprite.*head_numbers[std::countr_zero(left)];
      at = take_number(at, number);
      sound = sound && std::fabs(number) <= max_pose;
    }
    sound = sound && sprite.id != 0 && sprite.alpha >= 0 && sprite.alpha <= 1 &&
            (!departed || (mask & ~flag(SpritePart::tag)) == 0);
  }
  archive.raw(padded.data(), static_cast<std::size_t>(at - start));
  if (!sound) archive.require(false, "a sprite's id, pose or alpha");
  return mask & ~number_bits;
}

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
    at = put_number(at, sprite.*head_numbers[std::countr_zero(left)]);
  }
  out.insert(out.end(), head.data(), at);
  return mask & ~number_bits;
}

}  // namespace graze::core
