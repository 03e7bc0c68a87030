#include "motion/motion_archive.h"

#include "motion/mover.h"
#include "motion/touches.h"
#include "sprites/sparse_archive.h"

namespace graze::core {
namespace {

/// Steps can carry a sprite past what a game may set, though never this far.
constexpr double farthest = 1e60;

void archive_within(StateArchive& archive, Vec2& vector, double most, const char* name) {
  archive.number(vector.x, -most, most, name);
  archive.number(vector.y, -most, most, name);
}

bool has_rare_steering(const SpriteRecord& sprite) {
  const MoverState& mover = *sprite.mover;
  const double* value = mover.own.data();
  for (const MoverParameter& parameter : mover_parameters(mover.type)) {
    if (*value++ != parameter.initial && parameter.is_rare) return true;
  }
  return !mover.enabled || mover.jump_asked || mover.buffered_in_pause != 0 || mover.slowings[0] || mover.slowings[1];
}

void archive_values(StateArchive& archive, MoverState& mover, bool rare) {
  double* value = mover.own.data();
  for (const MoverParameter& parameter : mover_parameters(mover.type)) {
    if (parameter.is_rare == rare) {
      archive.number(*value, MoverParameter::min, parameter.max, parameter.name);
    } else if (parameter.is_rare && archive.reading()) {
      *value = parameter.initial;
    }
    ++value;
  }
}

/// An empty link means a tile, so the touches of removed sprites are left out.
template <class Each>
void archive_touches(StateArchive& archive, Body& body, std::size_t first, std::size_t end, std::size_t limit,
                     Each each) {
  const auto is_there = [&](const BodyTouch& touch) { return still_there(archive.sprites, touch); };
  const auto written =
      static_cast<std::size_t>(std::ranges::count_if(std::span(body.touches).subspan(first, end - first), is_there));
  const std::size_t count = archive.count(written, limit);
  if (archive.reading()) body.touches.resize(end = first + count);
  for (BodyTouch& touch : std::span(body.touches).subspan(first, end - first)) {
    if (!is_there(touch)) continue;
    archive.sprite(touch.sprite);
    archive.fields(touch.column, touch.row, touch.normal);
    each(touch);
  }
}

void archive_footing_of(StateArchive& archive, Body& body) {
  archive_optional(archive, body.fit, [&](Fit& fit) {
    Vec2 low = top_left(fit.hull.box);
    Vec2 high = bottom_right(fit.hull.box);
    // Mostly they are one, and then the second takes two bytes.
    bool is_shifted = fit.left_at != fit.position;
    archive.field(is_shifted);
    for (Vec2* point : {&fit.position, &low, &high}) archive_within(archive, *point, farthest, "where a body fitted");
    if (is_shifted) archive_within(archive, fit.left_at, farthest, "where a body fitted");
    archive.number(fit.hull.radius, 0, farthest, "where a body fitted");
    if (!archive.reading()) return;
    fit.hull.box = bounds_from(low, high);
    if (!is_shifted) fit.left_at = fit.position;
  });
  archive.fields(body.crushed, body.ground_speed, body.rests_on_lift);
  archive.number(body.surplus, -farthest, farthest, "a body's energy");
  archive_within(archive, body.pressed, 2, "what crushes a body");

  const auto archive_layer = [&](BodyTouch& touch) {
    archive.counter(touch.level);
    archive.field(touch.layer);
  };
  for (BodyTouch& touch : std::span(body.touches).first(body.leading_touches)) {
    if (still_there(archive.sprites, touch)) archive_layer(touch);
  }
  archive_touches(archive, body, body.leading_touches, body.touches.size(), max_touches - body.leading_touches,
                  archive_layer);
}

}  // namespace

void archive(StateArchive& archive, Body& body) {
  archive_number(archive, Prop::gravity, body.gravity);
  archive_number(archive, Prop::mass, body.mass);
  archive_number(archive, Prop::restitution, body.restitution);
  archive.fields(body.grounded, body.on_one_way, body.upside_down, body.rebounded, body.dropping, body.foot);
  archive.sprite(body.ground);
  archive_touches(archive, body, 0, body.leading_touches, max_leading_touches, [](BodyTouch&) {});
  if (archive.reading()) body.leading_touches = static_cast<std::uint8_t>(body.touches.size());
}

void archive(StateArchive& archive, MoverState& mover, Vec2 velocity) {
  archive.choice(mover.type, MoverType::chase);
  archive.require(mover.type != MoverType::none, "a mover's type");
  archive_values(archive, mover, false);
  // A source that does not exist reads as at rest, so any is safe.
  for (std::vector<Source>& sources : mover.keys) {
    archive.list(sources, [&](Source& source) { archive.field(source); }, max_action_codes);
  }
  if (mover.type == MoverType::chase) {
    archive.sprite(mover.target);
    archive_optional(archive, mover.waypoint,
                     [&](Vec2& point) { archive_within(archive, point, farthest, "a chaser's way"); });
    archive.field(mover.steps_to_plan);
  }
  if (mover.drifts()) {
    archive_within(archive, mover.drift, max_number, "a mover's drift");
    archive.number(mover.speed, 0, max_number, "a mover's speed");
    archive.field(mover.last_velocity);
  } else if (mover.type == MoverType::platformer) {
    archive.fields(mover.coyote, mover.buffered, mover.jumping, mover.crouching);
    archive.number(mover.height, 0, std::numeric_limits<double>::max(), "a mover's height");
    archive.field(mover.standing_height);
    if (archive.reading()) mover.last_velocity = velocity;
  }
}

void archive_steering(StateArchive& archive) {
  const auto has_mover = [](const SpriteRecord& sprite) { return sprite.mover != nullptr; };
  archive_some(archive, has_mover, has_rare_steering, [&](SpriteRecord& sprite) {
    MoverState& mover = *sprite.mover;
    archive_values(archive, mover, true);
    archive.fields(mover.enabled, mover.jump_asked, mover.buffered_in_pause);
    for (std::optional<Slowing>& slowing : mover.slowings) {
      archive_optional(archive, slowing, [&](Slowing& left) {
        archive.number(left.speed, -farthest, farthest, "a mover's speed");
        archive.number(left.share, 0, 1, "a mover's speed");
      });
    }
  });
}

void archive_mover_players(StateArchive& archive) {
  const auto has_mover = [](const SpriteRecord& sprite) { return sprite.mover != nullptr; };
  const auto is_anothers = [](const SpriteRecord& sprite) { return sprite.mover->player != 0; };
  archive_some(archive, has_mover, is_anothers, [&](SpriteRecord& sprite) {
    archive.field(sprite.mover->player);
    archive.require(sprite.mover->player < max_players, "a mover's player");
  });
}

void archive_footing(StateArchive& archive) {
  const auto always = [](const SpriteRecord&) { return true; };
  const auto is_body = [](const SpriteRecord& sprite) { return sprite.body && sprite.response != Response::cross; };
  archive_some(archive, is_body, always, [&](SpriteRecord& sprite) { archive_footing_of(archive, *sprite.body); });

  const auto jumps = [](const SpriteRecord& sprite) {
    return sprite.mover && sprite.mover->type == MoverType::platformer;
  };
  archive_some(archive, jumps, always, [&](SpriteRecord& sprite) {
    MoverState& mover = *sprite.mover;
    archive.field(mover.last_velocity.y);
    for (double* rise : {&mover.lent_rise, &mover.ground_rise, &mover.late_rise}) {
      archive.number(*rise, -farthest, farthest, "a platformer's rise");
    }
  });
}

}  // namespace graze::core
