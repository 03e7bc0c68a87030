// Fly with the arrows or WASD, and collect the coins.
#include <graze/graze.h>

#include <string>

graze::Status graze_setup(graze::Game& game) {
  using graze::Shape;
  using graze::Sprite;
  game.set_background(0x1a1226);
  int& score = game.state("score", 0);
  game.spawn(
      {.x = 160, .y = 90, .color = 0x8fdbe6, .tag = "ship", .shape = Shape::circle(8), .mover = graze::Inertia{}});
  game.spawn({.x = 60, .y = 60, .color = 0xffdc73, .tag = "coin", .shape = Shape::circle(4)});

  game.on_contact("ship", "coin", [&game, &score](Sprite, Sprite coin, const graze::Contact&) {
    game.burst({.x = coin.x(), .y = coin.y(), .color = 0xffdc73});
    // Two statements, as C++ leaves the order of arguments to the compiler.
    const double x = 20 + (game.random() * 280);
    coin.teleport(x, 20 + (game.random() * 140));
    ++score;
  });
  return game.on_draw([&score](graze::Pen& pen) { pen.text("Score " + std::to_string(score), {6, 6}, {.size = 10}); });
}
