// Joins the renderer to a page's canvas. The other side is web/src/render.
#include "api/drawing.h"

#include "host/runtime/call.h"
#include "render/gl_device.h"
#include "render/renderer.h"

namespace graze::core {

GRAZE_IMPORT(canvasBegin) void canvas_begin(int left, int top, int width, int height, const Color* background);
GRAZE_IMPORT(canvasDraw)
void canvas_draw(const render::Quad* quads, std::size_t count, const render::Texture* textures);
GRAZE_IMPORT(canvasAim) void canvas_aim(render::Texture surface, int x, int y, int width, int height);
GRAZE_IMPORT(canvasClear) void canvas_clear(const Color* color);
/// With a size for a surface, and 0 for any other.
GRAZE_IMPORT(canvasCreate) render::Texture canvas_create(int width, int height);
GRAZE_IMPORT(canvasWrite)
void canvas_write(render::Texture texture, int x, int y, int width, int height, const std::uint8_t* rgba, int stride);
GRAZE_IMPORT(canvasDestroy) void canvas_destroy(render::Texture texture);
GRAZE_IMPORT(textLayOut)
void text_lay_out(const char* text, std::size_t text_size, const char* font, std::size_t font_size, double size,
                  bool bold, Align align, double wrap, Vec2* box);
GRAZE_IMPORT(textPaint)
void text_paint(render::Texture texture, int x, int y, int width, int height, double scale, const char* text,
                const ColorRun* runs, std::size_t run_count);
/// For a screen reader. It is empty while nothing has the focus.
GRAZE_IMPORT(nameFocus) void name_focus(const char* name, std::size_t size);

static_assert(sizeof(ColorRun) == 12 && offsetof(ColorRun, end) == 4 && offsetof(ColorRun, color) == 8,
              "web/src/render/text.ts reads them in place");

namespace {

class CanvasDevice final : public render::Device {
 public:
  // With its border, a texture then fits the smallest limit that browsers put on a canvas.
  CanvasDevice() { max_texture_side = 4094; }

  void begin(const render::Viewport& viewport, Color background) override {
    canvas_begin(viewport.left, viewport.top, viewport.width, viewport.height, &background);
  }
  void aim(render::Texture surface, const render::Region& area) override {
    canvas_aim(surface, area.x, area.y, area.width, area.height);
  }
  void clear(Color color) override { canvas_clear(&color); }
  void draw(const render::Batch& batch) override {
    canvas_draw(batch.quads.data(), batch.quads.size(), batch.textures.data());
  }
  render::Texture create(std::int32_t /*width*/, std::int32_t /*height*/, bool /*for_label*/) override {
    return canvas_create(0, 0);
  }
  render::Texture create_surface(std::int32_t width, std::int32_t height) override {
    return canvas_create(width, height);
  }
  void write(render::Texture texture, const render::Region& region, const std::uint8_t* rgba,
             std::int32_t stride) override {
    canvas_write(texture, region.x, region.y, region.width, region.height, rgba, stride);
  }
  void destroy(render::Texture texture) override { canvas_destroy(texture); }
};

class PageTypesetter final : public render::Typesetter {
 public:
  Vec2 lay_out(std::string_view content, const Lettering& lettering) override {
    Vec2 box;
    text_lay_out(content.data(), content.size(), lettering.font.data(), lettering.font.size(), lettering.size,
                 lettering.bold, lettering.align, lettering.wrap, &box);
    return box;
  }
  void paint(render::Texture texture, const render::Region& box, double scale, std::string_view content,
             std::span<const ColorRun> runs) override {
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the runs hold the lengths
    text_paint(texture, box.x, box.y, box.width, box.height, scale, content.data(), runs.data(), runs.size());
  }
};

struct Screen {
  explicit Screen(render::Device* made) : device(made), renderer(*made, typesetter) {}

  std::unique_ptr<render::Device> device;
  PageTypesetter typesetter;
  render::Renderer renderer;
};

Screen* screen = nullptr;
/// As the page was last told.
std::string named_focus;

}  // namespace

/// Also after a lost context is restored. Returns the largest side that the canvas may have.
GRAZE_EXPORT(screen_open) int screen_open(bool webgl, bool slow_instances) {
  delete screen;
  screen = new Screen(webgl ? static_cast<render::Device*>(new render::GlDevice(slow_instances)) : new CanvasDevice);
  the_engine().renderer = &screen->renderer;
  return screen->device->max_texture_side;
}

GRAZE_CALL(runDrawCallbacks) { return run_draw_callbacks(the_engine()); }

/// Follows runDrawCallbacks. Returns false if another frame would be sharper.
GRAZE_EXPORT(screen_draw) bool screen_draw(int width, int height, bool whole_pixels, double blend, bool shakes) {
  World& world = the_world();
  const render::Shot shot{render::fit_viewport(world.view, width, height, whole_pixels), blend, shakes};
  if (const std::string_view name = focus_name(world); name != named_focus) {
    named_focus = name;
    name_focus(name.data(), name.size());
  }
  std::optional<online::Easing::Shift> shift;
  if (the_engine().session) shift.emplace(the_engine().session->rollback.easing, world);
  return screen->renderer.draw(world, the_engine().sketch, shot);
}

GRAZE_EXPORT(setInputDevice) void set_input_device(InputDevice device) { the_engine().sketch.device = device; }

GRAZE_EXPORT(screen_forget_text) void screen_forget_text() { screen->renderer.forget_text(); }

/// The canvas's pixels to one of the view's.
GRAZE_EXPORT(screen_scale) double screen_scale(int width, int height, bool whole_pixels) {
  return render::fit_viewport(the_world().view, width, height, whole_pixels).scale;
}

GRAZE_EXPORT(view_size) double view_size(bool vertical) { return vertical ? the_world().view.y : the_world().view.x; }

}  // namespace graze::core
