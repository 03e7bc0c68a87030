#include "support/arena.h"

#include <graze/graze.h>

namespace graze::testing {
namespace {

void play_seat(Game& game, const Sprite& ship, double shot_speed) {
  const Player player = game.player(static_cast<int>(ship.data("player")));
  if (!player.connected() && game.random() < 0.1) player.set("left", game.random());
  ship.set_x(ship.x() < 0 ? 100 : ship.x() > 100 ? 0 : ship.x());
  ship.set_y(ship.y() < 0 ? 60 : ship.y() > 60 ? 0 : ship.y());
  if (!player.actions().pressed("jump")) return;
  ship.set_data("shots", ship.data("shots") + 1);
  const Vec2 way = direction(game.random() * 360);
  const Sprite shot = *game.spawn({.x = ship.x() + (way.x * 16),
                                   .y = ship.y() + (way.y * 16),
                                   .vx = way.x * shot_speed,
                                   .vy = way.y * shot_speed,
                                   .tag = "shot",
                                   .shape = Shape::circle(2)});
  game.after(30, "spent", shot);
}

}  // namespace

Status set_up_arena(Game& game) {
  const Param shot_speed = *game.param("shot speed", 2);
  int& hits = game.state("hits", 0);
  for (int player = 0; player < game.players(); ++player) {
    const Axis mover{.speed = 1.5, .analog = true, .player = player};
    game.spawn({.x = 20.0 * player, .y = 30, .tag = "ship", .shape = Shape::circle(8), .mover = mover})
        ->set_data("player", player);
  }
  game.on("spent", [](Sprite shot) { shot.remove(); });
  game.on_contact_begin("ship", "shot", [&game, &hits](Sprite, Sprite shot, const Contact&) {
    shot.remove();
    game.emit("hit", ++hits);
    game.store("hits", hits);
  });
  return game.on_step([&game, shot_speed] {
    for (const Sprite ship : game.sprites("ship")) play_seat(game, ship, shot_speed.value());
  });
}

}  // namespace graze::testing
