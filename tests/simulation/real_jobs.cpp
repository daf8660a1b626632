#include "simulation/kernels/lane_source.hpp"
#include "support/checks.hpp"
#include "support/designs.hpp"
#include "support/files.hpp"

using namespace tourney;
using namespace tourney::test;

BOOST_AUTO_TEST_SUITE(outside_data)

BOOST_AUTO_TEST_CASE(the_world_cup_has_a_kernel_for_its_groups_and_for_its_knockout) {
    for (const std::string tiebreaks :
         {"goal-difference/goals/head-to-head", "head-to-head/goals"}) {
        Design design = design_of(
            {read_file(data_file("odds/world-cup-2022.csv")),
             "round-robin:groups=8,advance=2,points=3/1/0,tiebreaks=" + tiebreaks + "+knockout",
             "manual", "goals"});
        design.tabulate(design.default_runs());
        BOOST_TEST((stages_with_kernels(design) == std::vector{true, true}));
    }
}

BOOST_AUTO_TEST_SUITE_END()
