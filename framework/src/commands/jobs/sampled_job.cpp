#include "commands/jobs/sampled_job.hpp"

#include "commands/jobs/design_warnings.hpp"
#include "commands/jobs/job_exports.hpp"
#include "commands/jobs/page_options.hpp"
#include "commands/jobs/studies/timeline.hpp"
#include "commands/jobs/studies/totals.hpp"
#include "commands/results/command_result.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"

#include <fmt/format.h>

namespace tourney::commands {
namespace {

Sampling checked_sampling(const Arguments& arguments) {
    arguments.refuse_together("runs", {"precision"});
    const std::optional precision = arguments.number("precision");
    // Much finer would take more than max_runs.
    if (precision && (*precision < 1e-7 || *precision >= 0.5)) {
        throw BadInput("⟨precision⟩ must be a number from 1e-7 to below 0.5, such as 0.0005 for "
                       "0.05% on each side, not " +
                       quote(arguments.text("precision")));
    }
    return {arguments.count("runs"), threads_or_cores(arguments), arguments.control.on_progress,
            precision};
}

/// A competition that ships is read from no file, and may differ from build to build, so its text
/// counts towards the job's identity. The digest is empty where every format is a plain spec.
std::string competition_digest(const Job& job) {
    std::string digests;
    for (const Design& design : job.designs) {
        digests += design.competition().text.empty() ? "" : digest(design.competition().text);
    }
    return digests.empty() ? "" : digest(digests);
}

/// The length is spelt as a flag, such as "--runs 100", because stored checkpoints have it so.
std::vector<Trait> traits_of(const Job& job, const Sampling& sampling) {
    std::string designs;
    for (const JobText& text : job.texts) {
        designs += fmt::format("{}{} with the {} draw", designs.empty() ? "" : "; ", text.format,
                               text.draw);
    }
    const Asked asked = job.designs[0].asked();
    const KindsPointer& types = job.designs[0].contest().types;
    const std::string runs = sampling.runs ? fmt::format("--runs {}", *sampling.runs) : "";
    return {
        {"container", job.texts[0].container},
        {"field", job.texts[0].regenerated ? "new for each run" : "the same in every run"},
        {"design", designs},
        {"competition-digest", competition_digest(job)},
        {"fixture-list", std::ranges::any_of(job.designs, drawn_fixtures) ? "drawn anew" : ""},
        {"length", sampling.precision ? fmt::format("--precision {}", *sampling.precision) : runs},
        {"types", types ? counted(job.designs[0].size(), "entrant") +
                              (types->draw ? " by share" : " by count")
                        : ""},
        {"totals-digest", job.totals && asked.kinds ? digest(job.totals->column) : ""},
        {"state-digest", job.state_digest},
        {"as-of", day_text(job.texts[0].as_of)},
        {"fit", job.texts[0].fit},
        {"questions", fmt::format("{}{}{}{}", asked.meetings ? "meetings " : "",
                                  asked.leverage ? "leverage " : "", asked.needs ? "needs " : "",
                                  asked.groups ? "groups" : "")}};
}

/// The first of the given options that only sampled runs can answer; empty if there is none.
std::string question_in(const Arguments& arguments) {
    for (const char* name :
         {"types", "meetings", "leverage", "needs", "export-runs", "export-matches"}) {
        if (arguments.has(name)) {
            return name;
        }
    }
    return "";
}

void refuse_several_csv_tables(const Arguments& arguments) {
    const std::array tables{"total-by", "meetings", "leverage", "needs", "timeline"};
    if (fold(arguments.text("output")) == "csv" &&
        std::ranges::count_if(tables, [&](const char* name) { return arguments.has(name); }) > 1) {
        throw BadInput("CSV holds one table, so give only one of ⟨total-by⟩, ⟨meetings⟩, "
                       "⟨leverage⟩, ⟨needs⟩ and ⟨timeline⟩; JSON holds them all");
    }
}

/// A forecast's page shows meetings, leverage and groups unasked, unless counting them would cost
/// much or change what a checkpoint holds.
Asked questions_for(const Arguments& arguments, const Sampling& sampling, const Design& design) {
    if (design.contest().types) {
        return {.kinds = design.contest().types};
    }
    const bool has_page =
        arguments.has("report") && arguments.command().find("meetings") != nullptr;
    const bool is_cheap = has_page && !arguments.has("checkpoint") && design.is_small() &&
                          sampling.most_runs(0) <= 10'000'000;
    if (arguments.has("meetings") && design.has_heats()) {
        throw BadInput("⟨meetings⟩ counts matches of two sides, and this format has heats");
    }
    return {arguments.has("meetings") || (is_cheap && !design.has_heats()),
            arguments.has("leverage") || is_cheap,
            is_cheap && design.competition().frame().groups > 1, arguments.has("needs")};
}

/// A job that has been made, and is ready to be sampled.
struct ReadyJob {
    ReadyJob(const Arguments& arguments, const MakeJob& make_job)
        : sampling(checked_sampling(arguments)), run(arguments), job(make_job(run)) {
        Asked asked = questions_for(arguments, sampling, job.designs[0]);
        if (job.totals && run.began_without("totals-digest")) {
            job.texts[0].assumptions.emplace_back(
                "The checkpoint was begun without totals, so their rates have wider intervals");
        } else if (job.totals) {
            asked.kinds = kinds_of(*job.totals, job.designs[0].size());
        }
        job.designs[0].ask(std::move(asked));
        std::vector<PluginPointer> draws;
        for (const Design& design : job.designs) {
            if (!design.is_resumed()) {
                draws.push_back(design.lineup().draw.plugin());
            }
        }
        RunContext& context = run.context_for(*job.designs[0].contest().field,
                                              traits_of(job, sampling), draws, job.defaults);
        context.has_default_length = !sampling.runs && !sampling.precision;
        sampling.context = &context;
    }

