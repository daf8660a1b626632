#include "tourney/sitting.hpp"

#include "command_line/program.hpp"
#include "core/limits.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <iostream>

namespace tourney {
namespace {

std::optional<double> chosen_precision(const Arguments& arguments) {
    arguments.refuse_both("runs", "precision");
    if (!arguments.has("precision")) {
        return std::nullopt;
    }
    const std::string text = arguments.text("precision");
    const double precision = parse_number(text).value_or(0);
    // Much finer would take more than max_runs.
    if (precision < 1e-7 || precision >= 0.5) {
        throw BadInput("--precision must be a number from 1e-7 to below 0.5, such as 0.0005 for "
                       "0.05% on each side, not " +
                       quote(text));
    }
    return precision;
}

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
        {"length", sampling.precision ? fmt::format("--precision {}", *sampling.precision) : runs},
        {"state-digest", job.identity.empty() ? "" : digest(job.identity)}};
}

}  // namespace

Sitting::Sitting(const Arguments& arguments, const std::string& command, const MakeJob& make_job)
    : arguments_(&arguments),
      sampling_{arguments.count("runs", 1, max_runs), chosen_threads(arguments), bar_.progress(),
                chosen_precision(arguments)},
      surroundings_(arguments, command),
      job_(make_job(surroundings_.seed())) {
    std::vector<PluginPointer> draws;
    draws.reserve(job_.designs.size());
    for (const Design& design : job_.designs) {
        if (!design.is_resumed()) {
            draws.push_back(design.lineup().draw.plugin());
        }
    }
    sampling_.context =
        &surroundings_.settle(*job_.designs[0].contest().field, traits_of(job_, sampling_), draws);
    sampling_.context->interruptible = true;
}

int Sitting::close(std::uint64_t runs) {
    bar_.clear();
    if (runs > 0 && isatty(STDERR_FILENO) != 0) {
        std::cerr << fmt::format("{} in {:.2f} s\n", counted(runs, "run"), bar_.seconds());
    }
    if (!arguments_->has("seed") && chosen_output(*arguments_).form == Form::csv &&
        (runs > 0 || job_.texts[0].generated)) {
        std::cerr << "To repeat this, add --seed " << job_.texts[0].seed << '\n';
    }
    if (runs == 0 && arguments_->has("checkpoint")) {
        warn("the odds are exact, so there are no runs for --checkpoint to save");
    }
    const int signal = sampling_.context->stopped_by;
    if (signal == 0) {
        return 0;
    }
    for (JobText& text : job_.texts) {
        text.partial = true;
    }
    std::cerr << fmt::format(
        "Interrupted: this result is partial, from {}.{}\n", counted(runs, "run"),
        surroundings_.is_saved() ? " The same command goes on from the checkpoint." : "");
    return 128 + signal;
}

}  // namespace tourney
