#include "commands/jobs/stepped_odds.hpp"

#include "commands/jobs/sampled_job.hpp"
#include "commands/table.hpp"

namespace tourney::commands {

ForecastResult odds_from(const SteppedRun& run, std::uint64_t seed, const Control& control) {
    Job job;
    const Design& design = job.designs.emplace_back(run.rest(seed));
    job.texts.push_back({.container = run.field().container()->name(),
                         .draw = "",
                         .format = design.competition().spec,
                         .seed = seed,
                         .results = design.results().size()});
    Arguments arguments(*find_command("simulate"), FrontEnd::shell);
    arguments.control = control;
    arguments.add("seed", std::to_string(seed));
    // Someone is waiting at a prompt, so this takes a tenth of the usual runs.
    arguments.add("runs", std::to_string(std::max<std::uint64_t>(design.default_runs() / 10, 10)));
    return forecast_job(arguments, [&](JobRun& /*run*/) { return std::move(job); });
}

}  // namespace tourney::commands
