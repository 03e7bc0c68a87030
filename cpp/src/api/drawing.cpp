#include "api/drawing.h"

#include "render/renderer.h"
#include "sprites/text_layout.h"

namespace graze {
namespace core {
namespace {

using render::Mark;

Status check_pair(Vec2 point, const char* x_name, const char* y_name) {
  GRAZE_TRY(check_number(x_name, point.x));
  return check_number(y_name, point.y);
}

Status check_mark(const Engine& engine, const Mark& mark) {
  if (!engine.world.drawing) return fail(ErrorCode::bad_state, {"the pen draws only inside a draw callback"});
  const PenStyle& style = mark.style;
  // Only a sum that is too large, or no number, is looked into.
  double sum = 0;
  for (const double number : {mark.at.x, mark.at.y, style.scale_x, style.scale_y, style.origin_x, style.origin_y,
                              style.angle, style.z.value_or(0), style.thickness})
    sum += std::fabs(number);
  if (sum <= max_number && style.alpha >= 0 && style.alpha <= 1 && style.thickness >= 0) return {};
  GRAZE_TRY(check_pair(mark.at, "x", "y"));
  GRAZE_TRY(check_pair({style.scale_x, style.scale_y}, "scaleX", "scaleY"));
  GRAZE_TRY(check_pair({style.origin_x, style.origin_y}, "originX", "originY"));
  GRAZE_TRY(check_pair({style.angle, style.z.value_or(0)}, "angle", "z"));
  GRAZE_TRY(check_number("alpha", style.alpha, 0, 1));
  return check_number("thickness", style.thickness, 0);
}

/// Gives the strokes that it has joined, or null for one that nobody will see.
Result<render::Strokes*> add_mark(Engine& engine, Mark&& mark) {
  GRAZE_TRY(check_mark(engine, mark));
  mark.surface = engine.surface_in_hand;
  render::Strokes& strokes = mark.surface != nullptr ? engine.sketch.on_surfaces : engine.sketch.on_view;
  const bool has_all_texts = mark.kind == Mark::Kind::text && strokes.text_count == render::max_pen_texts;
  const bool is_full =
      has_all_texts || strokes.marks.size() == render::max_marks || strokes.points.size() > render::max_pen_points;
  // A step may draw on a surface, and must not fail for how long ago the last frame was.
  if (mark.surface != nullptr && (is_full || engine.renderer == nullptr || !engine.world.live)) return nullptr;
  if (has_all_texts)
    return fail(ErrorCode::limit, {"the pen draws at most ", render::max_pen_texts, " texts in a frame"});
  if (is_full) {
    return fail(ErrorCode::limit, {"the pen draws at most ", render::max_marks, " things in a frame, with ",
                                   render::max_pen_points, " corners"});
  }
  strokes.marks.push_back(std::move(mark));
  return &strokes;
}

Result<Lettering> lettering_of(const Engine& engine, const TextStyle& style) {
  Result<ImageRecord*> font = Access::require_optional(engine, style.bitmap_font, "bitmapFont");
  if (!font) return font.status();
  GRAZE_TRY(check_text_style(style));
  Lettering lettering;
  lettering.assign(style, *font);
  return lettering;
}

/// The content has been checked.
template <class Content>
Status add_text(Engine& engine, Content content, Vec2 at, const TextStyle& text_style, const PenStyle& style) {
  Result<Lettering> lettering = lettering_of(engine, text_style);
  Result<render::Strokes*> added = lettering ? add_mark(engine, {Mark::Kind::text, at, {}, style}) : lettering.status();
  if (*added == nullptr) return added.status();
  render::Strokes& strokes = **added;
  if (strokes.text_count == strokes.texts.size()) strokes.texts.push_back(std::make_unique<Text>());
  strokes.marks.back().index = static_cast<std::uint32_t>(strokes.text_count);
  Text& text = *strokes.texts[strokes.text_count++];
  text.assign(content);
  text.lettering = *lettering;
  return {};
}

Status add_polygon(Engine& engine, Vec2 at, std::span<const Vec2> points, const PenStyle& style) {
  if (points.size() < 3 || points.size() > max_cut_points) {
    return fail(points.size() < 3 ? ErrorCode::invalid_argument : ErrorCode::limit,
                {"a polygon has from 3 to ", max_cut_points, " points, not ", points.size()});
  }
  for (const Vec2 point : points) GRAZE_TRY(check_pair(point, "a point's x", "a point's y"));
  Result<render::Strokes*> added =
      add_mark(engine, {Mark::Kind::polygon, at, {}, style, 0, static_cast<std::uint32_t>(points.size())});
  if (*added == nullptr) return added.status();
  std::vector<Vec2>& all = (*added)->points;
  (*added)->marks.back().index = static_cast<std::uint32_t>(all.size());
  all.insert(all.end(), points.begin(), points.end());
  return {};
}

Status add_image(Engine& engine, const Image& image, int frame, Vec2 at, const PenStyle& style) {
  Result<ImageRecord*> record = Access::require_optional(engine, image, "image");
  if (!record) return record.status();
  if (*record == nullptr) return fail(ErrorCode::invalid_argument, {"image must be an image that was loaded"});
  if (*record == engine.surface_in_hand)
    return fail(ErrorCode::invalid_argument, {"a surface cannot be drawn into itself"});
  GRAZE_TRY(check_number("frame", frame, 0, static_cast<double>((*record)->sheet->frames.size()) - 1));
  return add_mark(engine, {Mark::Kind::image, at, {}, style, static_cast<std::uint32_t>(frame), 0, *record}).status();
}

Result<TextSize> measure(const Engine& engine, std::string_view text, const TextStyle& style) {
  GRAZE_TRY(check_text(text));
  Result<Lettering> lettering = lettering_of(engine, style);
  if (!lettering) return lettering.status();
  const bool is_of_page = lettering->bitmap_font == nullptr;
  if (is_of_page)
    GRAZE_TRY(refuse_in_check(engine.world, "measureText",
                              "the visitor's fonts: measure in a draw callback, or with a bitmap font"));
  const Vec2 size = is_of_page && engine.renderer != nullptr ? engine.renderer->typesetter.lay_out(text, *lettering)
                                                             : text_size(text, *lettering);
  return TextSize{size.x, size.y};
}

// Runs one of the pen's calls, and hands its Status over.
template <class Stroke>
Status use_pen(Engine* engine, const Stroke& stroke) {
  if (engine == nullptr) return fail(ErrorCode::bad_state, {"this pen belongs to no game"});
  return engine->hand_over(stroke(*engine));
}

}  // namespace

Status run_draw_callbacks(Engine& engine) {
  World& world = engine.world;
  GRAZE_TRY(require_idle(world, "draw"));
  engine.sketch.on_view.clear();
  world.busy = world.drawing = true;
  notify(world, Occasion::draw, world.state.scene);
  world.busy = world.drawing = false;
  Status status = world.unhandled.take();
  if (Unhandled::failed(status)) engine.sketch.on_view.clear();
  return status;
}

Result<InputDevice> device_in_use(const Engine& engine) {
  if (!engine.world.drawing) return fail(ErrorCode::bad_state, {"the device can be read only inside a draw callback"});
  return engine.sketch.device;
}

}  // namespace core

InputDevice Pen::device() const {
  if (engine_ == nullptr) return InputDevice::keyboard;
  Result<InputDevice> device = core::device_in_use(*engine_);
  return engine_->expect(device.status()) ? *device : InputDevice::keyboard;
}

Status Pen::rect(const Rect& rect, const PenStyle& style) {
  return core::use_pen(engine_, [&](core::Engine& engine) {
    const Vec2 size{rect.width, rect.height};
    GRAZE_TRY(core::check_pair(size, "width", "height"));
    return core::add_mark(engine, {core::render::Mark::Kind::rect, {rect.x, rect.y}, size, style}).status();
  });
}

Status Pen::circle(Vec2 center, double radius, const PenStyle& style) {
  return core::use_pen(engine_, [&](core::Engine& engine) {
    GRAZE_TRY(core::check_number("radius", radius, 0));
    return core::add_mark(engine, {core::render::Mark::Kind::circle, center, {radius, radius}, style}).status();
  });
}

Status Pen::line(Vec2 from, Vec2 to, const PenStyle& style) {
  return core::use_pen(engine_, [&](core::Engine& engine) {
    GRAZE_TRY(core::check_pair(from, "x1", "y1"));
    GRAZE_TRY(core::check_pair(to, "x2", "y2"));
    return core::add_mark(engine, {core::render::Mark::Kind::line, from, {to.x - from.x, to.y - from.y}, style})
        .status();
  });
}

Status Pen::polygon(Vec2 at, std::span<const Vec2> points, const PenStyle& style) {
  return core::use_pen(engine_, [&](core::Engine& engine) { return core::add_polygon(engine, at, points, style); });
}

Status Pen::text(std::string_view text, Vec2 at, const TextStyle& text_style, const PenStyle& style) {
  return core::use_pen(engine_, [&](core::Engine& engine) {
    GRAZE_TRY(core::check_text(text));
    return core::add_text(engine, text, at, text_style, style);
  });
}

Status Pen::spans(std::span<const Span> spans, Vec2 at, const TextStyle& text_style, const PenStyle& style) {
  return core::use_pen(engine_, [&](core::Engine& engine) {
    GRAZE_TRY(core::check_spans(spans));
    return core::add_text(engine, spans, at, text_style, style);
  });
}

Status Pen::image(Image image, int frame, Vec2 at, const PenStyle& style) {
  return core::use_pen(engine_, [&](core::Engine& engine) { return core::add_image(engine, image, frame, at, style); });
}

Status Surface::draw(const std::function<void(Pen&)>& callback) const {
  return core::use_pen(core::Access::engine_of<Image>(*this), [&](core::Engine& engine) {
    core::World& world = engine.world;
    Result<core::ImageRecord*> surface = core::Access::require_optional(engine, *this, "surface");
    if (!surface) return surface.status();
    if (!callback) return core::fail(ErrorCode::invalid_argument, {"callback must not be empty"});
    const auto before = std::tuple(world.busy, world.drawing, engine.surface_in_hand);
    world.busy = world.drawing = true;
    engine.surface_in_hand = *surface;
    auto pen = core::Access::facet<Pen>(engine);
    callback(pen);
    std::tie(world.busy, world.drawing, engine.surface_in_hand) = before;
    return Status();
  });
}

Status Surface::clear(Color color) const {
  return draw([&](Pen& pen) {
    core::Engine& engine = *core::Access::engine_of(pen);
    // Steps may run for long without a frame. What is about to be wiped then makes room.
    core::render::Strokes& waiting = engine.sketch.on_surfaces;
    if (std::ranges::all_of(waiting.marks,
                            [&](const core::render::Mark& mark) { return mark.surface == engine.surface_in_hand; }) &&
        engine.world.live)
      waiting.clear();
    core::add_mark(engine, {core::render::Mark::Kind::clear, {}, {}, {.color = color}});
  });
}

TextSize Game::measure_text(std::string_view text, const TextStyle& style) const {
  Result<TextSize> size = core::measure(*engine_, text, style);
  engine_->expect(size.status());
  return *size;
}

}  // namespace graze
