// Particles. A burst keeps only how and when it began; where each particle is follows from that.
#pragma once

#include <graze/looks.h>

#include "sprites/library.h"
#include "sprites/slot.h"

namespace graze::core {

struct World;

inline constexpr int max_burst_count = 10000;
inline constexpr int max_burst_life = 3600;
// Past either of these, the oldest bursts end early.
inline constexpr std::size_t max_bursts = 4096;
inline constexpr int max_particles = 200000;

struct Burst {
  /// Its `image` is not used.
  BurstOptions options;
  ImageRef image;
  std::uint64_t first_step = 0;
  /// Among the bursts of that step. The two seed its particles, so an effect never disturbs the game's random numbers.
  std::uint32_t index = 0;
  /// Tempo::lost, as it began.
  double lost = 0;
};

/// In steps of the game's time.
double age_of(const World& world, const Burst& burst);
Status check_burst(const BurstOptions& options);

Status start_burst(World& world, const BurstOptions& options, ImageRecord* image);
/// Forgets the bursts that have ended.
void expire_bursts(World& world);

/// All but the image and how they end.
void archive(StateArchive& archive, BurstOptions& options, std::uint32_t& index);
void archive_ending(StateArchive& archive, BurstOptions& options);
void archive(StateArchive& archive, Burst& burst);
/// Of bursts that have been read already: what few of them have.
void archive_rare(StateArchive& archive, std::vector<Burst>& bursts);

}  // namespace graze::core
