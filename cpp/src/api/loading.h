// What Game's load functions share with the hosts.
#pragma once

#include "api/engine.h"
#include "formats/files.h"

namespace graze::core {

/// Those that the host gave, or else the assets folder on disk.
Files& files_of(Engine& engine);
/// Adds a sheet to the game, or hands its failure over.
Result<Image> adopt_sheet(Engine& engine, Result<SheetRef> sheet, Origin origin = Origin::set_up);
/// The same, for one that the game has made from pixels.
Result<Image> adopt_picture(Engine& engine, Result<PictureRef> picture);
/// Of an image that the game makes now.
Origin origin_now(const World& world);
/// Before that many bytes are taken in. It frees what it can first.
Status make_room(World& world, std::size_t bytes);

}  // namespace graze::core
