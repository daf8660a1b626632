#pragma once

#include "events/event.hpp"

namespace tourney::events {

/// Throws BadInput unless the event's parts refer to each other properly, as one from a file or
/// from an edited database may not. Whether the results fit the format is for `EventReplay` to
/// find.
void check_shape(const Event& event);

}  // namespace tourney::events
