// Images from pixels and files, and cutting them up.
#include "api/loading.h"
#include "assets/pack.h"
#include "formats/png.h"
#include "host/runtime/call.h"

namespace graze::core {

void read(const Value& value, ClipOptions& out) {
  Fields fields(value);
  fields.required("name", out.name);
  fields.required("frames", out.frames);
  fields.optional("loop", out.loop);
  const Value durations = fields.find("durations");
  if (durations.tag() == Tag::number) {
    out.durations.front() = durations.number();
  } else if (durations.given()) {
    read(durations, out.durations);
  }
}

namespace {

Status reply_picture(Call& call, std::string_view name, Result<PictureRef> picture) {
  if (!picture) return name.empty() ? picture.status() : within(name, picture.status());
  return call.reply(adopt_sheet(the_engine(), sheet_of_picture(std::string(name), std::move(*picture))));
}

}  // namespace

GRAZE_CALL(addPixels) {
  std::string_view name;
  double width = 0;
  double height = 0;
  ByteView rgba;
  call.required("name", name);
  call.required("width", width);
  call.required("height", height);
  call.required("data", rgba);
  GRAZE_TRY(call.done());
  return reply_picture(call, name, make_picture(width, height, Bytes(rgba.begin(), rgba.end())));
}

GRAZE_CALL(addPng) {
  std::string_view name;
  ByteView bytes;
  call.required("path", name);
  call.required("bytes", bytes);
  GRAZE_TRY(call.done());
  return reply_picture(call, name, decode_png(bytes));
}

GRAZE_CALL(addPack) {
  std::string_view name;
  ByteView bytes;
  call.required("path", name);
  call.required("bytes", bytes);
  GRAZE_TRY(call.done());
  Result<Unpacked> unpacked = unpack(name, bytes);
  if (!unpacked) return within(name, unpacked.status());
  if (!unpacked->map) return call.reply(adopt_sheet(the_engine(), std::move(unpacked->sheet)));
  call.reply_handle(HandleKind::map, the_world().library.add(std::move(unpacked->map))->index);
  return {};
}

GRAZE_CALL(sheet) {
  Image image;
  SheetOptions options;
  call.required("image", image);
  {
    Fields fields(call.next("options"));
    fields.required("frameWidth", options.frame_width);
    fields.required("frameHeight", options.frame_height);
    fields.optional("margin", options.margin);
    fields.optional("spacing", options.spacing);
    fields.optional("clips", options.clips);
    fields.optional("boxes", options.boxes);
  }
  GRAZE_TRY(call.done());
  return call.reply(the_game().sheet(image, options));
}

GRAZE_CALL(font) {
  Image image;
  FontOptions options;
  call.required("image", image);
  {
    Fields fields(call.next("options"));
    fields.required("frameWidth", options.frame_width);
    fields.required("frameHeight", options.frame_height);
    fields.optional("characters", options.characters);
    fields.optional("monospace", options.monospace);
  }
  GRAZE_TRY(call.done());
  return call.reply(the_game().font(image, options));
}

GRAZE_CALL(describeImage) {
  Image image;
  call.required("image", image);
  const std::size_t object = call.open(Tag::object);
  call.put("width", image.width());
  call.put("height", image.height());
  call.put("frameCount", image.frame_count());
  Call::close(object);
  return {};
}

}  // namespace graze::core
