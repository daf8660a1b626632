/// Fields that each run draws by shares, and the rates of their kinds.
#include "simulation/answers/kind_rates.hpp"
#include "simulation/kernel_checks.hpp"
#include "simulation/sampler.hpp"
#include "support/checks.hpp"

using namespace tourney;
using namespace tourney::test;

BOOST_AUTO_TEST_SUITE(kinds)

BOOST_AUTO_TEST_CASE(kernels_play_drawn_fields_as_the_plain_path_does) {
    const std::string types = "name,rating,attack,defence,sides\nA,1500,1.2,1.3,6\n"
                              "B,1700,1.9,1.0,9\nC,1600,1.0,1.1,4\nD,1400,1.5,1.6,5\n";
    constexpr std::array shares{3.0, 2.0, 0.0, 4.0};
    Random random(7);
    for (const Setting& setting : std::vector<Setting>{
             {types, "knockout", "random"},
             {types, "knockout:reseed=yes", "seeded", "elo:home=80"},
             {types, "double-elimination", "random", "dice"},
             {types, "round-robin:playoff=yes", "seeded", "elo:ties=0.2"},
             {types, "round-robin:groups=2,advance=2,points=3/1/0+knockout", "random", "goals"},
             {types, "round-robin:points=3/1/0,overtime=2/1", "random", "goals"},
             {types, "swiss:rounds=3", "random", "dice"},
             {types, "trading-cards", "random", "elo:ties=0.1"}}) {
        hold_to_the_rules(design_by_shares(setting, shares, 11), random, Kernels::all, 35);
    }
}

// A beats B with 10/11, so an A wins its first match with 1/2 or 10/11, as its opponent is an A or
// a B.
BOOST_AUTO_TEST_CASE(intervals_cover_the_true_rate_and_are_no_wider_than_they_must_be) {
    constexpr std::array shares{0.3, 0.7};
    constexpr double truth = (0.3 / 2) + (0.7 * 10 / 11);
    constexpr unsigned samples = 300;
    unsigned covered = 0;
    double squared_errors = 0;
    double margins = 0;
    for (std::uint64_t seed = 0; seed < samples; ++seed) {
        Design design = design_by_shares(
            {.players = "name,rating\nA,1900\nB,1500\n", .draw = "random", .seed = seed}, shares,
            8);
        const Forecast odds = forecast(design, Method::sample, {160, 1, {}});
        const Measures& measures = odds.measures();
        const Estimate rate =
            KindRates(measures, odds.tally()).target(0, measures.main_targets).value();
        covered += rate.low <= truth && truth <= rate.high ? 1 : 0;
        squared_errors += (rate.value - truth) * (rate.value - truth);
        margins += (rate.high - rate.low) / 2;
    }
    BOOST_TEST(covered >= 0.93 * samples);
    BOOST_TEST(
        near(margins / samples / std::sqrt(squared_errors / samples), normal_quantile, 0.25));
}

// Where the ten entrants of a run all share one fate, a run is worth one trial and not ten.
BOOST_AUTO_TEST_CASE(entrants_that_move_together_count_as_one) {
    const Estimate rate = estimate_rate({3000, 30'000, 30'000, 10'000, 100'000}, 1000);
    const Estimate runs = estimate_share(300, 1000);
    BOOST_TEST(near(rate.low, runs.low, 2e-4));
    BOOST_TEST(near(rate.high, runs.high, 2e-4));
}

BOOST_AUTO_TEST_CASE(a_kind_that_was_seen_once_has_a_wide_interval) {
    const Estimate rate = estimate_rate({1, 1, 2, 2, 4}, 1000);
    BOOST_TEST(rate.low < 0.05);
    BOOST_TEST(rate.high > 0.95);
}

BOOST_AUTO_TEST_SUITE_END()
