#include "core/text.hpp"
#include "ratings/schedule_checker.hpp"
#include "rules/stages/round_robin/schedule.hpp"
#include "support/checks.hpp"
#include "support/files.hpp"
#include "support/json.hpp"
#include "support/run.hpp"
#include "tables/roster.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <set>

using namespace tourney;
using namespace tourney::test;
using nlohmann::json;

namespace {

/// "A B C"
std::string names_in(const json& report) {
    std::string names;
    for (const json& entry : report.at("ranking")) {
        names += (names.empty() ? "" : " ") + entry.at("name").get<std::string>();
    }
    return names;
}

std::string schedule_csv(const League& league) {
    return output_of(fmt::format("schedule --entrants {} --legs {} --output csv{}", league.teams,
                                 league.legs, league.periods ? " --periods" : ""));
}

void check_schedule(const League& league) {
    BOOST_TEST_INFO(league.teams << " teams, " << league.legs << " legs");
    BOOST_TEST(fault_in_schedule(schedule_csv(league), league) == "");
}

std::string league_results() {
    return word(source_file("docs/examples/league-results.csv"));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(schedules)

BOOST_AUTO_TEST_CASE(the_checker_finds_each_kind_of_fault) {
    const auto fault = [](const std::string& rows) { return fault_in_schedule("\n" + rows, {3}); };
    BOOST_TEST(fault("1,1,1,2\n2,1,2,3\n3,1,3,1\n") == "");
    BOOST_TEST(fault("1,1,1,2\n2,1,2,3\n") == "a match is missing");
    BOOST_TEST(fault("1,1,1,2\n2,1,2,1\n") == "a pair meets twice in a leg");
    BOOST_TEST(fault("1,1,1,2\n1,1,2,3\n") == "no such slot or team");
    BOOST_TEST(fault("1,1,1,2\n2,1,2,3\n3,1,1,3\n") == "home and away are not balanced");
    BOOST_TEST(fault_in_schedule("\n1,1,1,2\n1,2,1,3\n", {4}) == "two matches in a round");
    BOOST_TEST(fault_in_schedule(schedule_csv({8}), {8, 1, true}) == "a period three times");
    BOOST_TEST(fault_in_schedule("\n1,1,1,2\n1,2,3,4\n2,1,1,3\n2,2,4,2\n3,1,1,4\n3,2,2,3\n", {4}) ==
               "three running on one side");
}

BOOST_AUTO_TEST_CASE(home_and_away_are_balanced_for_any_teams_and_legs) {
    for (int teams = 2; teams <= 21; ++teams) {
        for (int legs = 1; legs <= 3; ++legs) {
            check_schedule({teams, legs});
        }
        check_schedule({teams, 2, teams != 4});
    }
}

BOOST_AUTO_TEST_CASE(periods_are_shared_for_every_size_up_to_100_but_4_and_64) {
    for (int teams = 2; teams <= 100; ++teams) {
        if (teams != 4 && teams != 64) {
            check_schedule({teams, 1, true});
        }
    }
}

BOOST_AUTO_TEST_CASE(it_says_whether_none_exists_or_none_was_found) {
    check_fails("schedule --entrants 4 --periods", "no schedule exists");
    check_fails("schedule --entrants 1006 --periods", "the search takes at most 1,000");
    BOOST_CHECK_EXCEPTION(Schedule(64, 1, Periods::shared, 10'000), std::runtime_error,
                          [](const auto& error) { return contains(error.what(), "one exists"); });
}

BOOST_AUTO_TEST_CASE(names_stay_text_and_each_of_an_odd_field_rests_once) {
    const std::string players = "Team\n=1+1\n\"Zoë, \"\"Z\"\"\"\nCy\n";
    const json list = json_of("schedule --players -", players);
    BOOST_TEST(list.at("matches").at(0) ==
               json::parse(R"({"round":1, "period":1, "first":"Zoë, \"Z\"", "second":"Cy"})"));
    for (std::size_t round = 0; round < 3; ++round) {
        const json& match = list.at("matches").at(round);
        const std::set<json> seen{match["first"], match["second"], list["rests"][round]["name"]};
        BOOST_TEST(seen.size() == 3);
    }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(commands)

BOOST_AUTO_TEST_CASE(a_field_is_ordered_by_replays_and_level_entrants_stay_in_order) {
    const std::string players = "name,value\nA,5\nB,3\nC,8\nD,3\nE,1\nF,9\nG,3\nH,2\n";
    const std::string call = "rank --container numbers --players -";
    const json all = json_of(call, players);
    BOOST_TEST(names_in(all) == "E H B D G A C F");
    BOOST_TEST(all.at("match_count").get<int>() <= (8 * 3) - 8 + 1);
    BOOST_TEST(json_of(call + " --top 1", players).at("match_count") == 7);
    const json two = json_of(call + " --top 2", players);
    BOOST_TEST(names_in(two) == "E H");
    BOOST_TEST(two.at("match_count") == 8 + 3 - 2);
    BOOST_TEST(names_in(json_of(call + " --top 99", players)) == names_in(all));
    BOOST_TEST(run_tourney(call, players).errors == "");
    BOOST_TEST(contains(run_tourney("rank --entrants 8").errors, "chance decides"));
}

BOOST_AUTO_TEST_CASE(games_recover_the_ratings_of_the_container) {
    const json report =
        json_of("rank --players - --games 20000 --seed 1", "name,rating\nA,1400\nB,1650\nC,1450\n");
    BOOST_TEST(names_in(report) == "B C A");
    BOOST_TEST(report.at("match_count") == 60'000);
    BOOST_TEST(near(report["ranking"][0].at("rating"), 1650, 6));
    BOOST_TEST(near(report["ranking"][2].at("rating_interval").at(1), 1403, 6));
}

BOOST_AUTO_TEST_CASE(games_take_turns_at_being_first) {
    const json report = json_of("rank --container goals:home=4 --players - --games 2000 --seed 1",
                                "name,attack,defence\nA,1,1\nB,1,1\n");
    BOOST_TEST(near(report["ranking"][0].at("rating"), 1500, 10));
}

BOOST_AUTO_TEST_CASE(one_seed_gives_the_same_bytes_on_any_threads) {
    std::string results = "winner,loser\n";
    for (int match = 0; match < 200; ++match) {
        results +=
            fmt::format("{},{}\n", match % 41, ((match % 41) + 1 + (match * match % 37)) % 41);
    }
    for (const std::string call :
         {"rank --entrants 9 --games 301", "rank --results - --by upsets"}) {
        const std::string once = output_of(call + " --seed 5 --threads 1", results);
        BOOST_TEST(contains(once, "Seed 5."));
        BOOST_TEST(output_of(call + " --seed 5 --threads 2", results) == once);
        BOOST_TEST(output_of(call + " --seed 5 --threads 7", results) == once);
    }
}

BOOST_AUTO_TEST_CASE(upsets_are_listed_by_line_and_a_tie_is_none) {
    const json report = json_of("rank --results - --by upsets",
                                "home,away,home_score,away_score\nA,B,1,0\nB,A,0,2\nB,C,1,0\n"
                                "C,B,1,1\nA,C,0,1\nC,B,0,3\n");
    BOOST_TEST(names_in(report) == "A B C");
    BOOST_TEST((report.at("upsets") == 1 && report.at("match_count") == 6 && report.at("proven")));
    BOOST_TEST(report.at("upset_list") == json::parse(R"([{"line":6,"winner":"C","loser":"A"}])"));
}

BOOST_AUTO_TEST_CASE(spellings_are_one_entrant_and_byes_and_open_fixtures_are_left_out) {
    const Ran ran = run_tourney("rank --results - --output json",
                                "home,away,home_score,away_score\nZoë,Bo,1,0\nCy,BYE,1,0\n"
                                " bo ,ZOË,1,1\nDi,Bo,,\n");
    BOOST_TEST(names_in(json::parse(ran.output)) == "Zoë Bo");
    BOOST_TEST(ran.errors ==
               "warning: left out 1 fixture with no result\nwarning: left out 1 bye\n");
}

BOOST_AUTO_TEST_CASE(the_csv_reads_back_as_a_players_table_whatever_the_names) {
    const std::string results = "winner,loser\n=A1,\"B, \"\"b\"\"\"\n@C,D\n";
    const std::string csv = output_of("rank --results - --output csv", results);
    BOOST_TEST(contains(csv, "1,'=A1,"));
    const Roster roster(Table::parse(csv, "csv"));
    BOOST_TEST(roster.names() == (std::vector<std::string>{"=A1", "@C", "B, \"b\"", "D"}));
    BOOST_TEST(!roster.table().find("group"));
}

BOOST_AUTO_TEST_CASE(a_wrong_call_or_table_is_refused_with_its_cause) {
    check_fails("rank", "say what to rank");
    check_fails("rank --results - --top 3", "do not go together");
    check_fails("rank --entrants 4 --top 1 --games 2", "do not go together");
    check_fails("rank --entrants 4 --by upsets", "--by needs --results");
    check_fails("rank --by upset --results " + league_results(), "'upsets'");
    check_fails("rank --entrants 4 --games 0", "--games");
    check_fails("rank --entrants 2049 --games 1", "at most 2,048");
    check_fails("rank --results -", "no played match", 2, "winner,loser\n");
    check_fails("rank --results -", "line 3", 2, "winner,loser\nA,B\nA,a\n");
    check_fails("rank --results - --column winer=first", "'winner'");
    check_fails("schedule", "say who plays");
    check_fails("schedule --entrants 1", "--entrants");
    check_fails("schedule --entrants 4 --legs 0", "--legs");
    check_fails("schedule --players -", "at least 2", 2, "name\nA\n");
}

/// A console block holds one command and what it prints; a C++ block quotes an example program.
BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(outside_data)

BOOST_AUTO_TEST_CASE(the_premier_league_goes_through_rank_into_simulate) {
    const std::string rank =
        "rank --results " + word(data_file("events/premier-league-2018-19.csv"));
    const json ranking = json_of(rank).at("ranking");
    const json odds = json_of(rank + " --output csv | tourney simulate --players -").at("entrants");
    const Roster published(Table::read(data_file("events/premier-league-2018-19.expected.csv")));
    BOOST_REQUIRE(ranking.size() == 20 && odds.size() == 20);
    double total = 0;
    for (std::size_t place = 0; place < 20; ++place) {
        const json& team = ranking[place];
        const auto count = [&](const char* column) {
            return published.table().number(
                published.find(team.at("name").get<std::string>()).value_or(nobody),
                published.table().require(column));
        };
        // At the maximum of the likelihood, a team is expected to score what it scored.
        double expected = -1;  // for the two matches against itself
        for (const json& other : ranking) {
            const double gap = other.at("rating").get<double>() - team.at("rating").get<double>();
            expected += 2 / (1 + std::pow(10, gap / 400));
        }
        BOOST_TEST(near(expected, count("w") + (count("d") / 2), 1e-3));
        BOOST_TEST(odds[place].at("name") == team.at("name"));
        total += odds[place].at("win").get<double>();
    }
    BOOST_TEST(near(total, 1, 1e-9));
    BOOST_TEST(odds[0].at("name") == "Liverpool FC");  // 33.5 to the champions' 33
    BOOST_TEST(odds[0].at("win").get<double>() > odds[1].at("win").get<double>());
}

BOOST_AUTO_TEST_SUITE_END()
