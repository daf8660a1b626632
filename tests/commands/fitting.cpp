/// How rows are fitted to a format: draws, fixtures, series, byes and level matches.
#include "support/case_folder.hpp"

#include <cmath>
#include <regex>

using namespace tourney::test;

namespace {

constexpr auto score_header = "home,away,home_score,away_score\n";
constexpr auto four_groups = " --format round-robin:groups=4,advance=2,points=3/1/0+knockout";

double chance_at_gap(double gap) {
    return 1 / (1 + std::pow(10.0, -gap / 400));
}

/// The first names of the imported event's standings.
std::string best_of_event(const CaseFolder& folder, std::size_t count) {
    const Json table = folder.json("event standings");
    std::string names;
    for (std::size_t line = 0; line < count; ++line) {
        names += (line > 0 ? " " : "") + table["standings"][line]["name"].get<std::string>();
    }
    return names;
}

std::string best_after_import(const std::string& rows, const std::string& options,
                              std::size_t count) {
    const CaseFolder folder;
    folder.write("rows.csv", rows);
    folder.ok("event import rows.csv " + options);
    return best_of_event(folder, count);
}

/// A job on four equal teams.
std::string job_on_rows(const CaseFolder& folder, const std::string& rows) {
    folder.write("rows.csv", rows);
    return "simulate --players four-teams.csv --results rows.csv --seed 1";
}

/// A to H, rated from 1800 down in steps of 100.
void write_eight(const CaseFolder& folder) {
    folder.write("players.csv",
                 "name,rating\nA,1800\nB,1700\nC,1600\nD,1500\nE,1400\nF,1300\nG,1200\nH,1100\n");
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_score_of_goals_that_could_be_a_series_is_refused_until_it_is_numbered) {
    const CaseFolder folder;
    const std::string options = " --players hockey-attack-defence.csv --format knockout:best-of=7";
    const std::string job = "simulate --container goals" + options + " --results ";
    BOOST_TEST(contains(folder.refused(job + "hockey-one-game-4-2.csv", "line 2"), "called game"));
    folder.refused("event import hockey-one-game-4-2.csv" + options, "called game");
    folder.write("game.csv", "game,home,away,home_score,away_score\n1,Bears,Wolves,4,2\n");
    BOOST_TEST(contains(folder.ok(job + "game.csv"), "Bears 1-0 Wolves in games"));
    folder.write("series.csv", "winner,loser\nBears,Wolves\n");
    BOOST_TEST(entrant_in(folder.json(job + "series.csv"), "Bears")["win"] == 1.0);
}

// Between equals, a side that leads a best-of-7 by 1-0 wins it in 42 of 64 ways, and by 2-0 in 26
// of 32.
BOOST_AUTO_TEST_CASE(one_row_that_can_only_be_a_game_makes_games_of_all) {
    const CaseFolder folder;
    const auto reaches_final = [&](const std::string& rows) {
        const Json odds =
            folder.json(job_on_rows(folder, score_header + rows) + " --format knockout:best-of=7");
        const Json ash = entrant_in(odds, "Ash");
        return ash["place"][0].get<double>() + ash["place"][1].get<double>();
    };
    BOOST_TEST(near(reaches_final("Ash,Dale,4,2\nBirch,Cedar,9,1\n"), 42.0 / 64, 1e-9));
    BOOST_TEST(near(reaches_final("Birch,Cedar,9,1\nAsh,Dale,4,2\n"), 42.0 / 64, 1e-9));
    BOOST_TEST(near(reaches_final("Ash,Dale,4,2\nDale,Ash,1,3\n"), 26.0 / 32, 1e-9));
    BOOST_TEST(near(reaches_final("Ash,Dale,4,2\nBirch,Cedar,4,1\n"), 1, 1e-9));
}

BOOST_AUTO_TEST_CASE(the_heading_says_where_rows_are_series) {
    const CaseFolder folder;
    const auto job = [&](const std::string& rows) {
        return job_on_rows(folder, score_header + rows) + " --format knockout:best-of=7";
    };
    BOOST_TEST(contains(folder.ok(job("Ash,Dale,4,2\n")), "stands for a series"));
    BOOST_TEST(contains(folder.ok(job("Ash,Dale,107,89\n")), "is one game"));
    BOOST_TEST(contains(folder.ok(job_on_rows(folder, "home,away,score\nAsh,Dale,4-2\nBirch,Cedar,"
                                                      "3-2 OT\n") +
                                  " --format knockout:best-of=7"),
                        "Ash 1-0 Dale in games"));
    folder.refused(job("Ash,Dale,2,1\nAsh,Dale,3,1\n"), "line 3: this score of 'Ash' and 'Dale'");
    folder.refused(job("Ash,Dale,4,2\nBirch,Cedar,4,1\nAsh,Birch,99,80\n"), "line 4");
    folder.refused(
        job_on_rows(folder, "home,away,score\nAsh,Dale,2-2\n") + " --format round-robin:best-of=3",
        "cannot come to this score");
}

BOOST_AUTO_TEST_CASE(an_export_keeps_a_series_score_apart_from_the_single_games) {
    const CaseFolder folder;
    const std::string format = " --format round-robin:advance=2+knockout:best-of=3";
    const std::string table = "game,home,away,score\n1,A,B,3-1\n1,A,C,2-0\n1,B,C,5-4\n";
    folder.write("rows.csv", table + ",B,A,2-1\n");
    folder.ok("event import rows.csv" + format);
    folder.ok("event export out.csv");
    BOOST_TEST(best_after_import(folder.read("out.csv"), format, 3) == "B A C");
}

BOOST_AUTO_TEST_CASE(a_row_among_the_group_matches_shows_no_wiring) {
    const CaseFolder folder;
    folder.write("players.csv", "name,group,rating\nA,1,1\nB,1,1\nC,1,1\nD,2,1\nE,2,1\nF,2,1\n");
    folder.write("rows.csv", "winner,loser\nA,B\nA,B\nA,C\nB,C\nD,E\nD,F\nE,F\n");
    folder.refused("simulate --players players.csv --results rows.csv --format "
                   "round-robin:groups=2,advance=2+knockout",
                   "line 3");
}

BOOST_AUTO_TEST_CASE(a_second_bye_needs_a_row) {
    const CaseFolder folder;
    const std::string import =
        "event import swiss-late-entrant-no-rows.csv --format swiss:rounds=3";
    folder.refused(import, "line 5: round 2 has no row for 'Esme'");
    folder.refused(
        "simulate --fit --results swiss-late-entrant-no-rows.csv --format swiss:rounds=3",
        "round 2 has no row for 'Esme'");
    const std::string rows = folder.read("swiss-late-entrant-no-rows.csv");
    folder.write("swiss-late-entrant-no-rows.csv", rows + "2,Esme,bye,1-0\n");
    folder.refused(import, "round 1 has no row for 'Esme'");
    folder.write("swiss-late-entrant-no-rows.csv", rows + "1,Esme,bye,0-0\n2,Esme,bye,0-0\n");
    folder.ok(import);
    const Json last = folder.json("event standings")["standings"][4];
    BOOST_TEST((last["name"] == "Esme" && last["points"] == 0.5), last);
}

BOOST_AUTO_TEST_CASE(the_fixtures_are_the_draw) {
    const CaseFolder folder;
    const std::string files =
        " cup-seeded-by-rating-real-draw-differs.csv --players four-rated.csv";
    const auto check = [](const Json& odds) {
        const Json places = entrant_in(odds, "Ash")["place"];
        BOOST_TEST(
            near(places[0].get<double>() + places[1].get<double>(), chance_at_gap(50), 1e-9));
    };
    check(folder.json("simulate --results" + files));
    check(folder.json("simulate --draw random --results" + files));
    BOOST_TEST(contains(folder.refused("simulate --draw seeded --results" + files, "line 2"),
                        "--draw random"));
    folder.ok("event import --format knockout" + files);
    check(folder.json("event odds"));
}

// A and C have won, and meet in the semi-final in one of the three ways to pair four winners.
BOOST_AUTO_TEST_CASE(what_the_rows_leave_open_of_a_draw_goes_by_lot) {
    const CaseFolder folder;
    write_eight(folder);
    folder.write("rows.csv", "winner,loser\nA,B\nC,D\nE,F\nG,H\n");
    const std::string job = "simulate --players players.csv --results rows.csv --seed 1";
    const Json places = entrant_in(folder.json(job + " --runs 6000"), "C")["place"];
    BOOST_TEST(near_in_sample(places[0].get<double>() + places[1].get<double>(),
                              (chance_at_gap(-200) + chance_at_gap(200) + chance_at_gap(400)) / 3,
                              6000));
    folder.refused("event import rows.csv --players players.csv --format knockout", "column slot");
    folder.write("rows.csv", "winner,loser\nA,B\n");
    folder.refused_until(job + " --runs 10", "line 2", "--draw random");
}

BOOST_AUTO_TEST_CASE(those_without_a_first_fixture_have_the_byes) {
    const CaseFolder folder;
    folder.write("players.csv", "name,rating\nA,1505\nB,1504\nC,1503\nD,1502\nE,1501\nF,1500\n");
    folder.write("rows.csv", std::string(score_header) + "A,B,,\nC,D,,\n");
    const Json odds = folder.json("simulate --players players.csv --results rows.csv --runs 2000");
    BOOST_TEST(entrant_in(odds, "F")["place"][4] == 0.0);
    BOOST_TEST(entrant_in(odds, "A")["place"][4] > 0.1);
}

BOOST_AUTO_TEST_CASE(the_fixtures_show_the_groups) {
    const CaseFolder folder;
    const Json odds = folder.json(
        job_on_rows(folder, std::string(score_header) + "Ash,Birch,1,0\nCedar,Dale,,\n") +
        " --format round-robin:groups=2,advance=1+knockout --runs 2000");
    BOOST_TEST(entrant_in(odds, "Birch")["win"] == 0.0);
    BOOST_TEST(near_in_sample(entrant_in(odds, "Dale")["win"], 0.25, 2000));
}

BOOST_AUTO_TEST_CASE(a_fixture_that_fits_nowhere_is_refused_under_any_draw) {
    const CaseFolder folder;
    const std::string job = "simulate --runs 10 --players four-teams.csv --results ";
    const std::string league = "league-home-away-fixtures.csv --format round-robin";
    for (const std::string& command :
         {job + league, job + league + " --draw random", "event import " + league}) {
        BOOST_TEST(contains(folder.refused(command, "line 8: this fixture has no place"),
                            "--format round-robin:legs=2 "));
        folder.ok(command.ends_with("random") ? job + league + ":legs=2" : command + ":legs=2");
    }
    BOOST_TEST(folder.json("event matches")["matches"].size() == 9U);
    folder.write("rows.csv", std::string(score_header) + "Ash,Birch,,\nAsh,Cedar,,\n");
    for (const char* options : {"", " --draw random", " --format swiss:rounds=1"}) {
        folder.refused(job + "rows.csv" + options, "rows.csv, line");
        folder.refused(job + "fixture-misspelt.csv" + options, "line 3: 'Dael'");
    }
}

BOOST_AUTO_TEST_CASE(a_fixture_that_only_repeats_a_match_is_no_fault) {
    const CaseFolder folder;
    folder.write("schedule.csv", std::string(score_header) + "Ash,Birch,,\nCedar,Dale,,\n");
    const std::string league = " --format round-robin --runs 10";
    BOOST_TEST(
        contains(folder.ok(job_on_rows(folder, std::string(score_header) + "Ash,Birch,1,0\n") +
                           league + " --results schedule.csv"),
                 "after 1 result"));
    BOOST_TEST(contains(folder.ok(job_on_rows(folder, "date,home,away,score\n2031-01-04,Ash,Birch,"
                                                      "postponed\n2031-02-01,Ash,Birch,1-0\n") +
                                  league),
                        "after 1 result"));
    const Json odds = folder.json(
        job_on_rows(folder, "game,home,away,score\n1,Ash,Dale,3-1\n2,Dale,Ash,0-1\n3,Ash,Dale,\n") +
        " --format knockout:best-of=3");
    BOOST_TEST(entrant_in(odds, "Dale")["win"] == 0.0);
}

BOOST_AUTO_TEST_CASE(the_results_show_the_wiring_of_a_later_bracket) {
    const CaseFolder folder;
    const std::string bronze = folder.read("same-half-bronze.csv");
    const std::string third = four_groups + std::string(":third-place=yes");
    BOOST_TEST(best_after_import(bronze, third, 4) == "Alder Gorse Birch Hazel");
    BOOST_TEST(best_after_import(folder.read("same-half.csv"), four_groups, 2) == "Alder Juniper");
    const std::string undated = std::regex_replace(bronze, std::regex("date,|2031-06-..,"), "");
    BOOST_TEST(best_after_import(undated, third, 4) == "Alder Gorse Birch Hazel");
    const Json odds =
        folder.json("simulate --fit --runs 10 --results same-half-bronze.csv" + third);
    BOOST_TEST(entrant_in(odds, "Gorse")["place"][1] == 1.0);
}

BOOST_AUTO_TEST_CASE(a_stated_draw_is_not_fitted_against_the_dates) {
    const CaseFolder folder;
    const std::string job =
        job_on_rows(folder, "date,winner,loser\n2031-06-01,Ash,Birch\n2031-06-01,Dale,Cedar\n"
                            "2031-06-02,Birch,Cedar\n2031-06-03,Ash,Dale\n") +
        " --format knockout:third-place=yes";
    folder.refused(job + " --draw seeded", "has a later date");
    BOOST_TEST(entrant_in(folder.json(job), "Dale")["place"][1] == 1.0);
}

BOOST_AUTO_TEST_CASE(a_later_round_shows_who_went_through_from_a_level_match) {
    const CaseFolder folder;
    BOOST_TEST(best_after_import(folder.read("level-semi.csv"),
                                 "--format round-robin:groups=2,advance=2,points=3/1/0+knockout",
                                 2) == "Elm Dogwood");
    folder.ok("event import level-semi.csv level-semi-shootouts.csv --format "
              "round-robin:groups=2,advance=2,points=3/1/0+knockout");
    BOOST_TEST(best_of_event(folder, 1) == "Elm");
    const std::string semis = std::string(score_header) + "Ash,Dale,1,1\nBirch,Cedar,2,0\n";
    const std::string third = " --format knockout:third-place=yes";
    BOOST_TEST(best_after_import(semis + "Dale,Birch,1,0\n", "--format knockout", 1) == "Dale");
    // Dale plays for third place, so Ash is in the final.
    const Json odds = folder.json(job_on_rows(folder, semis + "Dale,Cedar,1,0\n") + third);
    BOOST_TEST(near(entrant_in(odds, "Ash")["win"], 0.5, 1e-9));
    folder.refused(job_on_rows(folder, semis), "line 2: 'Ash' and 'Dale' are level");
    // This last row could be the final, or the match for third place.
    folder.refused(job_on_rows(folder, std::string(score_header) +
                                           "Ash,Dale,1,1\nBirch,Cedar,0,0\nAsh,Birch,1,0\n") +
                       third,
                   "are level");
}

BOOST_AUTO_TEST_CASE(an_import_does_not_draw_a_lot_that_has_already_fallen) {
    const CaseFolder folder;
    folder.write("players.csv", "name,group\nA,1\nB,1\nC,1\nD,2\nE,2\nF,2\n");
    const std::string rows = std::string(score_header) + "A,B,1,0\nA,C,1,0\nB,C,0,0\n"
                                                         "D,E,1,0\nD,F,1,0\nE,F,1,0\nA,E,1,0\n";
    const std::string import = "event import rows.csv --players players.csv --format "
                               "round-robin:groups=2,advance=2+knockout";
    folder.write("rows.csv", rows);
    folder.refused(import, "add the stage's other fixtures");
    folder.write("rows.csv", rows + "D,C,,\n");
    folder.ok(import);
    BOOST_TEST(folder.json("event matches")["matches"][0]["second"]["name"] == "C");
}

BOOST_AUTO_TEST_CASE(where_points_are_scores_a_win_without_one_needs_its_worth) {
    const CaseFolder folder;
    const std::string job = job_on_rows(folder, "winner,loser\nAsh,Birch\n") +
                            " --runs 10 --format round-robin:points=score";
    folder.refused(job, "walkover=N");
    BOOST_TEST(contains(folder.ok(job + ",walkover=300"), "after 1 result"));
}

BOOST_AUTO_TEST_CASE(a_bye_that_scores_is_refused_where_no_round_can_hold_it) {
    const CaseFolder folder;
    folder.refused(job_on_rows(folder, std::string(score_header) + "Ash,bye,2,0\n") +
                       " --format round-robin:points=2/1/0",
                   "start_points");
}
