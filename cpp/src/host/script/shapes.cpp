#include "host/script/shapes.h"

namespace graze::core {
namespace {

// In the order of ShapeKind.
constexpr std::array shape_words{"none", "pixels", "boxes"};

}  // namespace

void read(const Value& value, Shape& out) {
  if (value.tag() == Tag::text) {
    out.kind = static_cast<ShapeKind>(std::max(0, read_word(value, shape_words)));
    return;
  }
  Fields fields(value);
  const Value boxes = fields.find("boxes");
  const Value radius = fields.find("radius");
  const Value points = fields.find("points");
  if (int{boxes.given()} + int{radius.given()} + int{points.given()} != 1) {
    value.refuse("a word, or an object with one of boxes, radius and points");
  } else if (boxes.given()) {
    out.kind = ShapeKind::boxes;
    read(boxes, out.box_list);
  } else if (radius.given()) {
    out.kind = ShapeKind::circle;
    read(radius, out.radius);
  } else {
    out.kind = ShapeKind::polygon;
    read(points, out.points);
  }
}

void reply_shape(Call& call, const Shape& shape) {
  if (shape.kind < ShapeKind::boxes) return call.reply(shape_words[static_cast<std::size_t>(shape.kind)]);
  const std::size_t object = call.open(Tag::object);
  if (shape.kind == ShapeKind::circle) call.put("radius", shape.radius);
  if (shape.kind == ShapeKind::polygon) call.put("points", shape.points);
  if (shape.kind == ShapeKind::boxes) {
    call.reply("boxes");
    const std::size_t list = call.open(Tag::list);
    for (const Box& box : shape.box_list) {
      const std::size_t item = call.open(Tag::object);
      call.put("name", box.name);
      call.put_rect({box.x, box.y, box.width, box.height});
      Call::close(item);
    }
    Call::close(list);
  }
  Call::close(object);
}

void reply_boxes(Call& call, const Overlap& overlap) {
  const std::size_t list = call.open(Tag::list);
  for (const auto& [of_a, of_b] : overlap.boxes) {
    const std::size_t pair = call.open(Tag::list);
    call.reply(of_a);
    call.reply(of_b);
    Call::close(pair);
  }
  Call::close(list);
}

void reply_overlap(Call& call, const Overlap& overlap) {
  const std::size_t object = call.open(Tag::object);
  call.put_rect({overlap.x, overlap.y, overlap.width, overlap.height});
  call.put("area", overlap.area);
  call.put("normal", overlap.normal);
  call.put("depth", overlap.depth);
  call.reply("boxes");
  reply_boxes(call, overlap);
  Call::close(object);
}

}  // namespace graze::core
