// Joins the overlay to a page. The other side is web/src/tune.
#include "overlay/overlay.h"

#include "host/runtime/call.h"
#include "overlay/gl_painter.h"
#include "overlay/panels.h"

namespace graze::core {

GRAZE_IMPORT(overlayNow) double overlay_now();
GRAZE_IMPORT(overlayStore)
bool overlay_store(const char* key, std::size_t key_size, const char* text, std::size_t size);
GRAZE_IMPORT(overlayDownload)
void overlay_download(const char* name, std::size_t name_size, const std::uint8_t* bytes, std::size_t size);
GRAZE_IMPORT(overlayWriteTuning) bool overlay_write_tuning(const char* text, std::size_t size);
GRAZE_IMPORT(overlayCopy) void overlay_copy(const char* text, std::size_t size);
GRAZE_IMPORT(overlayRequest) void overlay_request(overlay::Request request);
GRAZE_IMPORT(overlayGlyph)
double overlay_glyph(char32_t code, int size, int width, int height, int left, int baseline, std::uint8_t* coverage);

namespace {

class PageShell final : public overlay::Shell {
 public:
  double now() override { return overlay_now(); }
  bool store(std::string_view key, std::string_view text) override {
    return overlay_store(key.data(), key.size(), text.data(), text.size());
  }
  void download(std::string_view file_name, ByteView bytes) override {
    overlay_download(file_name.data(), file_name.size(), bytes.data(), bytes.size());
  }
  bool write_tuning(std::string_view text) override { return overlay_write_tuning(text.data(), text.size()); }
  void copy(std::string_view text) override { overlay_copy(text.data(), text.size()); }
  void request(overlay::Request request) override { overlay_request(request); }
  double draw_glyph(char32_t code, const overlay::GlyphCell& cell, std::span<std::uint8_t> coverage) override {
    return overlay_glyph(code, cell.font_size, cell.width, cell.height, cell.left, cell.baseline, coverage.data());
  }
};

struct Tuner {
  explicit Tuner(const std::vector<overlay::Stored>& stored) : panels(the_game(), shell, stored) {}

  PageShell shell;
  overlay::Overlay panels;
  std::optional<overlay::GlPainter> painter;
};

Tuner* tuner = nullptr;

void read_layout(const Value& value, overlay::Layout& layout) {
  Fields fields(value);
  fields.required("size", layout.size);
  fields.required("view", layout.view);
  fields.required("side", layout.side);
  fields.required("bar", layout.bar);
  fields.required("scale", layout.scale);
  fields.required("forFingers", layout.for_fingers);
}

}  // namespace

/// A game may start or draw itself from inside a callback, where the overlay can do nothing.
GRAZE_EXPORT(overlay_must_wait) bool overlay_must_wait() { return the_world().busy; }

/// All that storage has. The first call opens the overlay.
GRAZE_CALL(overlayStored) {
  std::vector<std::vector<std::string>> entries;
  call.required("stored", entries);
  GRAZE_TRY(call.done());
  std::vector<overlay::Stored> stored;
  stored.reserve(entries.size());
  for (const std::vector<std::string>& entry : entries) stored.push_back({entry.at(0), entry.at(1)});
  if (tuner == nullptr) {
    tuner = new Tuner(stored);
  } else {
    tuner->panels.bench.take_in(stored);
  }
  return {};
}

GRAZE_CALL(overlayFrame) {
  overlay::Layout layout;
  overlay::FrameOptions options;
  read_layout(call.next("layout"), layout);
  call.required("blend", options.blend);
  call.required("shakes", options.shakes);
  call.required("navigates", options.navigates);
  call.required("running", tuner->panels.bench.running);
  GRAZE_TRY(call.done());
  tuner->panels.frame(layout, options);
  return {};
}

GRAZE_EXPORT(overlay_rest) void overlay_rest() { tuner->panels.rest(); }

GRAZE_EXPORT(overlay_speed) double overlay_speed() { return tuner->panels.bench.transport.speed(); }

GRAZE_EXPORT(overlay_swipes_at) bool overlay_swipes_at(float x, float y) { return tuner->panels.swipes_at({x, y}); }

GRAZE_EXPORT(overlay_swipe) void overlay_swipe(float x, float y, float travel) { tuner->panels.swipe({x, y}, travel); }

/// What the last frame wants of the page.
GRAZE_CALL(overlayWishes) {
  const overlay::Overlay& panels = tuner->panels;
  const std::size_t wishes = call.open(Tag::object);
  call.put("restless", panels.restless());
  call.put("typing", panels.typing());
  call.put("hasPopup", panels.has_popup());
  call.put("picks", picks_sprites(panels.bench));
  call.put("cursor", ImGui::GetMouseCursor());
  Call::close(wishes);
  return {};
}

/// `anew` for a context that is new, or has been restored.
GRAZE_EXPORT(overlay_paint) void overlay_paint(bool anew) {
  if (anew || !tuner->painter) tuner->painter = overlay::GlPainter();
  tuner->painter->paint(*ImGui::GetDrawData(), *ImGui::GetIO().Fonts, tuner->panels.ui.font.revision());
}

GRAZE_CALL(overlayReport) {
  std::string_view message;
  call.required("message", message);
  GRAZE_TRY(call.done());
  tuner->panels.bench.expect(fail(ErrorCode::bad_state, {message}));
  return {};
}

GRAZE_CALL(overlayTell) {
  std::string news;
  call.required("news", news);
  GRAZE_TRY(call.done());
  tuner->panels.bench.tell(std::move(news));
  return {};
}

GRAZE_CALL(overlayHandOver) {
  Bytes bytes;
  Archive io(&bytes);
  tuner->panels.bench.carry(io);
  call.reply(ByteView(bytes));
  return {};
}

GRAZE_CALL(overlayTakeOver) {
  ByteView bytes;
  bool ran_again = false;
  call.required("panels", bytes);
  call.required("ranAgain", ran_again);
  GRAZE_TRY(call.done());
  Archive io(bytes);
  tuner->panels.bench.carry(io, ran_again);
  return io.take_fault();
}

GRAZE_CALL(overlayImport) {
  bool is_replay = false;
  std::string name;
  ByteView bytes;
  call.required("isReplay", is_replay);
  call.required("name", name);
  call.required("bytes", bytes);
  GRAZE_TRY(call.done());
  // Loading a replay calls the game's code, whose own calls would overwrite the view.
  const Bytes file(bytes.begin(), bytes.end());
  overlay::Workbench& bench = tuner->panels.bench;
  is_replay ? bench.import_replay(name, file) : bench.import_tuning(name, file);
  return {};
}

/// For tests: the controls and texts of the last frame. They are listed from the first call on.
GRAZE_CALL(overlayLandmarks) {
  tuner->panels.ui.lists_landmarks = true;
  const std::size_t list = call.open(Tag::list);
  for (const overlay::Landmark& landmark : tuner->panels.ui.landmarks) {
    const std::size_t item = call.open(Tag::object);
    call.put("label", landmark.label);
    call.put("rect", landmark.rect);
    call.put("visible", landmark.visible);
    Call::close(item);
  }
  Call::close(list);
  return {};
}

}  // namespace graze::core
