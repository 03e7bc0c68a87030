// What a sprite is spawned with.
#pragma once

#include <graze/mover.h>
#include <graze/sprite.h>

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace graze {

/// A string that can be given as a view too.
struct OwnedText : std::string {
  OwnedText() = default;
  template <std::convertible_to<std::string_view> Given>
  OwnedText(const Given& text) : std::string(std::string_view(text)) {}  // NOLINT(google-explicit-constructor)
};

/// `clip` and `tag` are views, as arguments are: what they refer to must last until the sprite is spawned.
struct SpriteOptions {
  Image image{};
  int frame = 0;
  /// A clip to play.
  std::string_view clip{};
  double x = 0;
  double y = 0;
  double angle = 0;
  double scale_x = 1;
  double scale_y = 1;
  /// By default the frame's pivot, which is its middle unless its file says otherwise.
  std::optional<double> origin_x{};
  std::optional<double> origin_y{};
  Sprite parent{};
  double vx = 0;
  double vy = 0;
  double spin = 0;
  double z = 0;
  bool visible = true;
  double alpha = 1;
  Color tint{};
  /// Fills its shape if it has no image, or its text.
  std::optional<Color> color{};
  Blend blend = Blend::normal;
  /// Placed in the view, wherever the camera is.
  bool fixed = false;
  /// How fast it scrolls with the camera: below 1 for a backdrop. Only its picture moves.
  double parallax = 1;
  std::string_view tag{};
  /// By default its pixels if it has an image, else none.
  std::optional<Shape> shape{};
  int alpha_threshold = 128;
  /// Tags; by default all. Two sprites meet only if each accepts the other.
  std::optional<std::vector<std::string>> collides_with{};
  /// Also meets what it passes between one step and the next.
  bool swept = false;
  bool draggable = false;
  Mover mover{};
  Solid solid = Solid::no;
  /// By default Response::slide for a platformer or a chaser, else Response::cross.
  std::optional<Response> response{};
  bool pushable = false;
  std::optional<double> gravity{};
  std::optional<double> mass{};
  std::optional<double> restitution{};
  std::optional<OwnedText> text{};
  std::optional<TextStyle> text_style{};
  /// In place of `text`.
  std::vector<Span> spans{};
  /// How much of its text is shown, or -1 for all.
  double visible_characters = -1;
  /// Among equal z, a larger y in the world is in front. Its children are sorted with it.
  bool y_sort = false;
  /// Replaces its colours, as far as this is opaque.
  std::optional<Color> flash{};
  /// Mixes neighbouring texels, for painted art.
  bool smooth = false;
  std::optional<NineSlice> nine_slice{};
  std::optional<Repeat> repeat{};
  Shader shader{};
  std::optional<Light> light{};
  bool casts_shadow = false;
  std::optional<Emitter> emitter{};
  double time_scale = 1;
  /// Otherwise it and its children ignore the game's pause and time scale.
  bool pausable = true;
  bool focusable = false;
  /// What a screen reader calls it when it has the focus. By default its text.
  OwnedText label{};
};

}  // namespace graze
