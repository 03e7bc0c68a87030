#include "history/files.h"

#include <algorithm>

#include "assets/sheet_archive.h"
#include "base/checksum.h"
#include "base/room.h"
#include "history/envelope.h"
#include "history/sections.h"

namespace graze::core {
namespace {

using Kind = FileNote::Kind;
using Parts = std::vector<FileNote::Part>;

constexpr std::size_t max_missing_text = 1000;

void archive_parts(Archive& io, Parts& parts) {
  io.list(parts, [&](FileNote::Part& part) { io.fields(part.index, part.name, part.width, part.height); });
}

/// Keeps them in order. Null if that index has been added before.
FileNote::Part* add_part(Parts& parts, std::uint32_t index) {
  const auto at = std::ranges::lower_bound(parts, index, {}, &FileNote::Part::index);
  return at != parts.end() && at->index == index ? nullptr : &*parts.insert(at, {index});
}

void note_use(FileNote& note, const SpriteRecord& sprite) {
  const Sheet& sheet = *sprite.image->sheet;
  const Frame& frame = sheet.frames[sprite.frame_index];
  if (FileNote::Part* part = add_part(note.frames, sprite.frame_index)) {
    *part = {sprite.frame_index, frame.name, frame.full_width, frame.full_height};
  }
  if (sprite.playback.clip == Playback::no_clip) return;
  if (FileNote::Part* part = add_part(note.clips, sprite.playback.clip)) part->name = sheet.clips[part->index].name;
}

FileNote note_of(const Library& library, const ImageRecord& image, Purpose purpose) {
  const Sheet& sheet = *image.sheet;
  FileNote note{
      .key = key_of(image), .path = sheet.name, .frame_count = static_cast<std::uint32_t>(sheet.frames.size())};
  if (!image.lasts || sheet.name.empty()) note.kind = Kind::made_image;
  if (!image.has_pixels()) note.kind = Kind::freed_image;
  if (note.kind == Kind::made_image && purpose == Purpose::save) note.sheet = image.sheet;
  for (const auto& other : library.images()) {
    if (note.kind != Kind::lasting_image || other.get() == &image) break;
    note.place += other->lasts && other->sheet->name == sheet.name ? 1 : 0;
  }
  return note;
}

FileNote note_of(const MapRecord& record) {
  FileNote note{.kind = Kind::map, .key = key_of(record), .path = record.map->name};
  for (const MapLayer& layer : record.map->layers) {
    note.layers.push_back({static_cast<std::uint32_t>(note.layers.size()), layer.name});
  }
  return note;
}

/// A query often only tells versions apart.
bool is_same_path(std::string_view a, std::string_view b) {
  return a.substr(0, a.find('?')) == b.substr(0, b.find('?'));
}

/// A picture, and the sheets that were cut from it, have one path. This gives the one that is most like the old one.
ImageRecord* later_version(const Library& library, const FileNote& note) {
  ImageRecord* best = nullptr;
  std::size_t best_likeness = 0;
  std::uint32_t place = 0;
  for (const auto& image : library.images()) {
    const Sheet& sheet = *image->sheet;
    if (!image->lasts || !is_same_path(sheet.name, note.path)) continue;
    std::size_t likeness = 1 + (place++ == note.place ? 1 : 0) + (sheet.frames.size() == note.frame_count ? 1 : 0);
    likeness += (sheet.frames.size() > 1) == (note.frame_count > 1) ? 2 : 0;
    for (const FileNote::Part& clip : note.clips) likeness += sheet.find_clip(clip.name) ? 3 : 0;
    if (likeness <= best_likeness || !image->has_pixels()) continue;
    best = image.get();
    best_likeness = likeness;
  }
  return best;
}

/// A handle to it is all that the state has.
ImageRecord* freed_image(Library& library, const FileNote& note) {
  auto sheet = std::make_shared<Sheet>();
  sheet->name = note.path;
  sheet->checksum = note.key.checksum;
  ImageRecord* image = library.add(std::move(sheet), Origin::play);
  image->drop_pixels();
  image->is_freed = true;
  return image;
}

std::string word_for(const FileNote& note) {
  if (note.kind != Kind::made_image) return note.path;
  return note.path.empty() ? "an image made from pixels" : join({"a sheet cut from ", note.path});
}

}  // namespace

void archive_note(Archive& io, FileNote& note) {
  io.choice(note.kind, Kind::map);
  bool holds_sheet = note.sheet != nullptr;
  io.fields(note.key.checksum, note.key.twin, note.path, note.place, note.frame_count, holds_sheet);
  for (Parts* parts : {&note.frames, &note.clips, &note.layers}) archive_parts(io, *parts);
  if (!holds_sheet) return;
  Sheet sheet = io.reading() ? Sheet() : *note.sheet;
  archive_sheet(io, sheet);
  if (!io.reading()) return;
  io.require(io.ok() && is_sound(sheet), "an image");
  sheet.name = note.path;
  if (io.ok()) note.sheet = seal(std::move(sheet));
}

bool find_file(Library& library, FileNote& note) {
  if (note.kind == Kind::map) {
    note.map = library.find_map(note.key);
    for (const auto& record : library.maps()) {
      if (note.map == nullptr && is_same_path(record->map->name, note.path)) note.map = record.get();
    }
    return note.map != nullptr;
  }
  note.image = library.find_image(note.key);
  if (note.image != nullptr) return true;
  if (note.sheet) {
    note.image = library.add(note.sheet, Origin::play);
  } else if (note.kind != Kind::made_image) {
    note.image = note.kind == Kind::freed_image ? freed_image(library, note) : later_version(library, note);
  }
  return note.image != nullptr;
}

std::vector<FileNote> note_whole_files(const Library& library, std::span<const ImageRef> images) {
  std::vector<FileNote> notes;
  std::map<std::uint64_t, bool> is_held;
  std::uint32_t made_in_set_up = 0;
  for (const ImageRef& image : images) {
    const Sheet& sheet = *image->sheet;
    FileNote& note = notes.emplace_back(note_of(library, *image, Purpose::save));
    // The next set-up makes these again, perhaps in other colours, and so they go by their order.
    const bool is_made_again = note.kind == Kind::made_image && image->lasts;
    if (is_made_again) {
      note.kind = Kind::lasting_image;
      note.place = made_in_set_up++;
    }
    if (is_made_again || std::exchange(is_held[sheet.checksum], true)) note.sheet = nullptr;
    for (const Frame& frame : sheet.frames)
      note.frames.push_back(
          {static_cast<std::uint32_t>(note.frames.size()), frame.name, frame.full_width, frame.full_height});
    for (const Clip& clip : sheet.clips)
      note.clips.push_back({static_cast<std::uint32_t>(note.clips.size()), clip.name});
  }
  for (const auto& record : library.maps()) notes.push_back(note_of(*record));
  return notes;
}

Status write_files(const World& world, std::span<const ImageRef> images, Purpose purpose, Bytes& out) {
  if (images.empty()) return {};
  std::vector<FileNote> notes;
  // Copies of an image share a note.
  const auto content_of = [](const ImageRecord& image) {
    return mix(mix(image.sheet->checksum, image.twin), image.has_pixels() ? 1 : 0);
  };
  std::map<std::uint64_t, std::size_t> by_content;
  std::size_t pixel_bytes = 0;
  for (const ImageRef& image : images) {
    if (!by_content.try_emplace(content_of(*image), notes.size()).second) continue;
    notes.push_back(note_of(world.library, *image, purpose));
    if (notes.back().sheet) pixel_bytes += image->sheet->frames[0].picture->rgba.size();
  }
  world.state.sprites.each([&](const SpriteRecord& sprite) {
    if (sprite.image != nullptr) note_use(notes[by_content.find(content_of(*sprite.image))->second], sprite);
  });
  for (const auto& record : world.library.maps()) {
    if (by_content.contains(content_of(*record->image))) notes.push_back(note_of(*record));
  }
  // As the bytes grow they are copied, and once more into the file.
  GRAZE_TRY(check_size(pixel_bytes));
  GRAZE_TRY(check_room(3 * pixel_bytes));
  const std::size_t start = out.size();
  out.resize(start + section_header_size);
  Archive io(&out);
  io.list(notes, [&](FileNote& note) { archive_note(io, note); });
  close_section(out, start, Section::files);
  return {};
}

Status read_files(Library& library, ByteView& content, FileNotes& notes) {
  ByteView last = content;
  while (!first_section(last).empty() && first_section(last).size() < last.size())
    last = last.subspan(first_section(last).size());
  if (first_section(last).empty() || Section{last[0]} != Section::files) return {};
  content = content.first(content.size() - last.size());
  GRAZE_TRY(check_room(last.size()));
  Archive io(last.subspan(section_header_size));
  io.list(notes.all, [&](FileNote& note) { archive_note(io, note); });
  io.require(io.unread().empty(), "the files");
  GRAZE_TRY(io.take_fault());

  std::string missing;
  for (FileNote& note : notes.all) {
    if (find_file(library, note) || missing.size() > max_missing_text ||
        missing.find(word_for(note)) != std::string::npos)
      continue;
    missing += join({missing.empty() ? "" : ", ", word_for(note)});
  }
  if (missing.empty()) return {};
  return fail(ErrorCode::bad_file, {"it uses what this game has not loaded or made: ", missing});
}

}  // namespace graze::core
