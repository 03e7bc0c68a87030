// The cells of tile layers, in every encoding, whole or in chunks.
#include <algorithm>
#include <cstring>
#include <utility>

#include "formats/compression.h"
#include "formats/text.h"
#include "formats/tiled/map_reader.h"

namespace graze::core {
namespace {

constexpr std::int32_t side = TileGrid::chunk_side;
constexpr std::int32_t shift = TileGrid::chunk_shift;

// A rectangle of cells: a whole layer, or one of the file's chunks, which may have any size.
struct Patch {
  std::int32_t x = 0;
  std::int32_t y = 0;
  std::int32_t width = 0;
  std::int32_t height = 0;
  std::vector<Cell> cells{};

  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(width) * static_cast<std::size_t>(height); }
};

// The part of a patch that falls in one of the grid's chunks.
struct Part {
  const Patch* patch = nullptr;
  std::int32_t column = 0;
  std::int32_t row = 0;
};

// These three return how many cells the file has, and keep no more than fit.
std::size_t read_listed(const Node& data, std::vector<Cell>& cells) {
  const char* const field = data.is_xml() ? "gid" : itself;
  const double fallback = data.is_xml() ? 0 : required;
  std::size_t count = 0;
  for (Node item; (item = data.next(item)); ++count) {
    if (count < cells.size()) cells[count] = item.unsigned_integer(field, fallback);
  }
  return count;
}

std::size_t read_csv(const Node& data, std::vector<Cell>& cells) {
  std::size_t count = 0;
  for (std::string_view rest = trim(data.text(itself)); !rest.empty(); ++count) {
    const std::string_view item = trim(rest.substr(0, rest.find(',')));
    std::uint64_t cell = item.empty() || item.size() > 10 ? ~0ULL : 0;
    for (const char c : item) cell = c >= '0' && c <= '9' && cell != ~0ULL ? (cell * 10) + (c - '0') : ~0ULL;
    if (cell > 0xffffffffU) {
      data.reject(itself, {"has ", quote(item), " for cell ", count, ", which is not a tile id"});
      break;
    }
    if (count < cells.size()) cells[count] = static_cast<Cell>(cell);
    rest.remove_prefix(std::min(rest.find(','), rest.size() - 1) + 1);
  }
  return count;
}

std::size_t read_base64(const Node& data, const Node& settings, std::vector<Cell>& cells) {
  Bytes bytes;
  if (!decode_base64(data.text(itself), bytes)) data.reject(itself, {"is not valid base64"});
  const std::span<std::uint8_t> out(reinterpret_cast<std::uint8_t*>(cells.data()), cells.size() * sizeof(Cell));
  const std::string_view name = settings.text("compression");
  if (name.empty()) {
    if (bytes.size() % sizeof(Cell) != 0) data.reject(itself, {"is cut off"});
    if (bytes.size() == out.size()) std::memcpy(out.data(), bytes.data(), out.size());
    return bytes.size() / sizeof(Cell);
  }
  const auto compression = static_cast<Compression>(settings.choice("compression", {"zlib", "gzip", "zstd"}));
  if (!decompress(compression, bytes, out)) {
    data.reject(itself, {"is damaged, or is not ", cells.size(), " cells in ", name});
  }
  return cells.size();
}

void decode(const Node& data, const Node& settings, Patch& patch) {
  patch.cells.resize(patch.size());
  const bool listed = data.is_xml() ? settings.text("encoding").empty() : data.value(itself).kind != Scalar::Kind::text;
  std::size_t count = 0;
  if (listed) {
    if (data.is_xml() || data.expect(itself, Scalar::Kind::list)) count = read_listed(data, patch.cells);
  } else if (settings.choice("encoding", {"csv", "base64"}) == 0) {
    count = read_csv(data, patch.cells);
  } else {
    count = read_base64(data, settings, patch.cells);
  }
  if (count != patch.size()) {
    data.reject(itself, {"has ", count, " cells, but ", patch.width, " by ", patch.height, " need ", patch.size()});
  }
}

void copy_part(const Part& part, TileGrid& grid) {
  const Patch& patch = *part.patch;
  const std::int32_t right = std::min(patch.x + patch.width, (part.column + 1) * side);
  const std::int32_t bottom = std::min(patch.y + patch.height, (part.row + 1) * side);
  TileGrid::Cells* cells = nullptr;
  for (std::int32_t y = std::max(patch.y, part.row * side); y < bottom; ++y) {
    for (std::int32_t x = std::max(patch.x, part.column * side); x < right; ++x) {
      const Cell cell = patch.cells[((y - patch.y) * patch.width) + x - patch.x];
      if (cell == 0) continue;
      if (cells == nullptr) cells = &grid.edit_chunk(part.column, part.row);
      (*cells)[((y & (side - 1)) * side) + (x & (side - 1))] = cell;
    }
  }
}

// In the grid's own order, so that it only ever appends, however the file's chunks are arranged.
void fill_grid(const std::vector<Patch>& patches, TileGrid& grid) {
  std::vector<Part> parts;
  for (const Patch& patch : patches) {
    for (std::int32_t row = patch.y >> shift; row * side < patch.y + patch.height; ++row) {
      for (std::int32_t column = patch.x >> shift; column * side < patch.x + patch.width; ++column) {
        parts.push_back({&patch, column, row});
      }
    }
  }
  std::ranges::stable_sort(parts, {}, [](const Part& part) { return std::pair(part.row, part.column); });
  for (const Part& part : parts) copy_part(part, grid);
}

// Every chunk of the grid that a patch touches costs memory, however few of its cells are used.
double count_chunk_cells(const Patch& patch) {
  const auto span = [](std::int32_t start, std::int32_t length) {
    return 1.0 * side * (((start + length - 1) >> shift) - (start >> shift) + 1);
  };
  return span(patch.x, patch.width) * span(patch.y, patch.height);
}

// Lines do not run as the file's rows do, so the cells may fall in more chunks than were paid for.
Status fill_lines(const Patch& patch, const GridLayout& layout, TileGrid& grid, Allowance& allowance) {
  constexpr double chunk_cells = side * side;
  double paid = (static_cast<double>(grid.chunk_count()) * chunk_cells) + count_chunk_cells(patch);
  TileGrid::Cells* cells = nullptr;
  GridPlace chunk;
  for (std::int32_t y = 0; y < patch.height; ++y) {
    for (std::int32_t x = 0; x < patch.width; ++x) {
      const Cell cell = patch.cells[(y * patch.width) + x];
      if (cell == 0) continue;
      const auto [slot, line] = layout.place_of({patch.x + x, patch.y + y});
      if (const GridPlace holder{slot >> shift, line >> shift}; cells == nullptr || holder != chunk) {
        chunk = holder;
        cells = &grid.edit_chunk(chunk.slot, chunk.line);
        const double used = static_cast<double>(grid.chunk_count()) * chunk_cells;
        if (used > paid) GRAZE_TRY(allowance.take(used - std::exchange(paid, used)));
      }
      (*cells)[((line & (side - 1)) * side) + (slot & (side - 1))] = cell;
    }
  }
  return {};
}

void include(Rect& bounds, const Rect& part) {
  if (bounds.width == 0) bounds = part;
  const double right = std::max(bounds.x + bounds.width, part.x + part.width);
  const double bottom = std::max(bounds.y + bounds.height, part.y + part.height);
  bounds.x = std::min(bounds.x, part.x);
  bounds.y = std::min(bounds.y, part.y);
  bounds.width = right - bounds.x;
  bounds.height = bottom - bounds.y;
}

}  // namespace

