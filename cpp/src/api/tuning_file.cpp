#include "api/loading.h"
#include "formats/tuning.h"
#include "history/tuning_convert.h"

namespace graze {
namespace core {
namespace {

Status load_tuning(Engine& engine, std::string_view path) {
  const File file = files_of(engine).open(normalise_path(path));
  GRAZE_TRY(within(path, check_file(file)));
  Result<TuningFile> tuning = read_tuning(path, file.bytes);
  return tuning.ok() ? within(path, apply_tuning(engine.world, *tuning)) : tuning.status();
}

}  // namespace
}  // namespace core

Status Game::load_tuning(std::string_view path) { return engine_->hand_over(core::load_tuning(*engine_, path)); }

}  // namespace graze
