// The section that ends a snapshot. It names the files that the state uses, so that a later version of the game, in
// which they have changed, can still restore it.
#pragma once

#include "sprites/file_notes.h"
#include "world/world.h"

namespace graze::core {

/// A save also holds the images that the game has made, as the run that loads it may not have made them.
enum class Purpose : std::uint8_t { snapshot, save };

/// Appends it, unless there are no images.
Status write_files(const World& world, std::span<const ImageRef> images, Purpose purpose, Bytes& out);
/// Takes it off the end of the content, and finds what the game has for each file. Fails, with their names, if it lacks
/// any.
Status read_files(Library& library, ByteView& content, FileNotes& notes);

/// For states whose use of them is not known: a note for each of the images in turn, with all its frames and clips, and
/// then one for each map.
std::vector<FileNote> note_whole_files(const Library& library, std::span<const ImageRef> images);
void archive_note(Archive& io, FileNote& note);
/// Finds what the game has in its place, and returns whether it has anything.
bool find_file(Library& library, FileNote& note);

}  // namespace graze::core
