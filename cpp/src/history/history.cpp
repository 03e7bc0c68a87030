#include "history/history.h"

#include "history/timeline.h"

namespace graze::core {

Status History::step() { return (this->*step_)(); }

Status History::step_on_timeline() {
  return timeline_->step([this] { return step_world(); });
}

Status History::step_world() {
  if (is_fresh(world_)) {
    meet_visitor(world_);
    world_.seating.update(world_.state.input);
  }
  Status stepped = recorder ? recorder->step(world_, take) : take(world_);
  world_.edited = false;
  return stepped;
}

Result<Bytes> History::recording(std::vector<ImageRef>& images) {
  GRAZE_TRY(require_idle(world_, "recording"));
  if (!recorder) return fail(ErrorCode::bad_state, {"there is no recording: call record() first"});
  Result<Bytes> file = recorder->replay_file(world_);
  images = recorder->images();
  return file;
}

Timeline& History::timeline() {
  if (!timeline_) timeline_ = std::make_shared<Timeline>(world_);
  step_ = &History::step_on_timeline;
  return *timeline_;
}

}  // namespace graze::core
