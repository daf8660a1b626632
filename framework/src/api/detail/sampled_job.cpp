#include "api/detail/sampled_job.hpp"

#include "core/input_error.hpp"

#include <fmt/format.h>

namespace tourney::api {
namespace {

Sampling checked_sampling(const SamplingRequest& request, const Control& control) {
    runs_range.check(request.runs);
    refuse_both("runs", request.runs.has_value(), "precision", request.precision.has_value());
    if (request.precision) {
        parse_precision(fmt::to_string(*request.precision));
    }
    return {request.runs, threads_or_cores(request.threads, control.ranks.neighbours),
            control.on_progress, request.precision};
}

/// A competition that ships is read from no file, and may differ from build to build. It is empty
/// where every format is a plain spec.
std::string competition_digest(const Job& job) {
    std::string digests;
    for (const Design& design : job.designs) {
        digests += design.competition().file ? digest(design.competition().file->text) : "";
    }
    return digests.empty() ? "" : digest(digests);
}

/// The length looks like a flag because checkpoints have always stored it so.
std::vector<Trait> traits_of(const Job& job, const Sampling& sampling) {
    std::string designs;
    for (const JobText& text : job.texts) {
        designs += fmt::format("{}{} with the {} draw", designs.empty() ? "" : "; ", text.format,
                               text.draw);
    }
    const std::string runs = sampling.runs ? fmt::format("--runs {}", *sampling.runs) : "";
    return {
        {"container", job.texts[0].container},
        {"field", job.texts[0].regenerated ? "new for each run" : "the same in every run"},
        {"design", designs},
        {"competition-digest", competition_digest(job)},
        {"length", sampling.precision ? fmt::format("--precision {}", *sampling.precision) : runs},
        {"state-digest", job.state_digest}};
}

/// A job that has been made, and is ready to be sampled.
struct ReadyJob {
    ReadyJob(const std::string& command, const SamplingRequest& request, const Control& control,
             const MakeJob& make_job)
        : sampling(checked_sampling(request, control)),
          run(command, control, request.seed, request.checkpoint),
          job(make_job(run)) {
        std::vector<PluginPointer> draws;
        for (const Design& design : job.designs) {
            if (!design.is_resumed()) {
                draws.push_back(design.lineup().draw.plugin());
            }
        }
        RunContext& context =
            run.context_for(*job.designs[0].contest().field, traits_of(job, sampling), draws);
        context.has_default_length = !request.runs && !request.precision;
        context.stop = control.stop;
        context.on_start = control.on_sampling;
        sampling.context = &context;
    }

    /// After the sampling.
    [[nodiscard]] std::vector<JobText> texts() const {
        std::vector<JobText> marked = job.texts;
        for (std::size_t index = 0; index < marked.size(); ++index) {
            const std::optional<Competition::File>& file = job.designs[index].competition().file;
            marked[index].partial = sampling.context->was_stopped;
            marked[index].title = file ? file->title : "";
        }
        return marked;
    }

    Sampling sampling;
    JobRun run;
    Job job;
};

}  // namespace

ForecastResult forecast_job(const std::string& command, const SamplingRequest& request,
                            const Control& control, const MakeJob& make_job) {
    ReadyJob ready(command, request, control, make_job);
    Design& design = ready.job.designs[0];
    Forecast odds = forecast(design, request.method, ready.sampling);
    if (odds.is_exact() && request.checkpoint) {
        ready.run.warn("the odds are exact, so there are no runs for ⟨checkpoint⟩ to save");
    }
    return {ready.texts()[0], std::move(design), std::move(odds), ready.run.is_saved(),
            ready.run.warnings()};
}

ReplayResult replay_job(const std::string& command, const SamplingRequest& request,
                        std::uint64_t number, const Control& control, const MakeJob& make_job) {
    refuse_both("replay", true, "checkpoint", request.checkpoint.has_value());
    runs_range.check(request.runs);
    replay_range(request.runs).check(number);
    ReadyJob ready(command, request, control, make_job);
    Design& design = ready.job.designs[0];
    Replay run(design, number - 1);
    return {ready.texts()[0], std::move(design), std::move(run), number, ready.run.warnings()};
}

ComparisonResult compare_job(const std::string& command, const SamplingRequest& request,
                             const Control& control, const MakeJob& make_job) {
    if (request.method == Method::exact) {
        refuse_option("method", "⟨method exact⟩ is not possible here: compare always samples");
    }
    ReadyJob ready(command, request, control, make_job);
    Comparison comparison = tourney::compare(ready.job.designs, ready.sampling);
    return {ready.texts(), ready.job.designs[0].size(), std::move(comparison), ready.run.is_saved(),
            ready.run.warnings()};
}

}  // namespace tourney::api
