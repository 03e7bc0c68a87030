// The options of game.spawn().
#include "host/script/drawing.h"
#include "host/script/motion.h"
#include "host/script/shapes.h"

namespace graze::core {
namespace {

void read_pose(Fields& fields, SpriteOptions& options) {
  fields.optional("x", options.x);
  fields.optional("y", options.y);
  fields.optional("angle", options.angle);
  fields.optional("scaleX", options.scale_x);
  fields.optional("scaleY", options.scale_y);
  fields.optional("originX", options.origin_x);
  fields.optional("originY", options.origin_y);
  fields.optional("parent", options.parent);
}

void read_motion(Fields& fields, SpriteOptions& options) {
  fields.optional("vx", options.vx);
  fields.optional("vy", options.vy);
  fields.optional("spin", options.spin);
  fields.optional("gravity", options.gravity);
  fields.optional("mass", options.mass);
  fields.optional("restitution", options.restitution);
  fields.optional("solid", options.solid);
  fields.optional("response", options.response);
  if (const Value mover = fields.find("mover"); mover.given()) read_mover(mover, options.mover);
}

void read_looks(Fields& fields, SpriteOptions& options) {
  fields.optional("image", options.image);
  fields.optional("clip", options.clip);
  fields.optional("z", options.z);
  fields.optional("visible", options.visible);
  fields.optional("alpha", options.alpha);
  fields.optional("tint", options.tint);
  fields.optional("color", options.color);
  fields.optional("fixed", options.fixed);
  fields.optional("text", options.text);
  if (const Value blend = fields.find("blend"); blend.given()) read_choice(blend, blend_words, options.blend);
  if (const Value style = fields.find("textStyle"); style.given()) read_text_style(style, options.text_style.emplace());

  const Value frame = fields.find("frame");
  if (frame.tag() == Tag::text && options.image) {
    const std::optional<std::uint32_t> named = Access::record(options.image)->sheet->find_frame(frame.text());
    if (!named) frame.refuse("a frame of the image", ErrorCode::unknown_name);
    options.frame = static_cast<int>(named.value_or(0));
  } else if (frame.given()) {
    read(frame, options.frame);
  }
}

void read_collision(Fields& fields, SpriteOptions& options) {
  fields.optional("tag", options.tag);
  fields.optional("shape", options.shape);
  fields.optional("alphaThreshold", options.alpha_threshold);
  fields.optional("collidesWith", options.collides_with);
  fields.optional("swept", options.swept);
  fields.optional("draggable", options.draggable);
}

}  // namespace

GRAZE_CALL(spawn) {
  SpriteOptions options;
  {
    Fields fields(call.next("options"));
    read_pose(fields, options);
    read_motion(fields, options);
    read_looks(fields, options);
    read_collision(fields, options);
    // It stays in JavaScript.
    fields.find("data");
  }
  GRAZE_TRY(call.done());
  return call.reply(the_game().spawn(options));
}

}  // namespace graze::core
