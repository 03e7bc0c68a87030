#include "sprites/animation.h"
#include "base/fail.h"
#include "sprites/pace.h"
#include "sprites/shapes.h"
#include "sprites/sparse_archive.h"

namespace graze::core {
namespace {

/// In the unit of Playback::elapsed.
constexpr double step_length = 1000;

const std::vector<ClipFrame>& frames_of(const SpriteRecord& sprite) {
  const Clip& clip = sprite.image->sheet->clips[sprite.playback.clip];
  return sprite.playback.loops ? clip.cycle : clip.once;
}

void advance(const SpriteParts& sprites, SpriteRecord& sprite, double pace) {
  Playback& playback = sprite.playback;
  const std::vector<ClipFrame>& frames = frames_of(sprite);
  playback.elapsed += step_length * playback.speed * pace;
  while (playback.playing && playback.elapsed >= frames[playback.position].length()) {
    playback.elapsed -= frames[playback.position].length();
    if (playback.position + 1U < frames.size()) {
      ++playback.position;
    } else if (playback.loops) {
      playback.position = 0;
    } else {
      playback.playing = 0;
      playback.elapsed = 0;
      sprites.cache.endings.push_back({link_to(sprite), &sprite.image->sheet->clips[playback.clip]});
    }
  }
  show_frame(sprites, sprite, frames[playback.position].frame);
}

Status no_such_clip(const SpriteRecord& sprite, std::string_view name) {
  std::string known;
  if (sprite.image != nullptr) {
    for (const Clip& clip : sprite.image->sheet->clips) {
      if (known.size() < max_name_bytes) known += join({known.empty() ? "" : ", ", clip.name});
    }
  }
  return fail(ErrorCode::unknown_name,
              {"unknown clip \"", name, "\": the sprite's image has ", known.empty() ? "none" : known});
}

}  // namespace

void start_clip(const SpriteParts& sprites, SpriteRecord& sprite, std::uint32_t clip, const PlayOptions& options,
                ClipsDue due) {
  Playback& playback = sprite.playback;
  const bool loops = options.loop.value_or(sprite.image->sheet->clips[clip].loops);
  playback.speed = options.speed;
  const bool goes_on = (playback.playing || playback.held > 0) && playback.clip == clip && playback.loops == loops;
  // One for the advance that may still come in this step, and one to last until the next call.
  playback.held = loops ? 0 : 2;
  sprites.cache.any_playing = true;
  if (goes_on && !options.restart) return;
  playback.clip = clip;
  playback.position = 0;
  playback.playing = 1;
  playback.loops = loops;
  // This step's own advance is still to come, and must not shorten the first frame: its boxes would be missed.
  const double pace = pace_under(sprites.store, sprite, sprites.tempo.scale);
  playback.elapsed = due == ClipsDue::yes ? 0 - (step_length * options.speed * pace) : 0;
  show_frame(sprites, sprite, frames_of(sprite).front().frame);
}

Status play_clip(const SpriteParts& sprites, SpriteRecord& sprite, std::string_view clip, const PlayOptions& options,
                 ClipsDue due) {
  GRAZE_TRY(check_number("speed", options.speed, 0, max_clip_speed));
  const std::optional<std::uint32_t> index = sprite.image ? sprite.image->sheet->find_clip(clip) : std::nullopt;
  if (!index) return no_such_clip(sprite, clip);
  start_clip(sprites, sprite, *index, options, due);
  return {};
}

std::span<const ClipEnding> advance_clips(const SpriteParts& sprites) {
  SpriteCache& cache = sprites.cache;
  if (!std::exchange(cache.any_playing, false)) return {};
  cache.endings.clear();
  cache.awake.each(sprites.store, [&](SpriteRecord& sprite) {
    Playback& playback = sprite.playback;
    if (!playback.playing && playback.held == 0) return;
    cache.any_playing = true;
    const double pace = pace_of(sprites, sprite);
    if (pace == 0) return;
    if (playback.held > 0) --playback.held;
    if (playback.playing) advance(sprites, sprite, pace);
  });
  return cache.endings;
}

void archive_held_clips(StateArchive& archive) {
  const auto is_any = [](const SpriteRecord& sprite) { return sprite.alive(); };
  const auto is_held = [](const SpriteRecord& sprite) { return sprite.playback.held > 0; };
  archive_some(archive, is_any, is_held, [&](SpriteRecord& sprite) {
    std::uint64_t held = sprite.playback.held;
    archive.varint(held, 2);
    sprite.playback.held = held & 3U;
  });
}

}  // namespace graze::core
