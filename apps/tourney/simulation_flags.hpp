/// The flags that say what is simulated, and how. With `several` designs, --format and --draw may
/// repeat, nothing is exact, and there is no --replay.
#pragma once

#include "command_line/flags.hpp"

namespace tourney {

std::vector<Flag> contest_flags(bool several);

/// `own`, and after them the sampling flags.
std::vector<Flag> with_sampling_flags(std::vector<Flag> own, bool several = false);

}  // namespace tourney
