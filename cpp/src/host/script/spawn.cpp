// The options of game.spawn().
#include <array>

#include "host/runtime/call.h"

namespace graze::core {
namespace {

/// Unlike other optional values, it may not be null.
template <class Type>
void read_given(Fields& fields, const char* name, std::optional<Type>& out) {
  if (const Value value = fields.find(name); value.given()) read(value, out.emplace());
}

/// The frame may be given by its name.
void read_frame(const Value& frame, SpriteOptions& options) {
  if (frame.tag() == Tag::text && options.image) {
    const std::optional<std::uint32_t> named = Access::record(options.image)->sheet->find_frame(frame.text());
    if (!named) frame.refuse("a frame of the image", ErrorCode::unknown_name);
    options.frame = static_cast<int>(named.value_or(0));
  } else if (frame.given()) {
    read(frame, options.frame);
  }
}

void read_options(const Value& value, SpriteOptions& options) {
  Fields fields(value);
  fields.optional("image", options.image);
  read_frame(fields.find("frame"), options);
#define GRAZE_ROW(member, name, ...) \
  if (Prop::member != Prop::frame) fields.optional(name, options.member);
  GRAZE_SPRITE_PROPERTIES(GRAZE_ROW)
#undef GRAZE_ROW
  fields.optional("clip", options.clip);
  fields.optional("parent", options.parent);
  fields.optional("tag", options.tag);
  fields.optional("shape", options.shape);
  fields.optional("collidesWith", options.collides_with);
  fields.optional("mover", options.mover);
  if (const Value text = fields.find("text"); text.given())
    text.tag() == Tag::list ? read(text, options.spans) : read(text, options.text.emplace());
  read_given(fields, "textStyle", options.text_style);
  fields.optional("label", options.label);
  fields.optional("nineSlice", options.nine_slice);
  fields.optional("repeat", options.repeat);
  fields.optional("shader", options.shader);
  fields.optional("light", options.light);
  fields.optional("emitter", options.emitter);
}

/// See splitOptions() in web/src/api/sprite-options.ts.
void read_numbers(const Value& list, SpriteOptions& options) {
  static_assert(Prop::x == Prop{0} && Prop::spin == Prop{5});
  const std::array places{&options.x, &options.y, &options.angle, &options.vx, &options.vy, &options.spin};
  constexpr std::size_t number_size = wire_header_size + sizeof(double);
  for (ByteView rest = list.content(); !rest.empty(); rest = rest.subspan(2 * number_size)) {
    *places[static_cast<std::size_t>(Value{rest.data()}.number())] = Value{&rest[number_size]}.number();
  }
}

}  // namespace

GRAZE_CALL(spawn) {
  SpriteOptions options;
  read_options(call.next("options"), options);
  read_numbers(call.next("numbers"), options);
  GRAZE_TRY(call.done());
  return call.reply(the_game().spawn(options));
}

}  // namespace graze::core
