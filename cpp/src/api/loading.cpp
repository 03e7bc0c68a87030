#include "api/loading.h"

#include "formats/folder_files.h"

namespace graze::core {

Files& files_of(Engine& engine) {
  if (!engine.files) engine.files = files_in_folder(engine.assets_folder);
  return *engine.files;
}

Result<Image> adopt_sheet(Engine& engine, Result<SheetRef> sheet) {
  if (!sheet) return engine.hand_over(sheet.status());
  return Access::image(engine.world.library.add(std::move(*sheet)));
}

}  // namespace graze::core
