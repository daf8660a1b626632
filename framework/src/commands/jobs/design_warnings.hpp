/// What a design assumes, and which input it leaves unused.
#pragma once

#include "events/state.hpp"
#include "simulation/design.hpp"

namespace tourney::commands {

/// How many matches the design's lists of fixtures lack.
std::size_t drawn_fixtures(const Design& design);

/// The lines that the design adds to a job's heading. Throws BadInput if the points of its
/// simulated matches need a score or a count that the container does not give.
std::vector<std::string> design_assumptions(const Design& design);

/// The same for the design that is the rest of this event.
std::vector<std::string> event_assumptions(const events::EventState& state, const Design& design);

/// The warnings about input that has no bearing on the odds.
std::vector<std::string> design_warnings(const Design& design);

}  // namespace tourney::commands
