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

bool is_sheet(const Node& root) { return !root.is_xml() && (root.has("frames") || !root.list("textures").empty()); }

Result<SheetRef> read_sheet(Import& import, const Node& root) {
  if (!is_sheet(root)) root.reject(itself, {"is not a sprite sheet: it has neither frames nor textures"});
  Atlas atlas{import, root};
  read_pages(atlas, root);
  const Node meta = root.object("meta");
  // TexturePacker's way to split a sheet for PixiJS.
  const Node related = meta.child("related_multi_packs");
  for (Node item; import.ok() && (item = related.next(item));) read_pages(atlas, import.follow(item, itself));
  if (import.ok() && !import.waiting()) {
    cut_polygons(atlas);
    if (import.ok()) read_tags_and_slices(atlas, meta);
    if (import.ok()) read_clips(atlas, root);
  }
  GRAZE_TRY(import.finish());
  atlas.sheet.name = root.file();
  return seal(std::move(atlas.sheet));
}

}  // namespace graze::core
