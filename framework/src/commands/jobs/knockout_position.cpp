#include "commands/jobs/knockout_position.hpp"

#include "commands/jobs/sampled_job.hpp"
#include "commands/table.hpp"
#include "competitions/format.hpp"
#include "rules/machine/history.hpp"

#include <numeric>

namespace tourney::commands {
namespace {

/// The winner of a coin toss is recorded as the winner of a shoot-out.
std::vector<Result> results_in(const KnockoutPosition& position) {
    std::vector<Result> results;
    for (const BracketMatch& match : position.played) {
        Result result{.first = match.first,
                      .second = match.second,
                      .outcome = match.outcome,
                      .first_at_home = true};
        if (match.outcome.winner == Winner::tie) {
            result.outcome.winner = match.winner == match.first ? Winner::first : Winner::second;
            result.shootout = result.outcome.winner;
        }
        results.push_back(result);
    }
    return results;
}

Machine machine_at(const KnockoutPosition& position) {
    const std::uint32_t size = position.field->size();
    Placing placing{position.leaves, std::vector<std::uint32_t>(size)};
    std::iota(placing.seeds.begin(), placing.seeds.end(), 0U);
    History history;
    history.stages.push_back({std::move(placing), results_in(position)});
    Replayed replayed = replay_history(compile_format({"knockout"}, size), history);
    for (const Receipt& receipt : replayed.receipts[0]) {
        if (receipt.refusal) {
            throw std::logic_error("a match does not fit its bracket: " + receipt.refusal->why);
        }
    }
    return std::move(replayed.machine);
}

}  // namespace

BracketView tree_of(const KnockoutPosition& position) {
    BracketView tree{machine_at(position).stage(0).bracket(), {}, {}};
    for (const Result& result : results_in(position)) {
        tree.results.push_back({result});
    }
    return tree;
}

ForecastResult odds_from(const KnockoutPosition& position, std::uint64_t seed,
                         const Control& control) {
    Contest contest{position.field, {}, seed};
    contest.results.played = results_in(position);
    Job job;
    const Design& design = job.designs.emplace_back(std::move(contest), machine_at(position));
    job.texts.push_back({.container = position.field->container()->name(),
                         .draw = "",
                         .format = "knockout",
                         .seed = seed,
                         .results = position.played.size()});
    Arguments arguments(*find_command("simulate"), FrontEnd::shell);
    arguments.control = control;
    arguments.add("seed", std::to_string(seed));
    // Someone is waiting at a prompt, so this takes a tenth of the usual runs.
    arguments.add("runs", std::to_string(std::max<std::uint64_t>(design.default_runs() / 10, 10)));
    return forecast_job(arguments, [&](JobRun& /*run*/) { return std::move(job); });
}

}  // namespace tourney::commands
