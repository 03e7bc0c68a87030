#include "online/identity.h"

#include "base/checksum.h"
#include "history/recording.h"

namespace graze::core::online {

// Files arrive in any order, so their part is a plain sum.
std::uint32_t digest_of_game(const World& world, std::string_view name) {
  const Input& input = world.state.input;
  std::uint64_t sum =
      mix_numbers(checksum(name), {world.view.x, world.view.y, static_cast<double>(input.player_count)});
  for (const Action& action : input.actions()) sum = checksum(action.name, sum);
  const std::size_t names = world.names_of_set_up != 0 ? world.names_of_set_up : world.names.size();
  for (Name each = 0; each < names; ++each) sum += checksum(world.names.text(each));
  for (const ParamDefinition& param : world.params)
    sum += mix_numbers(checksum(world.names.text(param.name)), {param.initial});
  for (const auto& image : world.library.images()) {
    if (image->lasts && !image->sheet->name.empty()) sum += mix(1, image->sheet->checksum);
  }
  for (const auto& map : world.library.maps()) sum += mix(2, map->map->checksum);
  return static_cast<std::uint32_t>(mix(sum, 0));
}

std::uint32_t digest_of_tuning(World& world) {
  return static_cast<std::uint32_t>(checksum(write_tuning(world, world.state.tuning)));
}

}  // namespace graze::core::online
