/// What is allowed in a design, but is more likely a slip. Only this part of the API looks into a
/// format's rules.
#pragma once

#include "events/event.hpp"
#include "simulation/design.hpp"

namespace tourney::api {

/// `is_manual_by_default`: nobody chose the draw, and the table's columns called for a manual one.
std::vector<std::string> design_warnings(const Design& design, bool is_manual_by_default);

/// For the design that is the rest of this event.
std::vector<std::string> event_design_warnings(const events::Event& event, const Design& design);

/// Whether the seeded draw ranks some entrants by their mean odds, where the order matters.
bool seeds_by_mean_odds(const Design& design);

}  // namespace tourney::api
