// Finding sprites: by tag, point, rectangle and ray.
#include "host/script/bind.h"

namespace graze::core {
namespace {

struct Query {
  QueryOptions options;
  bool tiles = false;
};

Query next_query(Call& call) {
  Query query;
  Fields fields(call.next("options"));
  fields.optional("tags", query.options.tags);
  fields.optional("ignore", query.options.ignore);
  fields.optional("fixed", query.options.fixed);
  fields.optional("tiles", query.tiles);
  query.tiles = query.tiles && !query.options.fixed;
  return query;
}

void reply_found(Call& call, const std::vector<Sprite>& sprites, const std::vector<TileCell>& cells) {
  const std::size_t list = call.open(Tag::list);
  for (const Sprite sprite : sprites) call.reply(sprite);
  for (const TileCell& cell : cells) {
    const std::size_t object = call.open(Tag::object);
    put_cell(call, cell);
    Call::close(object);
  }
  Call::close(list);
}

}  // namespace

void put_cell(Call& call, const TileCell& cell) {
  call.reply("level");
  cell.level.alive() ? call.reply_handle(HandleKind::level, Access::ticket_of(cell.level)) : call.reply_null();
  call.put("layer", cell.layer);
  call.put("column", cell.column);
  call.put("row", cell.row);
  if (cell.object != 0) call.put("object", cell.object);
}

GRAZE_CALL(sprites) {
  std::string_view tag = "*";
  call.optional("tag", tag);
  call.reply(the_game().sprites(tag));
  return call.done();
}

GRAZE_CALL(queryPoint) {
  const Vec2 point = next_point(call);
  const auto [options, tiles] = next_query(call);
  GRAZE_TRY(call.done());
  reply_found(call, the_game().query_point(point.x, point.y, options),
              tiles ? the_game().query_tiles(point.x, point.y) : std::vector<TileCell>());
  return {};
}

GRAZE_CALL(queryRect) {
  const Vec2 corner = next_point(call);
  Rect rect{corner.x, corner.y};
  call.required("width", rect.width);
  call.required("height", rect.height);
  const auto [options, tiles] = next_query(call);
  GRAZE_TRY(call.done());
  reply_found(call, the_game().query_rect(rect, options),
              tiles ? the_game().query_tiles(rect) : std::vector<TileCell>());
  return {};
}

GRAZE_CALL(raycast) {
  const Vec2 from = next_point(call);
  const Vec2 to = next_point(call);
  RayOptions options;
  {
    Fields fields(call.next("options"));
    fields.optional("tags", options.tags);
    fields.optional("ignore", options.ignore);
    fields.optional("fixed", options.fixed);
    fields.optional("tiles", options.tiles);
  }
  GRAZE_TRY(call.done());
  const std::optional<Hit> hit = the_game().raycast(from, to, options);
  if (!hit) {
    call.reply_null();
    return {};
  }
  // As a list, which is several times quicker to read than an object. See hitOf() in web/src/api/queries.ts.
  const std::size_t list = call.open(Tag::list);
  call.reply(hit->sprite);
  for (const double number : {hit->x, hit->y, hit->distance, hit->normal.x, hit->normal.y}) call.reply(number);
  call.reply(hit->box);
  if (!hit->sprite) {
    const std::size_t object = call.open(Tag::object);
    put_cell(call, {hit->level, hit->layer, hit->column, hit->row, hit->object});
    Call::close(object);
  }
  Call::close(list);
  return {};
}

}  // namespace graze::core
