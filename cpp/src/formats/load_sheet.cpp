#include "formats/load.h"
#include "formats/sheets/atlas.h"

namespace graze::core {
namespace {

void read_pages(Atlas& atlas, const Node& root) {
  for (const Node& page : root.list("textures")) read_frames(atlas, page, page);
  if (root.has("textures")) return;
  const Node meta = root.object("meta");
  read_frames(atlas, root, meta ? meta : root);
}

}  // namespace

Result<SheetRef> load_sheet(Files& files, std::string_view path) {
  Import import(files, parse_json);
  Atlas atlas{import};
  const Node root = import.open(path);
  if (!root.has("frames") && root.list("textures").empty()) {
    root.reject(itself, {"is not a sprite sheet: it has neither frames nor textures"});
  }
  read_pages(atlas, root);
  const Node meta = root.object("meta");
  // TexturePacker's way to split a sheet for PixiJS.
  const Node related = meta.child("related_multi_packs");
  for (Node item; import.ok() && (item = related.next(item));) read_pages(atlas, import.follow(item, itself));
  if (import.ok() && !import.waiting()) {
    read_slices(atlas, meta);
    read_clips(atlas, root);
  }
  GRAZE_TRY(import.finish());
  atlas.sheet.name = path;
  return seal(std::move(atlas.sheet));
}

}  // namespace graze::core
