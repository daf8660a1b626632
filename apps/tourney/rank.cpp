#include "api/rank.hpp"
#include "command_line/flags.hpp"
#include "command_line/job_monitor.hpp"
#include "reports/ranking_report.hpp"
#include "tourney/commands.hpp"

#include <iostream>

namespace tourney {
namespace {

Usage usage() {
    return {
        "tourney rank --results FILE | --players FILE | --entrants N [OPTION...]",
        "Fits ratings or a model of goals to results, or finds the order with the fewest upsets.\n"
        "Given a field instead, it has the container play for an order or for ratings.",
        "tourney rank --results league.csv --output csv | tourney simulate --players -",
        with_table_flags(
            {{"results", "FILE",
              "a table of results or a PGN file; - is standard input; may repeat", true},
             {"by", "WHAT", "with --results: rating (the default), goals or upsets"},
             {"home", "", "by rating: also fits the advantage of the side at home"},
             {"model", "MODEL", "by goals: dixon-coles (the default) or poisson"},
             decay_flag(),
             {"container", "SPEC", "what the entrants are; elo by default"},
             players_flag(),
             {"entrants", "N", "has the container generate a field of so many"},
             {"top", "K", "stops playing once the best K are known"},
             {"games", "N", "has every pair play N games, and fits ratings to them"},
             seed_flag(),
             threads_flag()},
            {plugin_path_flag(), output_flag()})};
}

}  // namespace

int rank_command(Words words) {
    const Arguments arguments(usage(), words);
    const Output output = chosen_output(arguments);
    JobMonitor monitor;
    const api::RankResult result = api::rank(chosen_ranking(arguments), monitor.control());
    monitor.finish();
    write_ranking(output, result);
    if (output.form == Form::csv) {
        std::cerr << ranking_summary(result) << '\n';
    }
    return 0;
}

}  // namespace tourney
