#pragma once

#include "parallel/run_context.hpp"

namespace tourney {

/// Carries out several tasks as one, so that they share a checkpoint, the ranks and a stop. Each
/// item is done for every task, and the counters lie end to end. The tasks end together: with the
/// shortest of them, or once all are precise enough.
std::vector<TaskResult> carry_out_together(std::span<const Task* const> tasks, RunContext& context);

}  // namespace tourney
