#pragma once

#include "simulation/run_source.hpp"

namespace tourney {

/// Plays a bracket in lanes that each have a field of their own, and names entrants by their rank.
/// Null for any other design.
std::unique_ptr<RunSource> make_redealt_source(const Design& design);

}  // namespace tourney
