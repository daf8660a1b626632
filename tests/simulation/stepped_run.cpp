#include "simulation/plain/stepped_run.hpp"
#include "support/checks.hpp"
#include "support/designs.hpp"

using namespace tourney;
using namespace tourney::test;

// A gap of 400 is ten to one. The favourite wins two games of three with p²(3 - 2p), which is
// 0.977. Rounds that shared their luck would give it only p, which is 0.909.
BOOST_AUTO_TEST_CASE(each_round_of_a_stepped_run_has_luck_of_its_own) {
    const Design design = design_of({"name,rating\nAnn,1900\nBo,1500\n", "round-robin:legs=3"});
    constexpr std::uint64_t seeds = 1000;
    int titles = 0;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        SteppedRun run(design.lineup().field, design.start().competition_pointer(),
                       design.start().stage(0).placing(), seed);
        while (run.winner() == nobody) {
            BOOST_REQUIRE(run.play_round().size() == 1U);
        }
        BOOST_REQUIRE(run.rounds_played() == 3U);
        titles += run.winner() == 0 ? 1 : 0;
    }
    BOOST_TEST(std::abs(titles - 977) < 20);
}

BOOST_AUTO_TEST_CASE(a_stepped_run_has_all_the_rounds_and_matches_of_its_format) {
    struct Case {
        const char* format;
        std::uint32_t entrants, rounds, results;
    };
    for (const auto& [format, entrants, rounds, results] :
         {Case{"swiss:rounds=5", 10, 5, 25},
          {"swiss:rounds=4,pairing=dutch", 9, 4, 20},  // with the byes
          {"swiss:rounds=3,advance=4+knockout", 8, 5, 15},
          {"round-robin:groups=2,legs=2", 8, 6, 24},
          {"heats:size=4,rounds=3", 8, 3, 6},
          {"knockout:third-place=yes", 6, 3, 6}}) {
        const Design design = design_of({rated_players(entrants), format, "seeded", "elo:k=20"});
        SteppedRun run(design.lineup().field, design.start().competition_pointer(),
                       design.start().stage(0).placing(), 1);
        while (run.winner() == nobody) {
            BOOST_TEST(run.rest(1).results().size() <= run.played().size());
            run.play_round();
        }
        BOOST_TEST(run.rounds_played() == rounds, format);
        BOOST_TEST(run.played().size() == results, format);
    }
}
