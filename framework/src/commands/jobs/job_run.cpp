#include "commands/jobs/job_run.hpp"

#include "commands/jobs/studies/sweep.hpp"
#include "commands/jobs/studies/timeline.hpp"
#include "commands/options.hpp"
#include "parallel/follower.hpp"

namespace tourney::commands {

JobRun::JobRun(const Arguments& arguments) : arguments_(&arguments), cut_(cut_of(arguments)) {
    const Control& control = arguments.control;
    context_.leader = control.ranks.leader;
    context_.follower = control.ranks.follower;
    context_.stop = control.stop;
    context_.on_start = control.on_sampling;
    context_.on_failure = control.on_failure;
    if (arguments.sweep != nullptr) {
        context_.carrier = [this](const Task& task) {
            return arguments_->sweep->join(task, identity_, context_);
        };
    }
    const Fingerprint* begun = nullptr;
    if (context_.follower != nullptr) {
        begun = &context_.follower->briefing().job;
    } else if (const std::optional checkpoint = arguments.given("checkpoint")) {
        const auto note = [&control](const std::string& line) {
            if (control.on_note) {
                control.on_note(line);
            }
        };
        context_.checkpoint = &checkpoint_.emplace(
            *checkpoint, note, [this](const std::string& line) { warn(line); },
            files_to_keep(arguments));
        begun = context_.checkpoint->found_job();
    }
    if (begun != nullptr) {
        traits_begun_with_ = begun->traits;
    }
    identity_.command = arguments.command().typed_name();
    identity_.tables = table_options(arguments);
    identity_.seed =
        !arguments.has("seed") && begun != nullptr ? begun->seed : seed_or_new(arguments);
}

JobRun::JobRun(const JobRun& latest, ResultCut cut)
    : arguments_(latest.arguments_),
      cut_(cut),
      identity_(latest.identity_),
      earlier_than_(&latest) {}

bool JobRun::has_ranks() const {
    return context_.leader != nullptr || context_.follower != nullptr;
}

bool JobRun::began_without(const std::string& trait) const {
    return traits_begun_with_ && std::ranges::none_of(*traits_begun_with_, [&](const Trait& one) {
               return one.name == trait && !one.value.empty();
           });
}

TableOptions JobRun::tables() {
    TableOptions tables = identity_.tables;
    if (has_ranks() || checkpoint_ || looks_back(*arguments_)) {
        tables.read_file = [this](const std::string& file) {
            return read_table(file, identity_.tables.read_file);
        };
    }
    return tables;
}

std::string JobRun::read_table(const std::string& file, const FileReader& read) {
    if (earlier_than_ != nullptr && earlier_than_->kept_tables_.contains(file)) {
        return earlier_than_->kept_tables_.at(file);
    }
    std::string bytes;
    if (context_.follower == nullptr) {
        bytes = read(file);
    } else if (const auto& inputs = context_.follower->briefing().inputs; inputs.contains(file)) {
        bytes = inputs.at(file);
    } else {
        refuse_other_job("it reads " + source_name(file));
    }
    if (context_.leader != nullptr) {
        context_.briefing.inputs[file] = bytes;
    }
    if (looks_back(*arguments_)) {
        kept_tables_[file] = bytes;
    }
    identity_.table_digests += digest(bytes);
    return bytes;
}

RunContext& JobRun::context_for(const PluginField& field, std::vector<Trait> traits,
                                std::span<const PluginPointer> draws,
                                std::vector<ChangedDefault> defaults) {
    JobIdentity job;
    job.defaults = std::move(defaults);
    job.entrants = field.size();
    job.traits = std::move(traits);
    job.plugins = {field.container()};
    std::ranges::copy(draws, std::back_inserter(job.plugins));
    return context_for(std::move(job));
}

RunContext& JobRun::context_for(JobIdentity job) {
    identity_.defaults = std::move(job.defaults);
    identity_.entrants = job.entrants;
    identity_.traits = std::move(job.traits);
    identity_.plugins = std::move(job.plugins);
    if (has_ranks()) {
        context_.briefing.job = fingerprint_for_ranks(identity_);
        for (const char* option : {"export-runs", "export-matches"}) {
            if (arguments_->has(option)) {
                context_.briefing.job.traits.push_back({option, "given"});
            }
        }
    }
    if (context_.follower != nullptr) {
        const std::string why =
            difference(context_.briefing.job, context_.follower->briefing().job);
        if (!why.empty()) {
            refuse_other_job(why);
        }
    }
    if (checkpoint_) {
        check_checkpoint(*checkpoint_);
        context_.saved_job = fingerprint_for_checkpoint(identity_);
    }
    return context_;
}

void JobRun::check_checkpoint(CheckpointFile& file) {
    if (file.found_job() == nullptr) {
        return;
    }
    const CheckpointMatch match = match_checkpoint(*file.found_job(), identity_);
    if (!match.options_to_resume.empty()) {
        throw BadInput(file.name() +
                       " was saved under an earlier default. To resume it, spell "
                       "that out: " +
                       match.options_to_resume);
    }
    if (!match.difference.empty()) {
        file.reject_job(match.difference);
        return;
    }
    if (std::ranges::any_of(identity_.plugins, [](const PluginPointer& one) {
            return one->own_plugin().table != nullptr;
        })) {
        warn(file.name() + " cannot tell whether your own container or draw has changed since; its "
                           "runs are kept, so if one has, delete it and start again");
    } else if (match.is_unsure) {
        warn(file.name() +
             " is from an earlier Tourney, and cannot tell whether a plugin of your own has "
             "changed since; its runs are kept, so if one has, delete it and start again");
    }
}

Job JobRun::remake(ResultCut cut, const std::function<Job(JobRun&)>& make_job) const {
    JobRun again(*this, cut);
    return make_job(again);
}

void JobRun::warn(std::string warning) {
    if (earlier_than_ != nullptr) {
        return;
    }
    if (arguments_->control.on_warning) {
        arguments_->control.on_warning(warning);
    }
    warnings_.push_back(std::move(warning));
}

}  // namespace tourney::commands
