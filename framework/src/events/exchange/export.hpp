#pragma once

#include "events/store/facts.hpp"

namespace tourney::events {

/// The text of a file of this name. It is imported again on trial, with the event's format, and a
/// warning says if that fails or gives other standings.
std::string export_event(const Archive& archive, const std::string& file,
                         std::vector<std::string>& warnings);

}  // namespace tourney::events
