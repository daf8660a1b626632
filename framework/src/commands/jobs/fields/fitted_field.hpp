#pragma once

#include "commands/results/simulation.hpp"
#include "competitions/format.hpp"

namespace tourney::commands {

class JobRun;

struct FittedContest {
    Contest contest;
    ModelFit fit;
    std::string container;  // its spec
};

/// Makes the field of a job with ⟨fit⟩, from the players or else from the names in the results.
/// `for_formats` are the columns that the job's formats read.
FittedContest fit_contest(std::span<const Format> formats,
                          const std::vector<std::string>& for_formats, JobRun& run);

/// Such as "fitted with doubt". A job's heading shows it, and a checkpoint records it.
std::string describe_fit(const FitSettings& settings);

}  // namespace tourney::commands
