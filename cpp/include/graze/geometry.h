// Plain values. Lengths are in pixels, x right and y down; angles are in degrees, clockwise, and 0 faces right.
#pragma once

#include <cstdint>
#include <string>

namespace graze {

struct Vec2 {
  double x = 0;
  double y = 0;
  friend bool operator==(const Vec2&, const Vec2&) = default;
};

struct Rect {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;
  friend bool operator==(const Rect&, const Rect&) = default;
};

/// A hitbox: in the image's pixels from its top left or, without an image, offset from the sprite's position.
struct Box {
  std::string name{};
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;
  friend bool operator==(const Box&, const Box&) = default;
};

/// Written `0xffcc00`, or `{0xffcc00, 128}` with an alpha.
struct Color {
  std::uint8_t red = 255;
  std::uint8_t green = 255;
  std::uint8_t blue = 255;
  std::uint8_t alpha = 255;

  constexpr Color() = default;
  constexpr Color(std::uint32_t rgb, std::uint8_t opacity = 255)  // NOLINT(google-explicit-constructor)
      : red(static_cast<std::uint8_t>(rgb >> 16U)),
        green(static_cast<std::uint8_t>(rgb >> 8U)),
        blue(static_cast<std::uint8_t>(rgb)),
        alpha(opacity) {}
  [[nodiscard]] constexpr std::uint32_t rgb() const {
    return (std::uint32_t{red} << 16U) | (std::uint32_t{green} << 8U) | blue;
  }
  friend bool operator==(const Color&, const Color&) = default;
};

/// The unit vector at an angle. Unlike std::cos and std::sin, it gives the same bits on every machine.
Vec2 direction(double degrees);
/// The angle of a vector, in (-180, 180], with the same bits on every machine.
double angle_of(double x, double y);

}  // namespace graze
