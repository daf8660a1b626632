#include "commands/jobs/studies/sweep.hpp"

#include "commands/jobs/studies/variables.hpp"
#include "core/text.hpp"
#include "parallel/joint_task.hpp"

#include <fmt/format.h>

namespace tourney::commands {
namespace {

/// The jobs of all combinations are in memory at once.
constexpr std::uint64_t max_swept_entrants = 65'536;

Variables checked_variables(const Arguments& arguments) {
    for (const char* name :
         {"replay", "export-runs", "export-matches", "meetings", "leverage", "needs", "timeline"}) {
        if (arguments.command().find(name) != nullptr && arguments.has(name)) {
            throw BadInput(fmt::format("⟨{}⟩ is for one job, so leave out ⟨vary⟩ and write one "
                                       "value in its place; the same ⟨seed⟩ gives the same runs",
                                       name));
        }
    }
    arguments.refuse_together("vary", {"headline", "source", "dateline", "word"});
    return read_variables(arguments);
}

void check_sweep_size(std::size_t combinations, std::uint32_t entrants) {
    if (combinations > 1 && combinations * entrants > max_swept_entrants) {
        throw BadInput(fmt::format("the limit for ⟨vary⟩ is {} for the combinations times the "
                                   "entrants; take fewer values at a time, with the same ⟨seed⟩",
                                   with_commas(max_swept_entrants)));
    }
}

void add_new_assumptions(JobText& job, const JobText& other) {
    for (const std::string& assumption : other.assumptions) {
        if (std::ranges::count(job.assumptions, assumption) == 0) {
            job.assumptions.push_back(assumption);
        }
    }
}

}  // namespace

Sweep::Sweep(const Arguments& arguments)
    : arguments_(&arguments), variables_(checked_variables(arguments)), run_(arguments) {}

SweepResult Sweep::run() {
    make_remaining_calls();
    if (tasks_.empty() && arguments_->has("checkpoint")) {
        run_.warn("the odds are exact, so there are no runs for ⟨checkpoint⟩ to save");
    }
    SweepResult sweep;
    for (std::optional<CommandResult>& result : results_) {
        sweep.runs = std::max(sweep.runs, result.value().sampled_runs().count);
        if (auto* forecast = std::get_if<ForecastResult>(&result.value())) {
            sweep.forecasts.push_back(std::move(*forecast));
        } else {
            sweep.comparisons.push_back(std::get<ComparisonResult>(std::move(result.value())));
        }
    }
    const bool compares = sweep.forecasts.empty();
    sweep.jobs =
        texts_as_typed(compares ? sweep.comparisons[0].jobs : std::vector{sweep.forecasts[0].job});
    sweep.entrants = compares ? sweep.comparisons[0].entrants : sweep.forecasts[0].design.size();
    for (const ForecastResult& forecast : sweep.forecasts) {
        add_new_assumptions(sweep.jobs[0], forecast.job);
    }
    for (const ComparisonResult& comparison : sweep.comparisons) {
        add_new_assumptions(sweep.jobs[0], comparison.shared_job());
    }
    sweep.variables = variables_;
    sweep.is_saved = run_.is_saved();
    sweep.warnings = run_.warnings();
    return sweep;
}

TaskResult Sweep::join(const Task& task, const JobIdentity& identity, RunContext& context) {
    check_sweep_size(variables_.combinations(), identity.entrants);
    const std::size_t index = tasks_.size();
    tasks_.push_back(&task);
    identities_.push_back(&identity);
    has_default_length_ = context.has_default_length;
    make_remaining_calls();
    if (counts_.empty()) {
        carry_out_tasks();
    }
    context.was_stopped = was_stopped_;
    return std::move(counts_[index]);
}

void Sweep::make_remaining_calls() {
    while (results_.size() < variables_.combinations()) {
        const std::size_t combination = results_.size();
        const std::size_t joined = tasks_.size();
        results_.emplace_back();
        Arguments arguments = arguments_for(combination);
        try {
            results_[combination] = arguments.command().run(arguments);
        } catch (const BadInput& refusal) {
            if (tasks_.size() > joined) {
                throw;  // it comes from a later call, or from the runs of all
            }
            throw BadInput(fmt::format("with {}: {}", shorten(variables_.label(combination), 100),
                                       refusal.what()));
        }
        if (const auto* exact = std::get_if<ForecastResult>(&results_[combination].value())) {
            check_sweep_size(variables_.combinations(), exact->design.size());
        }
    }
}

/// The sweep's own run reads the tables, and has the checkpoint and the ranks.
Arguments Sweep::arguments_for(std::size_t combination) {
    Arguments arguments = *arguments_;
    for (const char* option : varied_options) {
        std::vector specs = arguments.all(option);
        for (std::string& spec : specs) {
            spec = variables_.filled(spec, combination);
        }
        arguments.replace(option, std::move(specs));
    }
    for (const char* option : {"vary", "checkpoint", "report"}) {
        arguments.replace(option, {});
    }
    arguments.replace("seed", {std::to_string(run_.seed())});
    arguments.sweep = this;
    arguments.read_file = [this, read = run_.tables().read_file](const std::string& file) {
        const auto known = tables_.find(file);
        return known != tables_.end() ? known->second : tables_[file] = read(file);
    };
    arguments.control.ranks = {.neighbours = arguments.control.ranks.neighbours};
    arguments.control.on_warning = [this](const std::string& warning) {
        if (std::ranges::count(run_.warnings(), warning) == 0) {
            run_.warn(warning);
        }
    };
    return arguments;
}

void Sweep::carry_out_tasks() {
    JobIdentity whole = *identities_[0];
    std::string traits;
    for (const JobIdentity* identity : identities_) {
        for (const Trait& trait : identity->traits) {
            traits += trait.value + '\n';
        }
        for (const PluginPointer& plugin : identity->plugins) {
            if (std::ranges::count(whole.plugins, plugin->file(), &Plugin::file) == 0) {
                whole.plugins.push_back(plugin);
            }
        }
    }
    whole.traits.insert(whole.traits.begin(),
                        {"sweep", fmt::to_string(fmt::join(arguments_->all("vary"), " "))});
    whole.traits.push_back({"later-job-digest", digest(traits)});
    RunContext& context = run_.context_for(std::move(whole));
    context.has_default_length = has_default_length_;
    counts_ = carry_out_together(tasks_, context);
    was_stopped_ = context.was_stopped;
}

/// The designs are every draw of the first format, then every draw of the second, and so on.
std::vector<JobText> Sweep::texts_as_typed(std::vector<JobText> jobs) const {
    const std::vector formats = arguments_->all("format");
    const std::vector draws = arguments_->all("draw");
    for (std::size_t design = 0; design < jobs.size(); ++design) {
        JobText& job = jobs[design];
        job.container = arguments_->text("container", job.container);
        job.format = formats.empty() ? job.format : formats[design * formats.size() / jobs.size()];
        job.draw = draws.empty() ? job.draw : draws[design % draws.size()];
        job.title.clear();
        job.partial = was_stopped_;
    }
    return jobs;
}

}  // namespace tourney::commands
