// Applying a tuning file that an importer has parsed.
#include "assets/pack.h"
#include "host/runtime/call.h"

namespace graze::core {

GRAZE_CALL(applyTuning) {
  ByteView pack;
  std::string_view name = "tuning";
  call.required("tuning", pack);
  call.optional("name", name);
  GRAZE_TRY(call.done());
  Result<TuningFile> file = unpack_tuning(pack);
  return within(name, file.ok() ? apply_tuning(the_world(), *file) : file.status());
}

}  // namespace graze::core
