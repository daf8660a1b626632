#pragma once

#include "events/state.hpp"

namespace tourney::events {

/// A table that reads as results again. Adds a warning for what it cannot hold.
std::string results_table(const EventState& state, char separator,
                          std::vector<std::string>& warnings);

}  // namespace tourney::events