    /// Call it after the sampling, which may have been stopped.
    [[nodiscard]] std::vector<JobText> texts() const {
        std::vector<JobText> marked = job.texts;
        for (std::size_t index = 0; index < marked.size(); ++index) {
            marked[index].partial = sampling.context->was_stopped;
            marked[index].title = job.designs[index].competition().title;
        }
        return marked;
    }

    Sampling sampling;
    JobRun run;
    Job job;
};

void note_limits_of_leverage(const Questions& questions, ReadyJob& ready) {
    if (questions.next.empty()) {
        ready.run.warn("no match is sure to come next, so there is no ⟨leverage⟩ to give");
    } else if (questions.has_own_order) {
        ready.job.texts[0].assumptions.emplace_back(
            "Where the results list no fixture, the next match is by the format's own order");
    }
}

}  // namespace

ForecastResult forecast_job(const Arguments& arguments, const MakeJob& make_job) {
    refuse_several_csv_tables(arguments);
    const std::string question = question_in(arguments);
    const auto method = arguments.choice<Method>("method");
    if (!question.empty() && method == Method::exact) {
        throw BadInput(fmt::format("⟨{}⟩ and ⟨method exact⟩ do not go together", question));
    }
    JobExports exports(arguments);
    ReadyJob ready(arguments, make_job);
    Design& design = ready.job.designs[0];
    check_timeline(arguments, ready.job);
    PageText page = read_page_text(arguments, design.competition());
    exports.attach(ready.sampling, design, ready.job.texts[0]);
    Forecast odds = forecast(design, question.empty() ? method : Method::sample, ready.sampling);
    exports.close(ready.sampling.context->was_stopped, ready.run);
    if (odds.is_exact() && arguments.has("checkpoint")) {
        ready.run.warn("the odds are exact, so there are no runs for ⟨checkpoint⟩ to save");
    }
    if (arguments.has("leverage")) {
        note_limits_of_leverage(*odds.measures().questions, ready);
    }
    Timeline timeline =
        look_back(ready.run, make_job, ready.job, odds.runs(), *ready.sampling.context);
    return {ready.texts()[0],
            std::move(design),
            std::move(odds),
            ready.run.is_saved(),
            ready.run.warnings(),
            std::move(ready.job.totals),
            std::move(ready.job.fit),
            {.meetings = arguments.has("meetings"),
             .leverage = arguments.has("leverage"),
             .needs = arguments.has("needs")},
            std::move(timeline),
            std::move(page)};
}

CommandResult forecast_or_replay(const Arguments& arguments, const MakeJob& make_job) {
    if (!arguments.has("replay")) {
        return forecast_job(arguments, make_job);
    }
    arguments.refuse_together(
        "replay", {"total-by", "checkpoint", "meetings", "leverage", "needs", "timeline",
                   "export-runs", "export-matches", "headline", "source", "dateline", "word"});
    const std::uint64_t number = parse_count("⟨replay⟩", arguments.text("replay"), 1,
                                             arguments.count("runs").value_or(max_runs));
    ReadyJob ready(arguments, make_job);
    Design& design = ready.job.designs[0];
    design.contest().field->require_reproducible(
        "⟨export-matches FILE⟩ keeps the matches as they are played");
    Replay run(design, number - 1);
    return ReplayResult{ready.texts()[0], std::move(design), std::move(run), number,
                        ready.run.warnings()};
}

ComparisonResult compare_job(const Arguments& arguments, const MakeJob& make_job) {
    ReadyJob ready(arguments, make_job);
    if (const RatingModel* ratings = ready.job.designs[0].ratings();
        ratings != nullptr && !ratings->factor.empty()) {
        ready.job.texts[0].assumptions.emplace_back(
            "Each run draws its own strengths, and the designs are judged by the likeliest ones");
    }
    Comparison comparison = tourney::compare(ready.job.designs, ready.sampling);
    return {ready.texts(), ready.job.designs[0].size(), std::move(comparison), ready.run.is_saved(),
            ready.run.warnings()};
}

}  // namespace tourney::commands
