#include "tourney/commands.hpp"
#include "tourney/simulation_flags.hpp"
#include "tourney/simulation_output.hpp"

namespace tourney {

int compare_command(Words words) {
    const Arguments arguments(
        {"tourney compare --players FILE | --entrants N --format SPEC... [OPTION...]",
         "Runs every combination of the formats and draws on one field, and shows what each "
         "costs,\n"
         "how well it finds the best, and how well it ranks everyone.",
         "tourney compare --entrants 32 --format knockout --format swiss --draw random",
         with_sampling_flags(contest_flags(true), true)},
        words);
    SimulationOutput output(arguments, "tourney compare", words);
    return output.print(api::compare(chosen_comparison(arguments), output.control()));
}

}  // namespace tourney
