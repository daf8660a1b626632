/// Settings after a competition's name, and lots that the results leave open.
#include "support/case_folder.hpp"
#include "support/checks.hpp"

using namespace tourney::test;

BOOST_AUTO_TEST_CASE(a_setting_after_a_competitions_name_stands_in_for_the_files_own) {
    const CaseFolder folder;
    const auto matches = [&](const std::string& format) {
        return folder.json("simulate --runs 10 --format " + format)["mean_matches"];
    };
    BOOST_TEST(matches("premier-league --entrants 20") == 380);
    BOOST_TEST(matches("premier-league:league.legs=1 --entrants 20") == 190);
    BOOST_TEST(matches("premier-league:entrants=22,League.legs=3 --entrants 22") == 693);
    BOOST_TEST(contains(folder.ok("format check euro-2024:knockout.final.best-of=5"), "best of 5"));
    folder.refused("format check premier-league:leage.legs=1", "did you mean 'league'?");
    folder.refused("format check premier-league:league.leg=1", "did you mean 'legs'?");
    BOOST_TEST(contains(folder.ok("format check gsl-groups:groups.matches.Decider.best-of=5"),
                        "best of 5"));
    BOOST_TEST(
        contains(folder.ok("format check euro-2024:knockout.final.best-of=5 | grep 'best of 5'"),
                 "neutral"));
    folder.refused("format check premier-league:league.legs", "in 'premier-league:league.legs'");
    folder.refused("format check premier-league:league.legs=0", "a whole number from 1 to 100");
    folder.refused("format check premier-league:legs=1", "as in league.legs");
}

BOOST_AUTO_TEST_CASE(a_lot_that_no_later_result_shows_stays_open) {
    const Json odds = CaseFolder().json(
        "simulate --format open-lot.toml --players open-lot-teams.csv --results open-lot.csv");
    BOOST_TEST(odds["method"] == "exact");
    for (const char* name : {"A2", "A3"}) {
        BOOST_TEST(entrant_in(odds, name)["outcomes"]["Last"] == 0.5);
    }
}

BOOST_AUTO_TEST_CASE(
    a_whole_round_outweighs_a_table_or_a_tie_break_on_opponents_and_one_row_does_not) {
    const CaseFolder folder;
    const std::string euro = "simulate --format euro-2024 --players euro-2024-teams.csv --results ";
    BOOST_TEST(
        contains(folder.ok(euro + "euro-all-level.csv"), "contradict an assignment's table"));
    const std::string cup = "simulate --format champions-league --players cup-teams.csv --results ";
    const std::string text = folder.ok(cup + "cup-many-lots.csv");
    BOOST_TEST(contains(text, "contradict a tie-break on the opponents' figures"));
    BOOST_TEST(contains(text, "Exact odds"));

    const std::string rows = folder.read("cup-many-lots.csv");
    folder.refused(cup + word(folder.write("one.csv", rows.substr(0, rows.find("10,Jaymouth")))),
                   "have not both reached");
}

BOOST_AUTO_TEST_CASE(a_lot_in_a_group_does_not_sway_the_lot_across_groups) {
    // Group A ends all level, and its winner is then level with that of group B.
    const Scratch folder;
    const std::string players = folder.write(
        "p.csv", "name,group,rating\nA1,A,1500\nA2,A,1500\nA3,A,1500\nB1,B,1500\nB2,B,1500\n");
    const std::string rows = folder.write("r.csv", "winner,loser\nA1,A2\nA2,A3\nA3,A1\n");
    const Json odds = json_of(
        "simulate --seed 1 --runs 50000 --format round-robin:groups=2,tiebreaks=wins --players " +
        word(players) + " --results " + word(rows));
    for (const Json& line : odds["entrants"]) {
        BOOST_TEST(near(line["win"].get<double>(), line["name"] < "B" ? 1.0 / 6 : 0.25, 0.01));
    }
}
