#include "world/bursts.h"

#include <array>

#include "sprites/sparse_archive.h"
#include "world/world.h"

namespace graze::core {
namespace {

struct NumberField {
  const char* name;
  double BurstOptions::* member;
  double min;
};

constexpr std::array<NumberField, 8> number_fields{{
    {"x", &BurstOptions::x, -max_number},
    {"y", &BurstOptions::y, -max_number},
    {"size", &BurstOptions::size, 0},
    {"speed", &BurstOptions::speed, 0},
    {"angle", &BurstOptions::angle, -max_number},
    {"spread", &BurstOptions::spread, 0},
    {"gravity", &BurstOptions::gravity, -max_number},
    {"z", &BurstOptions::z, -max_number},
}};

void end_oldest_past_limits(std::vector<Burst>& bursts) {
  std::size_t kept = 0;
  int particles = 0;
  for (; kept < bursts.size() && kept < max_bursts; ++kept) {
    particles += bursts[bursts.size() - 1 - kept].options.count;
    if (particles > max_particles) break;
  }
  bursts.erase(bursts.begin(), bursts.end() - static_cast<std::ptrdiff_t>(kept));
}

}  // namespace

Status check_burst(const BurstOptions& options) {
  for (const NumberField& field : number_fields) GRAZE_TRY(check_number(field.name, options.*field.member, field.min));
  GRAZE_TRY(check_number("count", options.count, 0, max_burst_count));
  GRAZE_TRY(check_number("endSize", options.end_size.value_or(0), 0));
  return check_number("life", options.life, 1, max_burst_life);
}

double age_of(const World& world, const Burst& burst) {
  return static_cast<double>(world.state.step - burst.first_step) - (world.state.tempo.lost - burst.lost);
}

Status start_burst(World& world, const BurstOptions& options, ImageRecord* image) {
  GRAZE_TRY(check_burst(options));
  GRAZE_TRY(begin_edit(world));
  std::vector<Burst>& bursts = world.state.bursts;
  const bool follows = !bursts.empty() && bursts.back().first_step == world.state.step;
  bursts.push_back({options, image, world.state.step, follows ? bursts.back().index + 1 : 0, world.state.tempo.lost});
  bursts.back().options.image = {};
  end_oldest_past_limits(bursts);
  return {};
}

void expire_bursts(World& world) {
  std::erase_if(world.state.bursts, [&](const Burst& burst) { return age_of(world, burst) > burst.options.life; });
}

void archive(StateArchive& archive, BurstOptions& options, std::uint32_t& index) {
  for (const NumberField& field : number_fields) archive.field(options.*field.member);
  archive.fields(options.count, options.life, options.color, index);
  archive.choice(options.blend, Blend::exclusion);
  archive.require(check_burst(options).ok(), "a burst");
}

void archive_ending(StateArchive& archive, BurstOptions& options) {
  archive_optional(archive, options.end_color);
  archive_optional(archive, options.end_size, [&](double& size) { archive.number(size, 0, max_number, "a burst"); });
}

void archive(StateArchive& archive, Burst& burst) {
  core::archive(archive, burst.options, burst.index);
  archive.image(burst.image);
  archive.counter(burst.first_step);
}

void archive_rare(StateArchive& archive, std::vector<Burst>& bursts) {
  const auto is_rare = [](const Burst& burst) {
    return burst.options.end_color || burst.options.end_size || burst.lost != 0;
  };
  archive_some_of(archive, bursts, is_rare, [&](Burst& burst) {
    archive_ending(archive, burst.options);
    archive.field(burst.lost);
  });
}

}  // namespace graze::core
