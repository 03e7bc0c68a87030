// What must be the same on two machines before they play.
#pragma once

#include "world/world.h"

namespace graze::core::online {

/// Of its view, players, actions, files, and the tags and other names that its set-up used. `name` is the page's own.
std::uint32_t digest_of_game(const World& world, std::string_view name);
std::uint32_t digest_of_tuning(World& world);

}  // namespace graze::core::online
