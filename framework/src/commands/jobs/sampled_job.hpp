/// Turns a job's designs into odds, a replay or a comparison.
#pragma once

#include "commands/jobs/job_run.hpp"
#include "commands/options.hpp"
#include "commands/results/simulation.hpp"

namespace tourney::commands {

namespace option {

inline constexpr Parameter method{"method", Type::choice, "auto|exact|sample",
                                  "auto, the default, is exact where that is cheap"};

inline constexpr std::array sampling{
    Parameter{"runs", Type::count, "N", "how many tournaments to sample", 1, max_runs},
    Parameter{"precision", Type::number, "P",
              "or samples until every margin of error is within this, such as 0.0005"},
    seed, threads};

/// What a forecast can be asked beside the odds.
inline constexpr std::array questions{
    flag("meetings", "adds who meets whom in each round"),
    flag("leverage", "adds each side's odds after each result of its next match"),
    flag("needs", "adds each entrant's odds by its final points")};

/// Ways to see the runs themselves.
inline constexpr std::array single_runs{
    Parameter{"replay", Type::count, "K", "gives this one run, counted from 1, match by match", 1,
              max_runs},
    Parameter{"export-runs", Type::output_file, "FILE",
              "writes every entrant's place in every run, as CSV"},
    Parameter{"export-matches", Type::output_file, "FILE",
              "writes every match of every run, as CSV"}};

inline constexpr Parameter checkpoint{"checkpoint", Type::path, "FILE",
                                      "saves the runs every second, and resumes from there"};

}  // namespace option

struct Job {
    std::vector<Design> designs;  // on one field
    std::vector<JobText> texts;   // of each
    std::string state_digest;     // of any other input, such as an event's state
    std::optional<ModelFit> fit = std::nullopt;
    std::vector<ChangedDefault> defaults = {};  // those that it relies on
    std::optional<Totals> totals = std::nullopt;
    std::vector<ResultCut> rounds = {};  // the ends of those so far, if the job looks back
};

/// Builds the designs, once. The run gives it the seed and the tables, and takes its warnings.
using MakeJob = std::function<Job(JobRun& run)>;

ForecastResult forecast_job(const Arguments& arguments, const MakeJob& make_job);

/// A forecast, or with ⟨replay⟩ one of the runs that the forecast would sample.
CommandResult forecast_or_replay(const Arguments& arguments, const MakeJob& make_job);

ComparisonResult compare_job(const Arguments& arguments, const MakeJob& make_job);

}  // namespace tourney::commands
