// Images from pixels and files, and cutting them up.
#include <charconv>

#include "api/loading.h"
#include "assets/pack.h"
#include "base/room.h"
#include "formats/png.h"
#include "host/script/bind.h"

namespace graze::core {

void read(const Value& value, ClipOptions& out) {
  Fields fields(value);
  fields.required("name", out.name);
  fields.required("frames", out.frames);
  fields.optional("loop", out.loop);
  const Value durations = fields.find("durations");
  const Value steps = fields.find("steps");
  if (durations.given() && steps.given()) steps.refuse("left out where there are durations");
  const Value& lengths = steps.given() ? steps : durations;
  std::vector<double>& list = steps.given() ? out.steps : out.durations;
  if (lengths.tag() == Tag::number) {
    list.assign(1, lengths.number());
  } else if (lengths.given()) {
    read(lengths, list);
    if (steps.given() && list.empty()) steps.refuse("a number, or a list of them that is not empty");
  }
}

namespace {

Status reply_picture(Call& call, std::string_view name, Result<PictureRef> picture) {
  if (!picture) return name.empty() ? picture.status() : within(name, picture.status());
  if (name.empty()) return call.reply(adopt_picture(the_engine(), std::move(picture)));
  return call.reply(adopt_sheet(the_engine(), sheet_of_picture(std::string(name), std::move(*picture))));
}

/// A frame's number or, if it has none, its name.
int frame_called(const Image& image, const std::string& key, const Value& value) {
  int number = 0;
  const auto [end, error] = std::from_chars(key.data(), key.data() + key.size(), number);
  if (error == std::errc() && end == key.data() + key.size()) return number;
  const std::optional<std::uint32_t> named = image ? Access::record(image)->sheet->find_frame(key) : std::nullopt;
  if (!named)
    Call::current.refuse(fail(ErrorCode::unknown_name, {value.path(), ": the image has no frame of that name"}));
  return static_cast<int>(named.value_or(0));
}

void read_boxes(const Value& boxes, const Image& image, SheetOptions& options) {
  if (boxes.tag() != Tag::object) return boxes.given() ? read(boxes, options.boxes) : void();
  each_entry(boxes, [&](const std::string& key, const Value& list) {
    read(list, options.boxes_by_frame.emplace_back(frame_called(image, key, list)).boxes);
  });
}

Image next_image(Call& call) {
  Image image;
  call.required("image", image);
  return image;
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
  GRAZE_TRY(check_room(rgba.size()));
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
  GRAZE_TRY(within(name, check_room(bytes.size())));
  Result<Unpacked> unpacked = unpack(name, bytes);
  if (!unpacked) return within(name, unpacked.status());
  if (!unpacked->sheet) {
    reply_levels(call, unpacked->levels);
    return {};
  }
  if (!unpacked->map) return call.reply(adopt_sheet(the_engine(), std::move(unpacked->sheet)));
  call.reply_handle(HandleKind::map, the_world().library.add(std::move(unpacked->map))->index);
  return {};
}

GRAZE_CALL(sheet) {
  const Image image = next_image(call);
  SheetOptions options;
  {
    Fields fields(call.next("options"));
    if (fields.find("frameWidth").given() || fields.find("frameHeight").given()) {
      fields.required("frameWidth", options.frame_width);
      fields.required("frameHeight", options.frame_height);
    }
    fields.optional("margin", options.margin);
    fields.optional("spacing", options.spacing);
    fields.optional("clips", options.clips);
    read_boxes(fields.find("boxes"), image, options);
  }
  GRAZE_TRY(call.done());
  return call.reply(the_game().sheet(image, options));
}

GRAZE_CALL(font) {
  const Image image = next_image(call);
  FontOptions options;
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

GRAZE_CALL(surface) {
  int width = 0;
  int height = 0;
  call.required("width", width);
  call.required("height", height);
  GRAZE_TRY(call.done());
  return call.reply(the_game().surface(width, height));
}

GRAZE_CALL(imagePixels) {
  const Image image = next_image(call);
  int frame = 0;
  call.optional("frame", frame);
  GRAZE_TRY(call.done());
  const Pixels pixels = image.pixels(frame);
  const std::size_t object = call.open(Tag::object);
  call.put("width", pixels.width);
  call.put("height", pixels.height);
  call.put("data", ByteView(pixels.data));
  Call::close(object);
  return {};
}

GRAZE_CALL(updateImage) {
  const Image image = next_image(call);
  PixelUpdate update;
  call.optional("x", update.x);
  call.optional("y", update.y);
  call.required("width", update.width);
  call.required("height", update.height);
  call.required("data", update.data);
  call.optional("frame", update.frame);
  GRAZE_TRY(call.done());
  return image.update(update);
}

GRAZE_EXPORT(isSurface) bool image_is_surface(std::uint32_t id) {
  return is_surface(*the_world().library.image_of_id(id));
}

GRAZE_CALL(freeImage) {
  const Image image = next_image(call);
  GRAZE_TRY(call.done());
  return image.free();
}

/// For as long as JavaScript has an object for it. Returns the bytes that letting go of it may free.
GRAZE_EXPORT(holdImage) std::size_t hold_image(std::uint32_t id, bool is_held) {
  Library& library = the_world().library;
  ImageRecord* image = library.image_of_id(id);
  if (image == nullptr) return 0;
  image->is_held_by_script = is_held;
  library.is_sweep_due = library.is_sweep_due || !is_held;
  if (image->lasts || !image->has_pixels() || !image->sheet->name.empty()) return 0;
  const Picture& picture = *image->sheet->frames[0].picture;
  return std::size_t{4} * picture.width * picture.height;
}

GRAZE_CALL(describeImage) {
  const Image image = next_image(call);
  const std::size_t object = call.open(Tag::object);
  call.put("width", image.width());
  call.put("height", image.height());
  call.put("frameCount", image.frame_count());
  Call::close(object);
  return {};
}

}  // namespace graze::core
