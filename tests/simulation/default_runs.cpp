#include "support/checks.hpp"
#include "support/designs.hpp"

using namespace tourney;
using namespace tourney::test;

namespace {

std::uint64_t default_runs_of(std::uint32_t entrants, const std::string& format) {
    return design_of({rated_players(entrants), format}).default_runs();
}

}  // namespace

BOOST_AUTO_TEST_CASE(an_ordinary_job_gets_a_million_runs) {
    BOOST_TEST(default_runs_of(64, "knockout") == 1'000'000U);
    BOOST_TEST(default_runs_of(20, "round-robin:legs=2") == 1'000'000U);
    BOOST_TEST(default_runs_of(32, "swiss:rounds=5") == 1'000'000U);
}

BOOST_AUTO_TEST_CASE(a_long_swiss_gets_fewer_runs_than_a_round_robin_of_as_many_matches) {
    BOOST_TEST(default_runs_of(200, "swiss:rounds=199") * 20 <=
               default_runs_of(200, "round-robin"));
    BOOST_TEST(default_runs_of(50, "swiss:rounds=49") * 10 <= default_runs_of(50, "round-robin"));
}

BOOST_AUTO_TEST_CASE(play_offs_that_go_on_and_on_count_whatever_the_seed) {
    std::string equals = "name,rating\n";
    for (int entrant = 0; entrant < 20; ++entrant) {
        equals += "P" + std::to_string(entrant) + ",1500\n";
    }
    const auto runs = [&](const std::string& format, std::uint64_t seed) {
        return design_of({equals, format, "seeded", "elo:ties=1", "", seed}).default_runs();
    };
    BOOST_TEST(runs("round-robin:playoff=yes", 1) * 5 <= runs("round-robin", 1));
    BOOST_TEST(runs("round-robin:playoff=yes", 1) == runs("round-robin:playoff=yes", 2));
}
