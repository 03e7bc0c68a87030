// After a correction, sprites and cameras glide to where they really are. Only the picture knows of it.
#pragma once

#include "world/world.h"

namespace graze::core::online {

class Easing {
 public:
  // Before and after the steps up to the present are run again.
  void note_places(const World& world);
  void take_in(const World& world);
  /// With each new step.
  void fade();

  /// While it lasts, the world is as it should be drawn.
  class Shift {
   public:
    Shift(Easing& easing, World& world);
    ~Shift();
    Shift(const Shift&) = delete;
    Shift& operator=(const Shift&) = delete;

   private:
    Easing& easing_;
  };

 private:
  struct Place {
    /// A camera's has its index in place of a slot, and no id.
    SpriteLink of;
    Vec2 at;
    /// From there to where it is shown.
    Vec2 offset{};
  };
  struct Moved {
    double* number = nullptr;
    double value = 0;
  };

  /// Both by slot, with the cameras first.
  std::vector<Place> before_;
  std::vector<Place> offsets_;
  std::vector<Moved> moved_;
};

}  // namespace graze::core::online
