// The parts of the overlay, each in a file of its own. A panel fills the current window.
#pragma once

#include "overlay/filter.h"
#include "overlay/scenery.h"
#include "overlay/workbench.h"

namespace graze::core::overlay {

/// The tabs, the buttons that all share, the notices, and the panel of the chosen tab.
void side_panel(Workbench& bench);
void parameters_panel(Workbench& bench);
void inspector_panel(Workbench& bench);
void layers_panel(Workbench& bench);
void plots_panel(Workbench& bench);
void files_panel(Workbench& bench);
void online_panel(Workbench& bench);
void timeline_panel(Workbench& bench);
/// In its place, while the game is online.
void online_bar(Workbench& bench);

/// The filter may be null.
void mover_section(Workbench& bench, const MoverGroup& group, const Filter* filter);
/// Such as "hero #3".
std::string sprite_title(const World& world, const SpriteRecord& sprite);

// These draw over the game.
void draw_layers(Workbench& bench, const Scenery& scenery);
/// Works on it for a part of a frame, too. Returns whether there is more to do.
bool draw_ghost(Workbench& bench, const Scenery& scenery);
/// Marks the selected sprite; and, while picks_sprites(), takes clicks on sprites and drags of hitboxes.
void handle_selection(Workbench& bench, const Scenery& scenery);

/// Whether the pointer, over the game, is the overlay's.
inline bool picks_sprites(const Workbench& bench) { return bench.transport.paused() || bench.tab == Tab::inspector; }

}  // namespace graze::core::overlay
