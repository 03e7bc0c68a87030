// Hot path: every call from JavaScript, and every byte of a picture or a snapshot, passes through.
#include "host/runtime/call.h"

#include <array>
#include <cstring>

#include "api/loading.h"

namespace graze::core {
namespace {

constexpr std::size_t kept_size = 1 << 20;

/// It stays as long as it has been, since growing it would clear it for every call.
std::vector<std::uint8_t> inbox;
std::size_t inbox_size = 0;
std::vector<std::uint8_t> outbox;

// A picture or a snapshot passes through once; its room should not be held for good.
void empty(std::vector<std::uint8_t>& buffer) {
  if (buffer.capacity() > kept_size) buffer = std::vector<std::uint8_t>();
  buffer.clear();
}

}  // namespace

/// Null if there is no room.
GRAZE_EXPORT(wire_inbox) std::uint8_t* wire_inbox(std::size_t size) {
  if (inbox.size() > kept_size) empty(inbox);
  if (size > kept_size && instance != nullptr && !make_room(the_world(), size).ok()) return nullptr;
  return Call::current.start(size);
}

std::uint8_t* Call::start(std::size_t size) {
  read_at_ = 0;
  fault_ = {};
  if (size > inbox.size()) inbox.resize(size);
  inbox_size = size;
  return inbox.data();
}

constinit Call Call::current;

/// Takes what any export returned as a Status.
GRAZE_EXPORT(finish) const std::uint8_t* finish_call(Status status) { return Call::current.finish(std::move(status)); }

const std::uint8_t* Call::finish(Status status) {
  // Getters of the C++ API have no Status to return, and report their errors this way.
  if (status.ok() && instance != nullptr) status = the_world().unhandled.take();
  if (!status.ok()) {
    replied_ = false;
    const std::size_t error = open(Tag::error);
    reply(static_cast<int>(status.code()));
    reply(status.message());
    close(error);
  }
  return std::exchange(replied_, false) ? outbox.data() : nullptr;
}

Status Call::done() { return std::move(fault_); }

void Call::refuse(Status fault) {
  if (ok()) fault_ = std::move(fault);
}

Value Call::next(const char* name) {
  Value value{nullptr, nullptr, name};
  if (read_at_ < inbox_size) {
    value.at = &inbox[read_at_];
    read_at_ += wire_header_size + value.content().size();
  }
  return value;
}

std::size_t Call::open(Tag list_or_object) {
  if (!replied_) empty(outbox);
  replied_ = true;
  const std::size_t start = outbox.size();
  outbox.resize(start + wire_header_size);
  outbox[start] = static_cast<std::uint8_t>(list_or_object);
  return start;
}

void Call::close(std::size_t opened) {
  const auto size = static_cast<std::uint32_t>(outbox.size() - opened - wire_header_size);
  std::memcpy(&outbox[opened + 1], &size, sizeof size);
}

void Call::write(Tag tag, const void* data, std::size_t size) {
  const std::size_t start = open(tag);
  const auto* bytes = static_cast<const std::uint8_t*>(data);
  outbox.insert(outbox.end(), bytes, bytes + size);
  close(start);
}

void Call::reply(double number) { write(Tag::number, &number, sizeof number); }
void Call::reply(std::string_view text) { write(Tag::text, text.data(), text.size()); }
void Call::reply(const char* text) { reply(std::string_view(text)); }
void Call::reply(ByteView bytes) { write(Tag::bytes, bytes.data(), bytes.size()); }
void Call::reply_null() { close(open(Tag::null)); }

void Call::reply(bool flag) {
  const double number = flag ? 1 : 0;
  write(Tag::boolean, &number, sizeof number);
}

void Call::reply(Color color) { color.alpha == 255 ? reply(color.rgb()) : reply(color_text(color)); }

void Call::reply(Vec2 point) {
  const std::size_t object = open(Tag::object);
  put("x", point.x);
  put("y", point.y);
  close(object);
}

void Call::put(const char* key, double number) {
  reply(key);
  reply(number);
}

void Call::put_rect(const Rect& rect) {
  put("x", rect.x);
  put("y", rect.y);
  put("width", rect.width);
  put("height", rect.height);
}

void Call::reply(const Rect& rect) {
  const std::size_t object = open(Tag::object);
  put_rect(rect);
  close(object);
}

void Call::reply_handle(HandleKind kind, double id) {
  const std::array<double, 2> handle{static_cast<double>(kind), id};
  write(Tag::handle, handle.data(), sizeof handle);
}

void Call::reply(Sprite sprite) {
  sprite == Sprite() ? reply_null() : reply_handle(HandleKind::sprite, Access::slot_of(sprite));
}

void Call::reply(Shader shader) {
  shader ? reply_handle(HandleKind::shader, *Access::number_of(the_engine(), shader)) : reply_null();
}

void Call::reply(Image image) { image ? reply_handle(HandleKind::image, Access::record(image)->id) : reply_null(); }

}  // namespace graze::core
