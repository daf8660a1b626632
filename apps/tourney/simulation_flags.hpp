/// The flags that say what is simulated, and how. With `several` designs, --format and --draw may
/// repeat, nothing is exact, and there is no --replay.
#pragma once

#include "api/simulate.hpp"
#include "command_line/flags.hpp"

namespace tourney {

std::vector<Flag> contest_flags(bool several);
api::ContestRequest chosen_contest(const Arguments& arguments);

/// `own`, and after them the sampling flags.
std::vector<Flag> with_sampling_flags(std::vector<Flag> own, bool several = false);
api::SamplingRequest chosen_sampling(const Arguments& arguments);

}  // namespace tourney
