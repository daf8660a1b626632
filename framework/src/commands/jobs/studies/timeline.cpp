#include "commands/jobs/studies/timeline.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

namespace tourney::commands {
namespace {

constexpr std::size_t most_timeline_rounds = 500;
constexpr std::uint32_t most_timeline_entrants = 1024;

/// A line in a chart needs fewer runs than the latest odds do. The change since the last round
/// needs more, since it is small.
std::uint64_t runs_for_round(const Arguments& arguments, const Design& design, std::uint64_t latest,
                             bool is_last) {
    constexpr std::uint64_t most = 200'000;
    constexpr std::uint64_t most_by_default = 20'000;
    const std::uint64_t runs =
        latest > 0 ? latest : arguments.count("runs").value_or(design.default_runs());
    if (arguments.has("runs") || is_last) {
        return std::min(runs, most);
    }
    return std::clamp<std::uint64_t>(runs / 10, 1, most_by_default);
}

}  // namespace

bool looks_back(const Arguments& arguments) {
    return arguments.has("timeline") ||
           (arguments.has("report") && arguments.has("results") && !arguments.has("replay") &&
            arguments.command().find("timeline") != nullptr &&
            !fold(arguments.text("report")).ends_with(".svg"));
}

void check_timeline(const Arguments& arguments, const Job& job) {
    if (!arguments.has("timeline")) {
        return;
    }
    if (!arguments.has("results")) {
        throw BadInput("⟨timeline⟩ needs ⟨results⟩");
    }
    if (job.rounds.size() > most_timeline_rounds ||
        job.designs[0].size() > most_timeline_entrants) {
        throw BadInput(fmt::format("the limit for ⟨timeline⟩ is {} and {}",
                                   counted(most_timeline_rounds, "round"),
                                   counted(most_timeline_entrants, "entrant")));
    }
}

Timeline look_back(JobRun& run, const MakeJob& make_job, const Job& job, std::uint64_t runs,
                   RunContext& context) {
    const Arguments& arguments = run.arguments();
    Timeline timeline{arguments.has("timeline"), job.rounds, {}};
    if (job.rounds.size() < 2 || (!timeline.is_asked && !job.designs[0].is_small())) {
        return timeline;
    }
    const std::size_t last = job.rounds.size() - 2;
    for (std::size_t round = timeline.is_asked ? 0 : last; round <= last && !context.was_stopped;
         ++round) {
        try {
            Job then = run.remake(job.rounds[round], make_job);
            Design& design = then.designs[0];
            design.ask({.groups = job.designs[0].asked().groups});
            RunContext alone;
            alone.stop = context.stop;
            const bool is_sampled = arguments.choice<Method>("method") == Method::sample;
            Forecast odds =
                forecast(design, is_sampled ? Method::sample : Method::automatic,
                         {.runs = runs_for_round(arguments, design, runs, round == last),
                          .threads = threads_or_cores(arguments),
                          .progress = {},
                          .context = &alone});
            context.was_stopped = alone.was_stopped;
            if (!alone.was_stopped) {
                timeline.earlier.push_back({round, then.texts[0].results, std::move(odds)});
            }
        } catch (const BadInput& refusal) {
            if (timeline.is_asked) {
                run.warn(
                    fmt::format("⟨timeline⟩ leaves out round {}: {}", round + 1, refusal.what()));
            }
        }
    }
    return timeline;
}

}  // namespace tourney::commands
