/// Tables whose points go by overtime, bonuses and counts: real results, and simulated ones.
#include "support/case_folder.hpp"
#include "tables/table.hpp"

#include <fmt/core.h>

#include <cmath>

using namespace tourney::test;

namespace {

/// The final table of a season that is over, as in "Ash 5, Birch 4".
std::string final_points(const CaseFolder& cases, const std::string& arguments) {
    std::string text;
    const Json replay = cases.json("simulate --replay 1 --seed 1 " + arguments);
    for (const Json& line : replay["standings"]) {
        text += fmt::format("{}{} {}", text.empty() ? "" : ", ", line["name"].get<std::string>(),
                            line["points"].get<double>());
    }
    return text;
}

/// The mean points of the home side in a league of one match.
double home_points(const CaseFolder& cases, const std::string& container, const std::string& rules,
                   const std::string& players) {
    cases.write("two.csv", players);
    cases.write("match.csv", "home,away,score\nAsh,Birch,\n");
    const Json forecast = cases.json(
        fmt::format("simulate --runs 20000 --seed 1 --players two.csv --results match.csv "
                    "--plugin-path {} --container {} --format 'round-robin:{}'",
                    word(built_file("tests/fixtures/sound")), container, rules));
    return entrant_in(forecast, "Ash")["points"].get<double>();
}

double poisson_chance(double mean, int count) {
    return std::exp(-mean) * std::pow(mean, count) / std::tgamma(count + 1);
}

/// The chances that one Poisson count is greater than another, and that the two are equal.
std::array<double, 2> ahead_and_level(double mean, double other) {
    std::array<double, 2> chances{};
    for (int count = 0; count < 40; ++count) {
        for (int fewer = 0; fewer <= count; ++fewer) {
            chances[fewer == count ? 1 : 0] +=
                poisson_chance(mean, count) * poisson_chance(other, fewer);
        }
    }
    return chances;
}

constexpr auto even_ratings = "name,rating\nAsh,1500\nBirch,1500\n";

}  // namespace

BOOST_AUTO_TEST_CASE(a_loss_in_overtime_and_a_bonus_count_in_the_table) {
    const CaseFolder cases;
    const std::string four = "--players four-teams.csv --format round-robin:points=";
    for (const char* file : {"hockey-overtime-column.csv", "hockey-overtime-in-score.csv"}) {
        BOOST_TEST(final_points(cases, four + "2/1/0,overtime=2/1 --results " + file) ==
                   "Cedar 5, Ash 4, Birch 4, Dale 2");
    }
    BOOST_TEST(final_points(cases, four + "4/2/0 --results rugby-bonus-points.csv") ==
               "Birch 11, Ash 9, Cedar 8, Dale 4");
    BOOST_TEST(contains(cases.ok("simulate --replay 1 " + four +
                                 "2/1/0,overtime=2/1 --results hockey-overtime-column.csv"),
                        "beat (3-2, in overtime)"));
}

BOOST_AUTO_TEST_CASE(a_row_whose_points_are_in_doubt_is_refused) {
    const CaseFolder cases;
    const std::string job = "event import r.csv --format 'round-robin:points=4/2/0,counts=tries,"
                            "bonus=1 for at least 4 tries'";
    const std::string header = "home,away,score,home_tries,away_tries";
    cases.write("r.csv", header + "\nAsh,Birch,30-3,4,0\nAsh,Cedar,9-3,n/a,0\n");
    cases.refused(job, "line 3: the rules count tries");
    cases.write("r.csv", header + ",deduction\nAsh,Birch,30-3,4,0,2\n");
    cases.refused(job, "'2' under 'deduction' may change the points");
    cases.write("r.csv", header + ",home_bonus,away_bonus\nAsh,Birch,30-3,4,0,1,0\n");
    cases.refused_until(job, "would count twice", "--column bonus=");
    BOOST_TEST(cases.json("event standings")["standings"][0]["points"] == 5);
}

BOOST_AUTO_TEST_CASE(a_void_match_is_never_played_and_scores_nothing) {
    const CaseFolder cases;
    cases.write("r.csv", "home,away,score,status\nAsh,Birch,3-0,Void\nAsh,Cedar,,Void\n"
                         "Ash,Dale,,No result\n");
    const std::string job =
        "simulate --runs 2000 --players four-teams.csv --results r.csv --format ";
    for (const char* rules : {"", ",overtime=2/1", ",tiebreaks=goals"}) {
        BOOST_TEST(
            entrant_in(cases.json(job + "round-robin:points=2/1/0" + rules), "Ash")["points"] == 1);
    }
    cases.refused(job + "knockout", "line 2: only a league or a group can leave a match out");
}

BOOST_AUTO_TEST_CASE(a_tie_is_played_out_for_a_container_that_knows_no_overtime) {
    const CaseFolder cases;
    const auto points = [&](const std::string& rules) {
        return home_points(cases, "elo:ties=0.4", "points=1/0/0," + rules, even_ratings);
    };
    // It wins 30% in regulation time, and half of the other 40%.
    BOOST_TEST(near_in_sample(points("level=overtime"), 0.5, 20000));
    BOOST_TEST(near_in_sample(points("overtime=0/0"), 0.3, 20000));
    BOOST_TEST(near_in_sample(points("shoot-out=1/1"), 0.7, 20000));
}

