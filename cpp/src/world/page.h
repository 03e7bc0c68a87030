// What a game asks of its page: sound, events and stored numbers.
#pragma once

#include "world/slot.h"

namespace graze::core {

/// The part that is saved and rewound.
struct PageState {};

/// Implemented by the host.
class Page {
 public:
  virtual ~Page() = default;
};

void archive(StateArchive& archive, PageState& page);

}  // namespace graze::core
