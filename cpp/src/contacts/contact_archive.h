// Saving contacts. A reader takes these in their order.
#pragma once

#include "contacts/contacts.h"

namespace graze::core {

void archive(StateArchive& io, ContactState& contacts, std::uint64_t next_id);
void archive_pinned(StateArchive& io, ContactState& contacts);
/// Those that callbacks know by other tags than their sprites have.
void archive_told(StateArchive& io, ContactState& contacts);
void archive_boxes_met(StateArchive& io, ContactState& contacts);

}  // namespace graze::core
