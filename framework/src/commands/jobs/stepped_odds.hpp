#pragma once

#include "commands/control.hpp"
#include "commands/results/simulation.hpp"
#include "simulation/plain/stepped_run.hpp"

namespace tourney::commands {

/// Everyone's odds from where the run stands. Where they must be sampled, that takes a few seconds.
ForecastResult odds_from(const SteppedRun& run, std::uint64_t seed, const Control& control = {});

}  // namespace tourney::commands
