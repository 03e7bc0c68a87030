#include "sprites/animation.h"
#include "base/fail.h"
#include "sprites/shapes.h"

namespace graze::core {
namespace {

/// In the unit of Playback::elapsed.
constexpr double step_length = 1000;

const std::vector<ClipFrame>& frames_of(const SpriteRecord& sprite) {
  const Clip& clip = sprite.image->sheet->clips[sprite.playback.clip];
  return sprite.playback.loops ? clip.cycle : clip.once;
}

void advance(const SpriteParts& sprites, SpriteRecord& sprite) {
  Playback& playback = sprite.playback;
  const std::vector<ClipFrame>& frames = frames_of(sprite);
  playback.elapsed += step_length * playback.speed;
  while (playback.playing && playback.elapsed >= frames[playback.position].milliseconds * steps_per_second) {
    playback.elapsed -= frames[playback.position].milliseconds * steps_per_second;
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
  if (playback.playing && playback.clip == clip && playback.loops == loops && !options.restart) return;
  playback.clip = clip;
  playback.position = 0;
  playback.playing = 1;
  playback.loops = loops;
  // This step's own advance is still to come, and must not shorten the first frame: its boxes would be missed.
  playback.elapsed = due == ClipsDue::yes ? 0 - (step_length * options.speed) : 0;
  sprites.cache.any_playing = true;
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
  sprites.store.each([&](SpriteRecord& sprite) {
    if (!sprite.playback.playing) return;
    cache.any_playing = true;
    advance(sprites, sprite);
  });
  return cache.endings;
}

}  // namespace graze::core
