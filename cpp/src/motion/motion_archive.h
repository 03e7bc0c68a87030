// Bodies and movers in a snapshot.
#pragma once

#include "sprites/sprite_record.h"

namespace graze::core {

// What is saved with each sprite.
void archive(StateArchive& archive, Body& body);
void archive(StateArchive& archive, MoverState& mover, Vec2 velocity);

// Parts of sections, of the sprites that have been read already.
/// What few movers have. It is empty, and so no part of the hash, in a game that uses none of it.
void archive_steering(StateArchive& archive);
/// Whose actions movers follow.
void archive_mover_players(StateArchive& archive);
/// What bodies and platformers remember of their last move.
void archive_footing(StateArchive& archive);

}  // namespace graze::core
