#include "tourney/commands.hpp"
#include "tourney/simulation_flags.hpp"
#include "tourney/simulation_output.hpp"

namespace tourney {

int simulate_command(Words words) {
    std::vector<Flag> flags = contest_flags(false);
    flags.push_back({"total-by", "COLUMN", "adds up the odds for each value of a players' column"});
    const Arguments arguments(
        {"tourney simulate --players FILE | --entrants N [OPTION...]",
         "Works out each entrant's odds: exactly where that is cheap, and else by sampling.",
         "tourney simulate --players cup.csv --draw random --format knockout:best-of=3",
         with_sampling_flags(std::move(flags))},
        words);
    SimulationOutput output(arguments, "tourney simulate", words);
    const api::SimulateRequest request = chosen_simulation(arguments);
    if (const std::optional run = given_count(arguments, api::replay_range(request.runs))) {
        return output.print(api::replay(request, *run, output.control()));
    }
    return output.print(api::simulate(request, output.control()));
}

}  // namespace tourney
