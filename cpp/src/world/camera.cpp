#include "world/camera.h"

#include "sprites/pace.h"
#include "sprites/pose.h"
#include "sprites/sparse_archive.h"
#include "world/world.h"

namespace graze::core {
namespace {

std::optional<Vec2> followed_point(const World& world, const CameraState& camera) {
  const SpriteRecord* target = world.state.sprites.find(camera.target);
  if (target == nullptr) return {};
  const Vec2 point =
      world_transform(world.state.sprites, *target).offset + Vec2{camera.follow.offset_x, camera.follow.offset_y};
  // Absurd scales in a chain of parents can overflow.
  return std::fabs(point.x) + std::fabs(point.y) <= max_number ? std::optional(point) : std::nullopt;
}

/// One axis of following: nothing moves while the point is within the dead zone.
double approach(double center, double point, double dead_zone, double smoothing) {
  const double wanted = std::clamp(center, point - (dead_zone / 2), point + (dead_zone / 2));
  return wanted + ((center - wanted) * smoothing);
}

/// One axis of the bounds. A view that is larger than they are is centred on them.
double confine(double center, double start, double length, double view) {
  return view >= length ? start + (length / 2)
                        : std::max(start + (view / 2), std::min(center, start + length - (view / 2)));
}

/// The part of its lag that is kept through that much of a step.
double smoothing_at(double smoothing, double pace) {
  return pace == 1 || smoothing == 0 || smoothing == 1 ? smoothing : smoothing / (smoothing + ((1 - smoothing) * pace));
}

void update(const World& world, CameraState& camera) {
  if (const std::optional<Vec2> point = camera.is_tweened ? std::nullopt : followed_point(world, camera)) {
    const FollowOptions& follow = camera.follow;
    const double pace =
        std::max(world.state.tempo.pace, pace_of(world.sprite_parts, world.state.sprites.find(camera.target)));
    const double smoothing = smoothing_at(follow.smoothing, pace);
    camera.center = {approach(camera.center.x, point->x, follow.dead_zone_x / camera.zoom, smoothing),
                     approach(camera.center.y, point->y, follow.dead_zone_y / camera.zoom, smoothing)};
  }
  keep_in_bounds(world, camera);
  if (camera.shake_steps_left > 0) --camera.shake_steps_left;
}

void archive_place(StateArchive& archive, CameraState& camera, Vec2 view) {
  archive_optional(archive, camera.viewport, [&](Rect& area) {
    archive.fields(area.x, area.y, area.width, area.height);
    archive.require(check_viewport(area, view).ok(), "a camera's viewport");
  });
  archive.image(camera.surface);
  archive.field(camera.shader);
  archive.require(camera.surface == nullptr || is_surface(*camera.surface), "a camera's surface");
}

/// Side by side for two, and else in rows.
std::optional<Rect> viewport_of(const World& world, const CameraState& camera) {
  const State& state = world.state;
  if (camera.viewport || !state.splits_screen || state.is_apart) return camera.viewport;
  const std::size_t players = state.input.player_count;
  const std::size_t columns = players > 4 ? 3 : std::min<std::size_t>(players, 2);
  const std::size_t rows = (players + columns - 1) / columns;
  const auto edge = [](double side, std::size_t at, std::size_t of) {
    return std::floor(side * static_cast<double>(at) / static_cast<double>(of));
  };
  for (std::size_t player = 0; player < players; ++player) {
    if (&camera != &state.cameras[player]) continue;
    const double left = edge(world.view.x, player % columns, columns);
    const double top = edge(world.view.y, player / columns, rows);
    return Rect{left, top, edge(world.view.x, (player % columns) + 1, columns) - left,
                edge(world.view.y, (player / columns) + 1, rows) - top};
  }
  return {};
}

}  // namespace

std::size_t main_camera(const World& world) {
  const State& state = world.state;
  const bool has_own = state.splits_screen && state.is_apart && world.own_player < state.input.player_count;
  return has_own && state.cameras[world.own_player].surface == nullptr ? world.own_player : 0;
}

bool is_on_view(const World& world, const CameraState& camera) {
  return camera.surface == nullptr && viewport_of(world, camera);
}

Rect area_of(const World& world, const CameraState& camera) {
  if (camera.surface == nullptr) return viewport_of(world, camera).value_or(Rect{0, 0, world.view.x, world.view.y});
  const Picture& picture = *camera.surface->sheet->frames[0].picture;
  return {0, 0, 1.0 * picture.width, 1.0 * picture.height};
}

void reset_cameras(World& world) {
  const std::uint32_t shader = world.state.cameras[0].shader;
  for (CameraState& camera : world.state.cameras) {
    camera = {.center = world.view * 0.5};
    settle(camera);
  }
  world.state.cameras[0].shader = shader;
}

void keep_in_bounds(const World& world, CameraState& camera) {
  if (const std::optional<Rect>& bounds = camera.bounds) {
    const Vec2 seen = size_of(area_of(world, camera)) / camera.zoom;
    camera.center = {confine(camera.center.x, bounds->x, bounds->width, seen.x),
                     confine(camera.center.y, bounds->y, bounds->height, seen.y)};
  }
  // A change made outside a step is a cut: there is no way between to show.
  if (world.phase == Phase::done) settle(camera);
}

void snap_camera(const World& world, CameraState& camera) {
  camera.center = followed_point(world, camera).value_or(camera.center);
  keep_in_bounds(world, camera);
  settle(camera);
}

void update_cameras(World& world) {
  for (CameraState& camera : world.state.cameras) update(world, camera);
}

Vec2 shake_of(const World& world, const CameraState& camera) {
  if (camera.shake_steps_left == 0) return {};
  // A generator of its own, so that shaking changes nothing in the game.
  Random random = Random::seeded(world.state.step);
  const double reach = camera.shake_pixels * camera.shake_steps_left / camera.shake_steps;
  return {random.between(-reach, reach), random.between(-reach, reach)};
}

Vec2 screen_to_world(const World& world, const CameraState& camera, Vec2 screen) {
  const Rect area = area_of(world, camera);
  const Vec2 corner = camera.center - (size_of(area) * (0.5 / camera.zoom));
  return corner + ((screen - Vec2{area.x, area.y}) / camera.zoom);
}

Vec2 screen_to_world(const World& world, Vec2 screen) {
  const CameraState* chosen = world.state.cameras.data();
  for (const CameraState& camera : world.state.cameras) {
    if (is_on_view(world, camera) && Bounds::of(area_of(world, camera)).contains(screen)) chosen = &camera;
  }
  return screen_to_world(world, *chosen, screen);
}

Vec2 screen_to_world(const World& world, std::size_t player, Vec2 screen) {
  return world.state.splits_screen ? screen_to_world(world, world.state.cameras[player], screen)
                                   : screen_to_world(world, screen);
}

Vec2 world_to_screen(const World& world, const CameraState& camera, Vec2 point) {
  return (point - screen_to_world(world, camera, {})) * camera.zoom;
}

Status check_viewport(const Rect& viewport, Vec2 view) {
  GRAZE_TRY(check_number("viewport.x", viewport.x, 0, view.x - 1));
  GRAZE_TRY(check_number("viewport.y", viewport.y, 0, view.y - 1));
  GRAZE_TRY(check_number("viewport.width", viewport.width, 1, view.x - viewport.x));
  return check_number("viewport.height", viewport.height, 1, view.y - viewport.y);
}

void archive_cameras(StateArchive& archive, std::span<CameraState> cameras, Vec2 view) {
  archive_place(archive, cameras[0], view);
  archive.require(cameras[0].surface == nullptr, "a camera's surface");
  std::span<CameraState> others = cameras.subspan(1);
  archive_some_of(archive, others, std::mem_fn(&CameraState::is_used), [&](CameraState& camera) {
    camera.is_used = true;
    core::archive(archive, camera);
    archive_place(archive, camera, view);
  });
}

void archive(StateArchive& archive, CameraState& camera) {
  constexpr const char* field = "the camera";
  archive.field(camera.center);
  archive.number(camera.zoom, min_zoom, max_zoom, field);
  bool bounded = camera.bounds.has_value();
  archive.field(bounded);
  if (bounded) {
    Rect& bounds = camera.bounds ? *camera.bounds : camera.bounds.emplace();
    for (double* number : {&bounds.x, &bounds.y, &bounds.width, &bounds.height}) {
      archive.number(*number, -max_number, max_number, field);
    }
  }
  archive.sprite(camera.target);
  FollowOptions& follow = camera.follow;
  for (double* number : {&follow.dead_zone_x, &follow.dead_zone_y, &camera.shake_pixels}) {
    archive.number(*number, 0, max_number, field);
  }
  archive.number(follow.smoothing, 0, 1, field);
  archive.fields(follow.offset_x, follow.offset_y, camera.shake_steps, camera.shake_steps_left);
  archive.require(camera.shake_steps_left <= camera.shake_steps, field);
}

}  // namespace graze::core