BOOST_AUTO_TEST_CASE(goals_plays_overtime_as_a_third_of_a_match_and_then_a_shootout) {
    const CaseFolder cases;
    const auto points = [&](const std::string& rules) {
        return home_points(cases, "goals:base=1", "points=1/0/0," + rules,
                           "name,attack,defence\nAsh,2,1\nBirch,1,1\n");
    };
    const auto [ahead, level] = ahead_and_level(2, 1);
    const auto [ahead_later, still_level] = ahead_and_level(2.0 / 3, 1.0 / 3);
    BOOST_TEST(
        near_in_sample(points("overtime=1/0,shoot-out=0/0"), ahead + (level * ahead_later), 20000));
    BOOST_TEST(near_in_sample(points("overtime=0/0,shoot-out=1/0"),
                              ahead + (level * still_level / 2), 20000));
}

BOOST_AUTO_TEST_CASE(a_container_that_heeds_overtime_plays_it_itself) {
    const CaseFolder cases;
    const auto points = [&](const std::string& rules) {
        return home_points(cases, "closer", "points=3/1/0" + rules, even_ratings);
    };
    BOOST_TEST(points("") == 1);
    BOOST_TEST(points(",overtime=2/1") == 2);
    BOOST_TEST(points(",counts=shots on goal,bonus=5 for at least 30 shots on goal") == 6);
    BOOST_TEST(contains(cases.ok("plugin check closer --players two.csv --plugin-path " +
                                 word(built_file("tests/fixtures/sound"))),
                        "it counts shots on goal"));
}

BOOST_AUTO_TEST_CASE(rugby_earns_its_bonus_by_a_poisson_number_of_tries) {
    const CaseFolder cases;
    // Birch never scores, so Ash wins with any try.
    const double points = home_points(cases, "rugby:base=1,kicks=0",
                                      "points=1/0/0,counts=tries,bonus=1 for at least 4 tries",
                                      "name,attack,defence\nAsh,3,0\nBirch,1,1\n");
    double expected = 2 - poisson_chance(3, 0);
    for (int tries = 0; tries < 4; ++tries) {
        expected -= poisson_chance(3, tries);
    }
    BOOST_TEST(near(points, expected, 0.02));
}

BOOST_AUTO_TEST_CASE(a_count_that_the_container_lacks_stops_the_points_but_not_a_tiebreak) {
    const CaseFolder cases;
    const std::string job = "simulate --runs 100 --entrants 4 --format 'round-robin:counts=tries,";
    cases.refused(job + "bonus=1 for at least 4 tries' --container goals", "points need tries");
    cases.refused(job + "bonus=1 for a loss by at most 7'", "points need scores");
    BOOST_TEST(contains(cases.ok(job + "tiebreaks=tries' --container goals"),
                        "goals gives no tries, so simulated matches add none"));
    BOOST_TEST(!contains(cases.ok(job + "tiebreaks=tries' --container rugby"), "gives no"));
}

BOOST_AUTO_TEST_SUITE(outside_data)

BOOST_AUTO_TEST_CASE(the_six_nations_and_a_cricket_league_replay_to_their_tables) {
    for (const auto& [season, format] :
         {std::pair<std::string, std::string>("six-nations-2025", "six-nations"),
          {"ipl-2019", "cricket.toml"}}) {
        const auto expected =
            tourney::Table::read(data_file("seasons/" + season + ".expected.csv"));
        const std::string results = word(data_file("seasons/" + season + ".csv"));
        const CaseFolder cases;
        cases.write("cricket.toml", "version = 1\n[[stage]]\nname = 'season'\n"
                                    "format = 'round-robin'\nlegs = 2\npoints = [2, 1, 0]\n"
                                    "counts = ['balls']\ntiebreaks = ['net score per 6 balls']\n");
        cases.ok(fmt::format("event import {} --format {}", results, format));
        const Json standings = cases.json("event standings")["standings"];
        std::string players = "name,attack,defence\n";
        std::string table;
        for (std::size_t row = 0; row < expected.size(); ++row) {
            BOOST_TEST(standings[row]["name"].get<std::string>() == expected.cell(row, 0));
            BOOST_TEST(standings[row]["points"] == expected.number(row, 1));
            if (expected.headers().size() > 2) {
                BOOST_TEST(
                    near(standings[row]["tiebreaks"].front(), expected.number(row, 2), 5e-4));
            }
            players += fmt::format("{},{},3\n", expected.cell(row, 0), row + 1);
            table += fmt::format("{}{} {}", row > 0 ? ", " : "", expected.cell(row, 0),
                                 expected.cell(row, 1));
        }
        cases.write("teams.csv", players);
        BOOST_TEST(final_points(cases, fmt::format("--container goals --players teams.csv "
                                                   "--results {} --format {}",
                                                   results, format)) == table);
    }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_CASE(many_results_without_a_mark_are_refused_where_overtime_has_points) {
    const CaseFolder cases;
    std::string season = "home,away,score\n";
    for (int leg = 0; leg < 21; ++leg) {
        season += "Ash,Birch,3-2\nBirch,Ash,4-1\n";
    }
    cases.write("unmarked.csv", season);
    cases.write("two.csv", "name,rating\nAsh,1500\nBirch,1500\n");
    cases.refused_until("simulate --players two.csv --results unmarked.csv --runs 10 --format "
                        "round-robin:legs=44,points=2/1/0,overtime=2/1",
                        "none of the 42 results is marked OT or SO", "--column overtime=");
}
