/// The odds of whole competition files: exact, by lot, and on lists of fixtures.
#include "competitions/format.hpp"
#include "simulation/kernels/lane_source.hpp"
#include "simulation/random_competition.hpp"
#include "simulation/sampler.hpp"
#include "support/checks.hpp"

#include <cmath>

using namespace tourney;
using namespace tourney::test;

namespace {

/// Of `rated_players`.
double beats(int one, int other) {
    return 1 / (1 + std::pow(10.0, (one - other) / 20.0));
}

Forecast odds_of_file(Design design, Method method, std::uint64_t count = 20'000) {
    return forecast(design, method, {count, 2, {}});
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_stepladder_and_a_page_play_off_have_their_closed_forms) {
    const Forecast ladder =
        odds_of_file(design_of({rated_players(5), "stepladder"}), Method::automatic);
    BOOST_TEST(ladder.is_exact());
    const double climbs = beats(4, 3) * beats(4, 2) * beats(4, 1);
    BOOST_TEST(near(ladder.outcome(4, 0).value, climbs, 1e-14));
    BOOST_TEST(near(ladder.top(4, 1), climbs * beats(4, 0), 1e-14));
    BOOST_TEST(ladder.outcome(0, 0).value == 1);

    const Forecast page =
        odds_of_file(design_of({rated_players(4), "page-playoff"}), Method::exact);
    const double second_chance = (beats(2, 3) * beats(0, 2)) + (beats(3, 2) * beats(0, 3));
    BOOST_TEST(near(page.outcome(0, 0).value, beats(0, 1) + (beats(1, 0) * second_chance), 1e-14));
}

BOOST_AUTO_TEST_CASE(the_exact_odds_of_random_files_are_what_sampling_finds) {
    Random random = keyed_stream({5}, 0, Purpose::field);
    for (int trial = 0; trial < 25; ++trial) {
        const auto [text, players] = random_competition(random, false);
        BOOST_TEST_INFO_SCOPE(text);
        const Design design =
            design_of_file(text, field_of("elo:home=150,ties=0.2,scale=100", players));
        const Forecast exact = odds_of_file(design, Method::exact);
        const Forecast sample = odds_of_file(design, Method::sample);
        BOOST_TEST(near(sample.mean_matches(), exact.mean_matches(), 0.03));
        for (Entrant entrant = 0; entrant < design.size(); ++entrant) {
            for (std::size_t band = 0; band < exact.measures().bands(); ++band) {
                BOOST_TEST(near_in_sample(sample.band(entrant, band), exact.band(entrant, band),
                                          20'000, 2e-4));
            }
            for (const std::size_t outcome : {0U, 1U}) {
                BOOST_TEST(near_in_sample(sample.outcome(entrant, outcome).value,
                                          exact.outcome(entrant, outcome).value, 20'000, 2e-4));
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_lot_falls_evenly_in_all_the_ways_that_the_results_leave_open) {
    const std::string text = R"(version = 1
        [[stage]]
        name = "cup"
        format = "knockout"
        entrants = ["one of seed.1-4", "one of seed.5-8", "one of seed.1-4", "one of seed.5-8",
                    "one of seed.1-4", "one of seed.5-8", "one of seed.1-4", "one of seed.5-8"]
        [outcomes]
        Semi-final = "cup.1-4"
        Final = "cup.1-2")";
    const FieldPointer field = field_of("elo", rated_players(8));
    const Forecast fresh = odds_of_file(design_of_file(text, field), Method::sample);
    BOOST_TEST(near_in_sample(fresh.outcome(0, 0).value,
                              (beats(0, 4) + beats(0, 5) + beats(0, 6) + beats(0, 7)) / 4, 20'000));

    const Design drawn = design_of_file(text, field, {{7, 0}, {6, 1}, {2, 5}, {3, 4}});
    BOOST_TEST(near(odds_of_file(drawn, Method::exact).outcome(7, 1).value,
                    (beats(7, 6) + beats(7, 2) + beats(7, 3)) / 3, 1e-14));

    // One semi-final shows the other, so nothing that matters is open.
    const Design known = design_of_file(text, field, {{7, 0}, {6, 1}, {2, 5}, {3, 4}, {2, 6}});
    BOOST_TEST(near(odds_of_file(known, Method::exact).outcome(7, 1).value, beats(7, 3), 1e-14));
    BOOST_TEST(refuses([&] { design_of_file(text, field, {{0, 1}}); }, "have not both reached"));
}

BOOST_AUTO_TEST_CASE(a_list_of_fixtures_is_played_as_it_stands) {
    const Design design = design_of({rated_players(4), "fixtures:rounds=2", "seeded", "elo",
                                     "home,away,winner\nP3,P0,P3\nP1,P2,\nP0,P3,\nP2,P1,\n"});
    BOOST_TEST(design.start().stage(0).matches_made_up() == 0U);
    BOOST_TEST(near_in_sample(odds_of_file(design, Method::sample).points(0), beats(0, 3), 20'000));
    BOOST_TEST(refuses(
        [] {
            design_of({rated_players(4), "fixtures:rounds=1", "seeded", "elo",
                       "home,away,winner\nP3,P0,P3\nP1,P0,P0\n"});
        },
        "'P0' already has the 1 match"));
}

BOOST_AUTO_TEST_CASE(a_result_from_another_file_is_that_of_its_fixture) {
    const auto made_up = [](std::uint32_t file) {
        constexpr Result::Kind listed = Result::Kind::fixture;
        const Design design = design_of_file(
            "version = 1\n[[stage]]\nname = 'league'\nformat = 'fixtures'\nrounds = 2",
            field_of("elo", rated_players(2)),
            {{.first = 0, .second = 1, .file = file}, {.first = 0, .second = 1, .kind = listed}});
        return design.start().stage(0).matches_made_up();
    };
    BOOST_TEST(made_up(0) == 0U);
    BOOST_TEST(made_up(1) == 1U);
}

BOOST_AUTO_TEST_CASE(every_stage_of_a_competition_that_ships_has_a_kernel) {
    for (const auto& [name, size] : {std::pair("world-cup-2026", 48U),
                                     {"euro-2024", 24},
                                     {"champions-league", 36},
                                     {"premier-league", 20},
                                     {"efl-championship", 24},
                                     {"efl-championship-2025", 24},
                                     {"nba-playoffs", 20},
                                     {"gsl-groups", 16},
                                     {"page-playoff", 4},
                                     {"stepladder", 5}}) {
        Design design = design_of({rated_players(size), name, "seeded", "elo:ties=0.2,home=50"});
        design.tabulate(1'000'000);
        const std::vector found = stages_with_kernels(design);
        for (std::size_t stage = 0; stage < found.size(); ++stage) {
            BOOST_TEST((found[stage] || design.competition().rules(stage).plays_nothing()), name);
        }
    }
}
