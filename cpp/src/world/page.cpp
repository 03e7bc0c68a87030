#include "world/page.h"

#include "world/world.h"

namespace graze::core {
namespace {

Status check(const Playing& playing) {
  GRAZE_TRY(check_number("volume", playing.volume, 0, 4));
  GRAZE_TRY(check_number("pitch", playing.pitch, 1.0 / 16, 16));
  return check_number("pan", playing.pan, -1, 1);
}

Result<Playing> playing_of(std::string_view sound, const SoundOptions& options) {
  Playing playing{std::string(sound), options.volume, options.pitch, options.pan};
  GRAZE_TRY(check(playing));
  GRAZE_TRY(check_number("fade", options.fade, 0, max_sound_fade));
  return playing;
}

Status require_sound(std::string_view sound) {
  return sound.empty() ? fail(ErrorCode::invalid_argument, {"sound must be a sound that was loaded"}) : Status();
}

/// As the camera on the view that is nearest to it hears it.
Status place(const World& world, Vec2 at, std::optional<double> range, Playing& effect) {
  // A sound at the edge of the view is still heard a little by the other ear.
  constexpr double pan_at_edge = 0.75;
  GRAZE_TRY(check_point(at.x, at.y));
  GRAZE_TRY(check_number("range", range.value_or(1), 1e-9));
  const CameraState* ear = &world.state.cameras[main_camera(world)];
  for (const CameraState& camera : world.state.cameras) {
    if (is_on_view(world, camera) && length(at - camera.center) < length(at - ear->center)) ear = &camera;
  }
  const double width = area_of(world, *ear).width / ear->zoom;
  const Vec2 apart = at - ear->center;
  effect.volume *= std::max(0.0, 1 - (length(apart) / range.value_or(width)));
  effect.pan = std::clamp(effect.pan + (pan_at_edge * 2 * apart.x / width), -1.0, 1.0);
  return {};
}

}  // namespace

Page* live_page(const World& world) { return world.live ? world.page : nullptr; }

Status play_sound(World& world, std::string_view sound, const SoundOptions& options, bool sustains) {
  GRAZE_TRY(require_sound(sound));
  Result<Playing> effect = playing_of(sound, options);
  GRAZE_TRY(effect.status());
  if (options.at) GRAZE_TRY(place(world, *options.at, options.range, *effect));
  const bool is_out_of_range = options.at && effect->volume == 0;
  Page* page = live_page(world);
  if (page != nullptr && !world.loudness.muted && !is_out_of_range) page->play(*effect, sustains, options.fade);
  return {};
}

Status stop_sound(World& world, std::string_view sound, double fade) {
  GRAZE_TRY(require_sound(sound));
  GRAZE_TRY(check_number("fade", fade, 0, max_sound_fade));
  if (Page* page = live_page(world)) page->stop(sound, fade);
  return {};
}

void send_mix(const World& world, double fade) {
  if (Page* page = live_page(world)) page->set_mix(world.state.music, world.loudness, fade);
}

Status set_music(World& world, std::string_view sound, const SoundOptions& options) {
  if (options.at)
    return fail(ErrorCode::invalid_argument, {"music has no place: use sustain() for a loop that has one"});
  Result<Playing> music = playing_of(sound, options);
  GRAZE_TRY(music.status());
  if (*music == world.state.music) return {};
  GRAZE_TRY(begin_edit(world));
  world.state.music = *music;
  send_mix(world, options.fade);
  return {};
}

Status set_loudness(World& world, const Loudness& loudness) {
  GRAZE_TRY(check_number("volume", loudness.volume, 0, 1));
  GRAZE_TRY(check_number("musicVolume", loudness.music, 0, 1));
  GRAZE_TRY(check_number("effectsVolume", loudness.effects, 0, 1));
  if (world.live && !(is_online(world) && world.repeating)) world.loudness = loudness;
  send_mix(world);
  return {};
}

Status check_event_name(std::string_view event) {
  if (!event.empty() && event != "ready" && event != "error") return {};
  return fail(ErrorCode::invalid_argument, {"a game's event cannot be called '", event, "'"});
}

void archive(Archive& archive, Playing& music) {
  archive.fields(music.sound, music.volume, music.pitch, music.pan);
  archive.require(check(music).ok(), "the music");
}

}  // namespace graze::core
