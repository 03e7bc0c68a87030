// Callbacks, timers, scenes and the rest of a JavaScript Game.
#include "host/script/bind.h"
#include "world/scenes.h"

namespace graze::core {

/// Returns whether the callback threw.
GRAZE_IMPORT(run_callback)
bool run_callback(std::uint32_t callback, Slot a, Slot b, std::uint32_t contact, bool flipped, const char* clip,
                  std::size_t clip_size);

namespace {

Status set_timer(Call& call, Status (Game::*start)(int, std::string_view, Sprite, const TimerOptions&)) {
  int steps = 0;
  std::string_view event;
  Sprite sprite;
  call.required("steps", steps);
  call.required("event", event);
  call.optional("sprite", sprite);
  TimerOptions options;
  Fields(call.next("options")).optional("realTime", options.real_time);
  GRAZE_TRY(call.done());
  return (the_game().*start)(steps, event, sprite, options);
}

}  // namespace

GRAZE_CALL(listen) {
  std::uint32_t callback = 0;
  int occasion = 0;
  std::string_view first;
  std::string_view second;
  call.required("callback", callback);
  call.required("occasion", occasion);
  call.required("the tag or name", first);
  call.required("the second tag", second);
  BoxNames boxes;
  for (std::string_view& box : boxes) call.required("a box's name", box);
  GRAZE_TRY(call.done());
  if (static_cast<Occasion>(occasion) == Occasion::enter) GRAZE_TRY(check_new_scene(the_world(), first));
  return call.reply(listen(
      the_world(), static_cast<Occasion>(occasion), first, second,
      [callback](const Notice& told) {
        // JavaScript keeps the exception, and throws it again once the step is over.
        if (run_callback(callback, told.a, told.b, told.contact, told.flipped, told.clip.data(), told.clip.size())) {
          the_world().unhandled.report(fail(ErrorCode::bad_state, {"a callback threw an exception"}));
        }
      },
      boxes));
}

GRAZE_EXPORT(unlisten) void unlisten(std::uint32_t id) { the_world().listeners.remove(id); }
GRAZE_EXPORT(random) double next_random() { return the_game().random(); }
GRAZE_EXPORT(direction_x) double direction_x(double degrees) { return direction(degrees).x; }
GRAZE_EXPORT(direction_y) double direction_y(double degrees) { return direction(degrees).y; }
GRAZE_EXPORT(angle_of) double angle_of_vector(double x, double y) { return angle_of(x, y); }

GRAZE_CALL(after) { return set_timer(call, &Game::after); }
GRAZE_CALL(every) { return set_timer(call, &Game::every); }

GRAZE_CALL(cancel) {
  std::string_view event;
  Sprite sprite;
  call.required("event", event);
  call.optional("sprite", sprite);
  GRAZE_TRY(call.done());
  return the_game().cancel(event, sprite);
}

GRAZE_CALL(go) {
  std::string_view scene;
  call.required("scene", scene);
  GoOptions options;
  {
    Fields fields(call.next("options"));
    fields.optional("fade", options.fade);
    fields.optional("color", options.color);
  }
  GRAZE_TRY(call.done());
  return the_game().go(scene, options);
}

GRAZE_CALL(currentScene) { return reply_from_game(call, &Game::current_scene); }
GRAZE_CALL(fading) { return reply_from_game(call, &Game::fading); }
GRAZE_CALL(paused) { return reply_from_game(call, &Game::paused); }
GRAZE_CALL(timeScale) { return reply_from_game(call, &Game::time_scale); }
GRAZE_CALL(ambient) { return reply_from_game(call, &Game::ambient); }
GRAZE_CALL(focus) { return reply_from_game(call, &Game::focus); }
GRAZE_CALL(splitScreen) { return reply_from_game(call, &Game::split_screen); }
GRAZE_CALL(setSplitScreen) { return pass_to_game(call, "splitScreen", &Game::set_split_screen); }
GRAZE_CALL(setPaused) { return pass_to_game(call, "paused", &Game::set_paused); }
GRAZE_CALL(setTimeScale) { return pass_to_game(call, "timeScale", &Game::set_time_scale); }
GRAZE_CALL(setAmbient) { return pass_to_game(call, "ambient", &Game::set_ambient); }
GRAZE_CALL(setFocus) { return pass_to_game(call, "focus", &Game::set_focus); }

GRAZE_CALL(background) {
  const Color color = the_game().background();
  color.alpha == 0 ? call.reply_null() : call.reply(color);
  return {};
}

GRAZE_CALL(setBackground) {
  std::optional<Color> color;
  call.required("background", color);
  GRAZE_TRY(call.done());
  the_game().set_background(color.value_or(Color(0, 0)));
  return {};
}

}  // namespace graze::core