Cell MapReader::check_cell(Cell cell, const Node& node, const char* field) {
  if ((cell & tile_id_bits) == 0) return 0;
  if (map_.tile_index(cell) < 0 && !import_.waiting()) {
    node.reject(field, {"uses tile id ", cell & tile_id_bits, ", which is in no tile set"});
  }
  return cell & map_.cell_bits();
}

void MapReader::read_cells(const Node& node, TileGrid& grid) {
  if (import_.waiting()) return;
  const Node settings = node.is_xml() ? node.required_object("data") : node;
  std::vector<Node> nodes = settings.list("chunks", "chunk");
  const bool chunked = !nodes.empty() || (infinite_ && (node.is_xml() || !node.has("data")));
  if (!chunked) nodes.push_back(node);

  std::vector<Patch> patches;
  for (const Node& holder : nodes) {
    Patch patch;
    if (chunked) {
      patch.x = holder.integer("x", required, -max_cell_distance, max_cell_distance);
      patch.y = holder.integer("y", required, -max_cell_distance, max_cell_distance);
    }
    patch.width = holder.integer("width", required, 0, max_cell_distance - patch.x);
    patch.height = holder.integer("height", required, 0, max_cell_distance - patch.y);
    if (patch.width == 0 || patch.height == 0) continue;
    const Node data = chunked && holder.is_xml() ? holder : holder.child("data");
    if (!data) holder.reject("data", {"is missing"});
    if (!import_.spend(import_.budget.cells, count_chunk_cells(patch), holder)) return;
    decode(data, settings, patch);
    for (Cell& cell : patch.cells) cell = check_cell(cell, data, itself);
    patches.push_back(std::move(patch));
  }
  if (!map_.layout.is_square()) {
    for (const Patch& patch : patches) {
      if (!import_.ok() || !import_.check(fill_lines(patch, map_.layout, grid, import_.budget.cells), node)) return;
      if (infinite_ && std::ranges::any_of(patch.cells, [](Cell cell) { return cell != 0; }))
        include(
            map_.bounds,
            map_.layout.bounds_of({patch.x, patch.y}, {patch.x + patch.width - 1, patch.y + patch.height - 1}).rect());
    }
    return;
  }
  if (import_.ok()) fill_grid(patches, grid);
  if (!infinite_) return;
  const Vec2 size{1.0 * side * map_.tile_width, 1.0 * side * map_.tile_height};
  for (const TileGrid::Chunk& chunk : grid.chunks()) {
    include(map_.bounds, {chunk.column * size.x, chunk.row * size.y, size.x, size.y});
  }
}

}  // namespace graze::core
