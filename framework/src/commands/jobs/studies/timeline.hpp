/// The forecasts that a job would have given after earlier rounds.
#pragma once

#include "commands/jobs/sampled_job.hpp"

namespace tourney::commands {

namespace option {

inline constexpr Parameter timeline = flag("timeline", "adds the forecast after each round so far");

}  // namespace option

/// Whether the job looks back: for ⟨timeline⟩, or for the change that its page shows.
bool looks_back(const Arguments& arguments);

/// Throws BadInput if ⟨timeline⟩ is given, and the job has no rounds or too many.
void check_timeline(const Arguments& arguments, const Job& job);

/// Makes the job again for each round before the latest, or for a page only for the one before.
/// `runs` are those of the latest forecast, or 0. It sets `context.was_stopped` if it is stopped.
Timeline look_back(JobRun& run, const MakeJob& make_job, const Job& job, std::uint64_t runs,
                   RunContext& context);

}  // namespace tourney::commands
