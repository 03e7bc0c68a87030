// A sprite is a handle: cheap to copy, and safe to keep after the sprite is removed. Using it then is an error.
// One that was never spawned belongs to no game: it reads as zeros, and its setters only return their errors.
#pragma once

#include <graze/assets.h>
#include <graze/drawing.h>
#include <graze/error.h>
#include <graze/looks.h>
#include <graze/shader.h>
#include <graze/shape.h>

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace graze {

/// What two shapes share.
struct Overlap {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;
  double area = 0;
  /// A unit vector from the first shape towards the second, and how far along it they would part.
  Vec2 normal{};
  double depth = 0;
  /// The names of every two boxes that met. A shape without boxes is "".
  std::vector<std::pair<std::string, std::string>> boxes{};
};

struct PlayOptions {
  /// By default, as the clip was made.
  std::optional<bool> loop{};
  double speed = 1;
  /// Otherwise a clip that is playing already goes on.
  bool restart = false;
};

enum class Ease : std::uint8_t { linear, in, out, in_out, back, bounce };

/// The values to reach, and how.
struct Tween {
  std::optional<double> x{};
  std::optional<double> y{};
  std::optional<double> angle{};
  std::optional<double> scale_x{};
  std::optional<double> scale_y{};
  std::optional<double> alpha{};
  int steps = 30;
  int delay = 0;
  Ease ease = Ease::linear;
  /// Goes there and back.
  bool yoyo = false;
  bool loop = false;
  /// Raised at its end, for Game::on().
  std::string event{};
  std::optional<Color> tint{};
  std::optional<Color> flash{};
  /// Numbers of Sprite::data(), by their names.
  std::vector<std::pair<std::string, double>> data{};
  /// Of a camera, which takes only this, `x` and `y`.
  std::optional<double> zoom{};
};

struct Touch;

// See mover.h.
struct Axis;
struct Heading;
struct Inertia;
struct Platformer;
struct Chase;
using Mover = std::variant<std::monostate, Axis, Heading, Inertia, Platformer, Chase>;

// The setters of plain properties are defined from one table, where each takes a `value`.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
class Sprite {
 public:
  /// False once it is removed, and for a handle that was never spawned.
  [[nodiscard]] bool alive() const;
  explicit operator bool() const { return alive(); }
  /// Its children go with it.
  Status remove() const;

  // Pose, relative to the parent.
  [[nodiscard]] double x() const;
  [[nodiscard]] double y() const;
  [[nodiscard]] double angle() const;
  [[nodiscard]] double scale_x() const;
  [[nodiscard]] double scale_y() const;
  [[nodiscard]] double origin_x() const;
  [[nodiscard]] double origin_y() const;
  Status set_x(double x) const;
  Status set_y(double y) const;
  Status set_angle(double degrees) const;
  Status set_scale_x(double scale) const;
  Status set_scale_y(double scale) const;
  Status set_origin_x(double fraction) const;
  Status set_origin_y(double fraction) const;
  /// Moves it with no way between: nothing is swept, and no frame shows it in passing.
  Status teleport(double x, double y) const;
  [[nodiscard]] Sprite parent() const;
  Status set_parent(Sprite parent) const;
  [[nodiscard]] std::vector<Sprite> children() const;

  // Motion, a step.
  [[nodiscard]] double vx() const;
  [[nodiscard]] double vy() const;
  [[nodiscard]] double spin() const;
  [[nodiscard]] double gravity() const;
  [[nodiscard]] double mass() const;
  [[nodiscard]] double restitution() const;
  [[nodiscard]] Mover mover() const;
  Status set_vx(double speed) const;
  Status set_vy(double speed) const;
  Status set_spin(double degrees) const;
  Status set_gravity(double acceleration) const;
  Status set_mass(double mass) const;
  Status set_restitution(double fraction) const;
  /// A value at its default counts as left out, and so stays tuned, unless the mover `is_complete`, as mover()'s is.
  Status set_mover(const Mover& mover) const;
  /// Has a platformer jump in its next move, whatever it stands on.
  Status jump() const;
  /// Changes its velocity by this, divided by its mass.
  Status impulse(double x, double y) const;
  /// Once it starts, it takes over from earlier tweens of the same values.
  Status tween(const Tween& tween) const;
  /// Their values stay as they are, and their events are not raised.
  Status stop_tweens() const;

  // Time. Scales multiply with the parent's and the game's.
  [[nodiscard]] double time_scale() const;
  [[nodiscard]] bool pausable() const;
  Status set_time_scale(double scale) const;
  Status set_pausable(bool pausable) const;

  // Solids.
  [[nodiscard]] Solid solid() const;
  [[nodiscard]] Response response() const;
  [[nodiscard]] bool grounded() const;
  [[nodiscard]] bool crouching() const;
  [[nodiscard]] bool pushable() const;
  /// Whether solids left it no room in the last step.
  [[nodiscard]] bool crushed() const;
  /// Whether a solid would stop a move by that much, from where it is now.
  [[nodiscard]] bool blocked(double dx, double dy) const;
  /// What stopped it in the last step.
  [[nodiscard]] std::vector<Touch> touches() const;
  Status set_solid(Solid solid) const;
  Status set_response(Response response) const;
  /// Bodies that move into it shove it, by their masses. It becomes solid, and slides if it crossed solids.
  Status set_pushable(bool pushable) const;
  /// Lets it fall through the one-way platform that it stands on.
  Status drop_through() const;
  /// Clears, or paints, its pixels within a circle of the world, for this sprite alone. Gives the number changed.
  Result<int> carve(double x, double y, double radius) const;
  Result<int> fill(double x, double y, double radius, Color color) const;

  // Looks.
  [[nodiscard]] Image image() const;
  [[nodiscard]] int frame() const;
  /// The clip that is playing, or that played last.
  [[nodiscard]] std::string_view clip() const;
  [[nodiscard]] bool playing() const;
  [[nodiscard]] bool visible() const;
  [[nodiscard]] double alpha() const;
  [[nodiscard]] double z() const;
  [[nodiscard]] Color tint() const;
  [[nodiscard]] std::optional<Color> color() const;
  [[nodiscard]] Blend blend() const;
  [[nodiscard]] bool fixed() const;
  [[nodiscard]] double parallax() const;
  [[nodiscard]] bool y_sort() const;
  [[nodiscard]] std::optional<Color> flash() const;
  [[nodiscard]] bool smooth() const;
  [[nodiscard]] std::optional<NineSlice> nine_slice() const;
  [[nodiscard]] std::optional<Repeat> repeat() const;
  [[nodiscard]] Shader shader() const;
  [[nodiscard]] std::optional<Light> light() const;
  [[nodiscard]] bool casts_shadow() const;
  [[nodiscard]] std::optional<Emitter> emitter() const;
  Status set_image(Image image) const;
  /// Both stop the clip.
  Status set_frame(int frame) const;
  Status set_frame(std::string_view name) const;
  Status play(std::string_view clip, const PlayOptions& options = {}) const;
  Status set_visible(bool visible) const;
  Status set_alpha(double alpha) const;
  Status set_z(double z) const;
  Status set_tint(Color tint) const;
  Status set_color(std::optional<Color> color) const;
  Status set_blend(Blend blend) const;
  Status set_fixed(bool fixed) const;
  Status set_parallax(double factor) const;
  Status set_y_sort(bool y_sort) const;
  Status set_flash(std::optional<Color> flash) const;
  Status set_smooth(bool smooth) const;
  // Each of these two takes the other's place.
  Status set_nine_slice(const std::optional<NineSlice>& nine_slice) const;
  Status set_repeat(const std::optional<Repeat>& repeat) const;
  Status set_shader(Shader shader) const;
  Status set_light(const std::optional<Light>& light) const;
  Status set_casts_shadow(bool casts_shadow) const;
  /// Particles that are under way live on.
  Status set_emitter(const std::optional<Emitter>& emitter) const;

  // Text and menus.
  [[nodiscard]] std::string_view text() const;
  [[nodiscard]] double visible_characters() const;
  [[nodiscard]] bool focusable() const;
  [[nodiscard]] std::string_view label() const;
  Status set_text(std::string_view text) const;
  Status set_spans(const std::vector<Span>& spans) const;
  Status set_text_style(const TextStyle& style) const;
  Status set_visible_characters(double count) const;
  Status set_focusable(bool focusable) const;
  Status set_label(std::string_view label) const;

  // Collision.
  [[nodiscard]] std::string_view tag() const;
  [[nodiscard]] Shape shape() const;
  [[nodiscard]] int alpha_threshold() const;
  [[nodiscard]] std::optional<std::vector<std::string>> collides_with() const;
  [[nodiscard]] bool swept() const;
  [[nodiscard]] bool draggable() const;
  Status set_tag(std::string_view tag) const;
  Status set_shape(const Shape& shape) const;
  Status set_alpha_threshold(int threshold) const;
  Status set_collides_with(const std::optional<std::vector<std::string>>& tags) const;
  Status set_swept(bool swept) const;
  Status set_draggable(bool draggable) const;
  /// The upright rectangle of the world that holds it and its children, hidden ones too.
  [[nodiscard]] Rect bounds() const;
  [[nodiscard]] bool hit_test_object(Sprite other) const;
  /// Against its bounds, or against its shape and its children's when exact.
  [[nodiscard]] bool hit_test_point(double x, double y, bool exact = false) const;
  /// For the poses as they are now.
  [[nodiscard]] std::optional<Overlap> overlap(Sprite other) const;

  /// Numbers of the game's own, saved and rewound with the sprite. One that was never set is 0.
  [[nodiscard]] double data(std::string_view name) const;
  Status set_data(std::string_view name, double value) const;

  friend bool operator==(const Sprite&, const Sprite&) = default;

 private:
  friend struct detail::Access;
  detail::Engine* engine_ = nullptr;
  std::uint32_t slot_ = 0;
  double ticket_ = 0;
};
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

}  // namespace graze
