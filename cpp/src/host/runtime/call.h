// One call from JavaScript's `core.call(name, ...values)`: its arguments, in order, and its reply.
//
//   GRAZE_CALL(camera_shake) {
//     double pixels = 0;
//     call.required("pixels", pixels);
//     GRAZE_TRY(call.done());
//     return the_game().camera().shake(pixels);
//   }
#pragma once

#include "host/runtime/instance.h"
#include "host/runtime/value.h"

/// Use it inside namespace graze::core. JavaScript hands the Status that it returns to the export `finish`.
#define GRAZE_CALL(name)                                                           \
  static Status handle_##name(Call& call);                                         \
  GRAZE_EXPORT_STATUS(name) call_##name() { return handle_##name(Call::current); } \
  static Status handle_##name([[maybe_unused]] Call& call)

namespace graze::core {

class Call {
 public:
  /// There is only one, so read all arguments before running any callback, which may make calls too.
  static Call current;
  /// Returns where JavaScript is to write the arguments.
  std::uint8_t* start(std::size_t size);
  /// Ends the call. Returns the address of its reply or its error, or null if it has neither.
  const std::uint8_t* finish(Status status);

  Value next(const char* name);
  template <class T>
  void required(const char* name, T& out) {
    read(next(name), out);
  }
  template <class T>
  void optional(const char* name, T& out) {
    if (const Value value = next(name); value.given()) read(value, out);
  }
  /// The first fault in the arguments. Let every Fields end before asking.
  Status done();
  /// Keeps the first fault.
  void refuse(Status fault);
  [[nodiscard]] bool ok() const { return !Unhandled::failed(fault_); }

  // One value is the reply. Write it last: a call that a callback makes uses the same buffer.
  void reply(double number);
  void reply(int number) { reply(static_cast<double>(number)); }
  void reply(std::uint32_t number) { reply(static_cast<double>(number)); }
  void reply(bool flag);
  void reply(std::string_view text);
  void reply(const char* text);
  void reply(const std::string& text) { reply(std::string_view(text)); }
  void reply(ByteView bytes);
  /// 0xRRGGBB if it is opaque, else "#rrggbbaa".
  void reply(Color color);
  void reply(Solid solid) { solid == Solid::one_way ? reply("oneWay") : reply(solid == Solid::yes); }
  template <Worded Enum>
  void reply(Enum choice) {
    reply(words_of(choice)[static_cast<std::size_t>(choice)]);
  }
  void reply(Vec2 point);
  void reply(const Rect& rect);
  /// Null for an empty handle.
  void reply(Sprite sprite);
  void reply(Image image);
  void reply(Shader shader);
  void reply_handle(HandleKind kind, double id);
  void reply_null();

  /// Replies between the two go into the list; into an object, by put().
  std::size_t open(Tag list_or_object);
  static void close(std::size_t opened);
  template <class T>
  void put(const char* key, const T& value) {
    reply(key);
    reply(value);
  }
  void put(const char* key, double number);
  /// Its x, y, width and height.
  void put_rect(const Rect& rect);

  template <class Item>
  void reply(const std::vector<Item>& items) {
    const std::size_t list = open(Tag::list);
    for (const Item& item : items) reply(item);
    close(list);
  }
  template <class Item>
  void reply(const std::optional<Item>& item) {
    item ? reply(*item) : reply_null();
  }
  /// Replies with the value, or passes the failure on.
  template <class T>
  Status reply(Result<T> result) {
    if (result.ok()) reply(*result);
    return result.status();
  }

 private:
  void write(Tag tag, const void* data, std::size_t size);

  std::size_t read_at_ = 0;
  Status fault_;
  bool replied_ = false;
};

template <class Getter>
Status reply_from_game(Call& call, Getter getter) {
  call.reply((the_game().*getter)());
  return {};
}

template <class Outcome, class Argument>
Status pass_to_game(Call& call, const char* name, Outcome (Game::*setter)(Argument)) {
  Argument value{};
  call.required(name, value);
  GRAZE_TRY(call.done());
  if constexpr (std::is_void_v<Outcome>) {
    (the_game().*setter)(value);
    return {};
  } else {
    return (the_game().*setter)(value);
  }
}

}  // namespace graze::core
