// Text and shapes that are only seen: none of them collides.
#pragma once

#include <graze/assets.h>
#include <graze/error.h>
#include <graze/geometry.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace graze {

enum class Blend : std::uint8_t {
  normal,
  add,
  multiply,
  screen,
  erase,
  // With WebGL, each run of these costs a copy of the picture under it.
  overlay,
  darken,
  lighten,
  color_dodge,
  color_burn,
  hard_light,
  soft_light,
  difference,
  exclusion,
};
enum class Align : std::uint8_t { left, center, right };
/// A mouse counts as the keyboard.
enum class InputDevice : std::uint8_t { keyboard, gamepad, touch };

struct TextStyle {
  /// A CSS font family, which the page provides.
  std::string font = "sans-serif";
  /// From Game::font(). It takes the place of `font`, `size` and `bold`.
  Image bitmap_font{};
  double size = 16;
  bool bold = false;
  Align align = Align::left;
  /// Lines longer than this are wrapped, unless it is 0.
  double wrap = 0;
};

/// A part of a text, with a colour of its own if it is given one.
struct Span {
  std::string text{};
  std::optional<Color> color{};
};

struct TextSize {
  double width = 0;
  double height = 0;
};

struct PenStyle {
  Color color{};
  /// The width of an outline; at 0 a shape is filled, and a line is one pixel wide.
  double thickness = 0;
  /// In the view's own pixels, wherever the camera is.
  bool fixed = false;
  Blend blend = Blend::normal;
  /// Its place among the sprites. Without one, it is in front of them all.
  std::optional<double> z{};
  double alpha = 1;
  // These three act about the point that it is drawn at.
  double scale_x = 1;
  double scale_y = 1;
  double angle = 0;
  // The part of a rectangle or an image that is at that point, as fractions of its size.
  double origin_x = 0;
  double origin_y = 0;
  /// Of an image: see SpriteOptions.
  bool smooth = false;
};

/// Draws for one frame, from Game::on_draw().
class Pen {
 public:
  Status rect(const Rect& rect, const PenStyle& style = {});
  Status circle(Vec2 center, double radius, const PenStyle& style = {});
  Status line(Vec2 from, Vec2 to, const PenStyle& style = {});
  /// Its points count from `at`. It may be concave, but must not cross itself.
  Status polygon(Vec2 at, std::span<const Vec2> points, const PenStyle& style = {});
  Status text(std::string_view text, Vec2 at, const TextStyle& text_style = {}, const PenStyle& style = {});
  Status spans(std::span<const Span> spans, Vec2 at, const TextStyle& text_style = {}, const PenStyle& style = {});
  /// With its top left at the point, tinted by the style's colour.
  Status image(Image image, int frame, Vec2 at, const PenStyle& style = {});
  /// What the player used last, for naming its controls. Only the pen tells, since no rule may depend on it.
  [[nodiscard]] InputDevice device() const;

 private:
  friend struct detail::Access;
  detail::Engine* engine_ = nullptr;
};

}  // namespace graze
