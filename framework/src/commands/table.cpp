#include "commands/table.hpp"

#include "commands/jobs/studies/sweep.hpp"
#include "commands/options.hpp"
#include "commands/results/command_result.hpp"

#include <algorithm>

namespace tourney::commands {
namespace {

/// Adds the options that every command has, and those that every verb of an event has.
Command with_common_options(Command command) {
    if (command.name.starts_with("event ")) {
        std::ranges::copy(option::location, std::back_inserter(command.parameters));
    }
    command.parameters.push_back(option::output);
    return command;
}

}  // namespace

Parameters::Parameters(std::initializer_list<Part> parts) {
    for (const Part& part : parts) {
        insert(end(), part.begin(), part.end());
    }
}

std::string Command::typed_name() const {
    return std::string(program).append(name.empty() ? "" : " ").append(name);
}

const Parameter* Command::find(std::string_view parameter) const {
    const auto found = std::ranges::find(parameters, parameter, &Parameter::name);
    return found != parameters.end() ? &*found : nullptr;
}

const std::vector<Command>& all_commands() {
    static const std::vector<Command> table = [] {
        std::vector<Command> commands;
        for (const auto family :
             {simulation_commands, prediction_commands, ranking_commands, duel_commands,
              schedule_commands, event_lifecycle_commands, event_player_commands,
              event_pairing_commands, event_result_commands, event_view_commands,
              event_odds_commands, event_file_commands, format_commands}) {
            for (Command& command : family()) {
                commands.push_back(with_common_options(std::move(command)));
            }
        }
        return commands;
    }();
    return table;
}

const Command* find_command(std::string_view name) {
    const auto found = std::ranges::find(all_commands(), name, &Command::name);
    return found != all_commands().end() && found->run != nullptr ? &*found : nullptr;
}

const Parameter* find_parameter(std::string_view name) {
    for (const Command& command : all_commands()) {
        if (const Parameter* parameter = command.find(name)) {
            return parameter;
        }
    }
    return nullptr;
}

CommandResult run(Arguments& arguments) {
    CommandResult result =
        arguments.has("vary") ? Sweep(arguments).run() : arguments.command().run(arguments);
    // A job has already reported its warnings, as they arose.
    if (arguments.command().work == Work::brief && arguments.control.on_warning) {
        std::ranges::for_each(result.warnings(), arguments.control.on_warning);
    }
    return result;
}

std::vector<std::string> CommandResult::warnings() const {
    return std::visit(
        [](const auto& value) {
            if constexpr (requires { value.warnings; }) {
                return value.warnings;
            } else {
                return std::vector<std::string>();
            }
        },
        *this);
}

SampledRuns CommandResult::sampled_runs() const {
    const auto summary = [](const JobText& job, std::uint64_t runs, bool is_saved) {
        return SampledRuns{runs, runs > 0 || job.generated ? std::optional(job.seed) : std::nullopt,
                           job.partial, is_saved};
    };
    if (const auto* forecast = std::get_if<ForecastResult>(this)) {
        return summary(forecast->job, forecast->odds.runs(), forecast->is_saved);
    }
    if (const auto* replay = std::get_if<ReplayResult>(this)) {
        return summary(replay->job, 1, false);
    }
    if (const auto* designs = std::get_if<ComparisonResult>(this)) {
        return summary(designs->jobs[0], designs->comparison.runs, designs->is_saved);
    }
    if (const auto* sweep = std::get_if<SweepResult>(this)) {
        return summary(sweep->jobs[0], sweep->runs, sweep->is_saved);
    }
    if (const auto* duels = std::get_if<DuelResult>(this); duels != nullptr && duels->seed) {
        return {games_in(duels->duels), duels->seed, duels->partial, duels->is_saved, "game"};
    }
    if (const auto* ranking = std::get_if<RankResult>(this);
        ranking != nullptr && ranking->partial) {
        return {ranking->match_count, std::nullopt, true, ranking->is_saved, "game"};
    }
    return {};
}

bool CommandResult::has_found_fault() const {
    const auto* checked = std::get_if<EventCheck>(this);
    return checked != nullptr && !checked->differences.empty();
}

}  // namespace tourney::commands
