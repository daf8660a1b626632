/// Our own file for an event, which loses nothing. docs/event-storage.md lists its keys.
#pragma once

#include "events/store/facts.hpp"

namespace tourney::events {

std::string to_json(const Archive& archive);

/// Reads any version so far. Throws BadInput unless it is a sound event.
Archive from_json(std::string_view text);

/// One side of a step: an object with a list of rows for each table that has any.
std::string to_json(const Facts& facts);
Facts facts_from_json(std::string_view text);

}  // namespace tourney::events
