#pragma once

#include "events/state.hpp"

namespace tourney::events {

/// A table that reads as heats again. Throws BadInput if the event also has matches.
std::string heats_as_table(const EventState& state, char separator);

}  // namespace tourney::events
