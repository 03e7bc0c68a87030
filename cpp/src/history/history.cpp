#include "history/history.h"

namespace graze::core {

Status History::step() {
  return timeline_ ? timeline_->step([this] { return step_world(); }) : step_world();
}

Status History::step_world() {
  Status stepped = recorder ? recorder->step(world_, take) : take(world_);
  world_.edited = false;
  return stepped;
}

Timeline& History::timeline() {
  if (!timeline_) timeline_ = std::make_unique<Timeline>(world_);
  return *timeline_;
}

}  // namespace graze::core
