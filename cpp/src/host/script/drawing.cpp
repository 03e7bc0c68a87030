// The pen, surfaces and text of a JavaScript game. See web/src/api/pen.ts.

#include "api/drawing.h"

#include "host/script/bind.h"

namespace graze::core {

GRAZE_IMPORT(paintSurface) void paint_surface();

namespace {

Pen the_pen() { return Access::facet<Pen>(the_engine()); }

void read_text_fields(Fields& fields, TextStyle& out) {
  fields.optional("font", out.font);
  fields.optional("bitmapFont", out.bitmap_font);
  fields.optional("size", out.size);
  fields.optional("bold", out.bold);
  fields.optional("wrap", out.wrap);
  fields.optional("align", out.align);
}

void read_pen_fields(Fields& fields, PenStyle& out) {
  fields.optional("color", out.color);
  fields.optional("fixed", out.fixed);
  fields.optional("z", out.z);
  fields.optional("blend", out.blend);
  fields.optional("alpha", out.alpha);
  fields.optional("scale", out.scale_x);
  out.scale_y = out.scale_x;
  fields.optional("scaleX", out.scale_x);
  fields.optional("scaleY", out.scale_y);
  fields.optional("angle", out.angle);
  fields.optional("originX", out.origin_x);
  fields.optional("originY", out.origin_y);
}

/// A string, or a list of spans.
struct AnyText {
  explicit AnyText(const Value& value) { value.tag() == Tag::list ? read(value, spans) : read(value, plain); }

  std::string_view plain;
  std::vector<Span> spans;
};

Surface next_surface(Call& call) {
  Surface surface;
  call.required<Image>("surface", surface);
  return surface;
}

/// The last argument of a shape.
Status read_shape_style(Call& call, PenStyle& out) {
  {
    Fields fields(call.next("style"));
    read_pen_fields(fields, out);
    fields.optional("thickness", out.thickness);
  }
  return call.done();
}

}  // namespace

void read(const Value& value, TextStyle& out) {
  Fields fields(value);
  read_text_fields(fields, out);
}

void read(const Value& value, Span& out) {
  if (value.tag() != Tag::object) return read(value, out.text);
  Fields fields(value);
  fields.required("text", out.text);
  fields.optional("color", out.color);
}

GRAZE_CALL(penDevice) {
  Result<InputDevice> device = device_in_use(the_engine());
  if (device.ok()) call.reply(static_cast<double>(*device));
  return device.status();
}

GRAZE_CALL(penRect) {
  const Vec2 at = next_point(call);
  const Vec2 size = next_point(call, "width", "height");
  PenStyle style;
  GRAZE_TRY(read_shape_style(call, style));
  return the_pen().rect({at.x, at.y, size.x, size.y}, style);
}

GRAZE_CALL(penCircle) {
  const Vec2 center = next_point(call);
  double radius = 0;
  call.required("radius", radius);
  PenStyle style;
  GRAZE_TRY(read_shape_style(call, style));
  return the_pen().circle(center, radius, style);
}

GRAZE_CALL(penLine) {
  const Vec2 from = next_point(call, "x1", "y1");
  const Vec2 to = next_point(call, "x2", "y2");
  PenStyle style;
  GRAZE_TRY(read_shape_style(call, style));
  return the_pen().line(from, to, style);
}

GRAZE_CALL(penPolygon) {
  const Vec2 at = next_point(call);
  std::vector<Vec2> points;
  call.required("points", points);
  PenStyle style;
  GRAZE_TRY(read_shape_style(call, style));
  return the_pen().polygon(at, points, style);
}

GRAZE_CALL(penText) {
  const AnyText text(call.next("text"));
  const Vec2 at = next_point(call);
  TextStyle text_style;
  PenStyle style;
  {
    Fields fields(call.next("style"));
    read_text_fields(fields, text_style);
    read_pen_fields(fields, style);
  }
  GRAZE_TRY(call.done());
  return text.spans.empty() ? the_pen().text(text.plain, at, text_style, style)
                            : the_pen().spans(text.spans, at, text_style, style);
}

GRAZE_CALL(penImage) {
  Image image;
  call.required("image", image);
  const Vec2 at = next_point(call);
  int frame = 0;
  PenStyle style;
  {
    Fields fields(call.next("style"));
    fields.optional("frame", frame);
    fields.optional("smooth", style.smooth);
    read_pen_fields(fields, style);
  }
  GRAZE_TRY(call.done());
  return the_pen().image(image, frame, at, style);
}

GRAZE_CALL(drawOnSurface) {
  return next_surface(call).draw([](Pen&) { paint_surface(); });
}

GRAZE_CALL(clearSurface) {
  const Surface surface = next_surface(call);
  std::optional<Color> color;
  call.optional("color", color);
  GRAZE_TRY(call.done());
  return surface.clear(color.value_or(Color(0, 0)));
}

GRAZE_CALL(measureText) {
  const AnyText text(call.next("text"));
  TextStyle text_style;
  {
    // The style that it is drawn with will do.
    PenStyle unused;
    Fields fields(call.next("style"));
    read_text_fields(fields, text_style);
    read_pen_fields(fields, unused);
  }
  GRAZE_TRY(call.done());
  std::string whole(text.plain);
  for (const Span& span : text.spans) whole += span.text;
  const TextSize size = the_game().measure_text(whole, text_style);
  const std::size_t object = call.open(Tag::object);
  call.put("width", size.width);
  call.put("height", size.height);
  Call::close(object);
  return {};
}

GRAZE_CALL(getText) { return reply_from_sprite(call, &Sprite::text); }

GRAZE_CALL(setText) {
  const Sprite sprite = next_sprite(call);
  const AnyText text(call.next("text"));
  GRAZE_TRY(call.done());
  return text.spans.empty() ? sprite.set_text(text.plain) : sprite.set_spans(text.spans);
}

GRAZE_CALL(setTextStyle) { return pass_to_sprite(call, "textStyle", &Sprite::set_text_style); }

}  // namespace graze::core
