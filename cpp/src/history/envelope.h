// What snapshots and replays are wrapped in: a signature, a version and a length before, and a checksum after.
#pragma once

#include "base/archive.h"

namespace graze::core {

/// The last letter of the signature.
enum class FileKind : std::uint8_t { snapshot = 'S', replay = 'R' };

inline constexpr std::uint8_t history_version = 2;
inline constexpr std::size_t max_history_bytes = std::size_t{512} << 20U;

Status check_size(std::size_t size);
Result<Bytes> wrap_file(FileKind kind, ByteView content);
/// The content, once the file is known to be whole, of this kind and not too new.
Result<ByteView> unwrap_file(FileKind kind, ByteView file);
/// Of a file that unwrap_file() accepts.
inline std::uint8_t version_of(ByteView file) { return file[4]; }

}  // namespace graze::core
