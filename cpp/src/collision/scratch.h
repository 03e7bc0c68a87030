// Memory that is kept from step to step, and written before it is read.
#pragma once

#include <cstddef>
#include <vector>

namespace graze::core {

/// Returns room for at least `count` items. It never shrinks, so a steady step neither allocates nor clears any.
template <class T>
T* make_room(std::vector<T>& scratch, std::size_t count) {
  if (count > scratch.size()) [[unlikely]] {
    // Doubling would nearly double the memory that a large world takes.
    scratch.reserve(count + (count / 8));
    scratch.resize(scratch.capacity());
  }
  return scratch.data();
}

}  // namespace graze::core
