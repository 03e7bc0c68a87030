// The methods and properties of a Sprite that are not in the table of properties.
#include "host/script/bind.h"
#include "host/script/shapes.h"

namespace graze::core {

GRAZE_CALL(remove) { return next_sprite(call).remove(); }
// These two are called only for their errors.
GRAZE_CALL(tag) { return Access::require(the_engine(), next_sprite(call), "tag").status(); }
GRAZE_CALL(data) { return Access::require(the_engine(), next_sprite(call), "data").status(); }
GRAZE_CALL(parent) { return reply_from_sprite(call, &Sprite::parent); }
GRAZE_CALL(children) { return reply_from_sprite(call, &Sprite::children); }
GRAZE_CALL(image) { return reply_from_sprite(call, &Sprite::image); }
GRAZE_CALL(clip) { return reply_from_sprite(call, &Sprite::clip); }
GRAZE_CALL(playing) { return reply_from_sprite(call, &Sprite::playing); }
GRAZE_CALL(bounds) { return reply_from_sprite(call, &Sprite::bounds); }
GRAZE_CALL(collidesWith) { return reply_from_sprite(call, &Sprite::collides_with); }
GRAZE_CALL(setParent) { return pass_to_sprite(call, "parent", &Sprite::set_parent); }
GRAZE_CALL(setImage) { return pass_to_sprite(call, "image", &Sprite::set_image); }
GRAZE_CALL(setFrame) { return pass_to_sprite<std::string_view>(call, "frame", &Sprite::set_frame); }
GRAZE_CALL(setTag) { return pass_to_sprite(call, "tag", &Sprite::set_tag); }
GRAZE_CALL(setShape) { return pass_to_sprite(call, "shape", &Sprite::set_shape); }
GRAZE_CALL(setCollidesWith) { return pass_to_sprite(call, "collidesWith", &Sprite::set_collides_with); }

GRAZE_CALL(shape) {
  reply_shape(call, next_sprite(call).shape());
  return {};
}

GRAZE_CALL(teleport) {
  const Sprite sprite = next_sprite(call);
  const Vec2 to = next_point(call);
  GRAZE_TRY(call.done());
  return sprite.teleport(to.x, to.y);
}

GRAZE_CALL(playClip) {
  const Sprite sprite = next_sprite(call);
  std::string_view clip;
  PlayOptions options;
  call.required("clip", clip);
  {
    Fields fields(call.next("options"));
    fields.optional("loop", options.loop);
    fields.optional("speed", options.speed);
    fields.optional("restart", options.restart);
  }
  GRAZE_TRY(call.done());
  return sprite.play(clip, options);
}

void read(const Value& value, Tween& out) {
  Fields fields(value);
  fields.optional("x", out.x);
  fields.optional("y", out.y);
  fields.optional("angle", out.angle);
  fields.optional("scaleX", out.scale_x);
  fields.optional("scaleY", out.scale_y);
  fields.optional("alpha", out.alpha);
  fields.optional("tint", out.tint);
  fields.optional("flash", out.flash);
  fields.optional("zoom", out.zoom);
  each_entry(fields.find("data"), [&](const std::string& name, const Value& number) {
    read(number, out.data.emplace_back(name, 0).second);
  });
  fields.optional("steps", out.steps);
  fields.optional("delay", out.delay);
  fields.optional("yoyo", out.yoyo);
  fields.optional("loop", out.loop);
  fields.optional("event", out.event);
  fields.optional("ease", out.ease);
}

GRAZE_CALL(tween) { return pass_to_sprite(call, "tween", &Sprite::tween); }
GRAZE_CALL(stopTweens) { return next_sprite(call).stop_tweens(); }

GRAZE_CALL(hitTestObject) {
  const Sprite sprite = next_sprite(call);
  const Sprite other = next_sprite(call, "other");
  GRAZE_TRY(call.done());
  call.reply(sprite.hit_test_object(other));
  return {};
}

GRAZE_CALL(hitTestPoint) {
  const Sprite sprite = next_sprite(call);
  const Vec2 point = next_point(call);
  bool exact = false;
  call.optional("exact", exact);
  GRAZE_TRY(call.done());
  call.reply(sprite.hit_test_point(point.x, point.y, exact));
  return {};
}

GRAZE_CALL(overlap) {
  const Sprite sprite = next_sprite(call);
  const Sprite other = next_sprite(call, "other");
  GRAZE_TRY(call.done());
  const std::optional<Overlap> overlap = sprite.overlap(other);
  overlap ? reply_overlap(call, *overlap) : call.reply_null();
  return {};
}

}  // namespace graze::core
