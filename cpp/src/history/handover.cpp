#include "history/handover.h"

#include "base/checksum.h"
#include "history/envelope.h"
#include "tiles/tile_outlines.h"

namespace graze::core {

void Handover::archive(Archive& io) {
  const auto moment = [&](Moment& each) {
    io.fields(each.step, each.state);
    io.list(each.images);
  };
  moment(start);
  moment(present);
  io.list(past, moment);
  io.list(inputs.marks, [&](Mark& mark) { io.fields(mark.step, mark.bytes); });
  io.list(files.all, [&](FileNote& note) { archive_note(io, note); });
  io.list(maps, [&](MapObjects& map) { io.fields(map.path, map.checksum); });
  io.require(!past.empty(), "the past");
}

std::vector<Handover::MapObjects> objects_of_maps(const Library& library) {
  std::vector<Handover::MapObjects> maps;
  for (const auto& record : library.maps()) {
    Bytes bytes;
    Archive io(&bytes);
    for (const MapLayer& layer : record->map->layers) {
      for (MapObject object : layer.objects) {
        // A solid shape is part of the level, as tiles are.
        if (object.shape != ObjectShape::tile && is_solid_shape(object, Solidity(layer.properties))) continue;
        io.fields(object.name, object.type, object.x, object.y, object.width, object.height, object.angle, object.text,
                  object.tile);
        io.list(object.points);
        archive_properties(io, object.properties);
      }
    }
    maps.push_back({record->map->name, checksum(bytes)});
  }
  return maps;
}

}  // namespace graze::core
