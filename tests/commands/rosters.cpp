/// Tables of players, workbooks and PGN files that are easy to misread.
#include "support/case_folder.hpp"

#include <fmt/core.h>

using namespace tourney::test;

namespace {

const std::string czech = "roster-czech-cp1250-first-word-right.csv";

std::vector<std::string> entrant_names(const Json& forecast) {
    std::vector<std::string> names;
    for (const Json& entrant : forecast.at("entrants")) {
        names.push_back(entrant.at("name"));
    }
    return names;
}

}  // namespace

BOOST_AUTO_TEST_CASE(text_that_is_not_utf8_is_refused_until_its_encoding_is_named) {
    const CaseFolder cases;
    for (const std::string command : {"simulate", "schedule", "event new --format swiss"}) {
        cases.refused_until(fmt::format("{} --players {}", command, czech),
                            "line 2: this line is not UTF-8", "--encoding windows-1252");
    }
    const Json odds = cases.json("simulate --encoding windows-1250 --players " + czech);
    BOOST_TEST(entrant_names(odds).at(1) == "Čermák Jiří");
    cases.write("games.pgn", "[White \"Zo\xEB\"]\n[Black \"Bo\"]\n[Result \"1-0\"]\n");
    BOOST_TEST(contains(
        cases.refused_until("rank --results games.pgn", "line 1", "--encoding windows-1252"),
        "Zoë"));
}

BOOST_AUTO_TEST_CASE(ratings_with_a_dot_and_three_digits_need_their_decimal_mark) {
    const CaseFolder cases;
    BOOST_TEST(contains(cases.refused_until("event new --format swiss --players "
                                            "roster-rating-dot-and-zero.csv",
                                            "line 2: '2.150'", "--decimal comma"),
                        "Ann"));
    cases.ok("event export saved.json");
    BOOST_TEST(contains(cases.read("saved.json"), R"("Ann","rating":2150)"));
}

BOOST_AUTO_TEST_CASE(first_and_last_names_are_joined_and_the_team_is_no_name) {
    const CaseFolder cases;
    const std::vector<std::string> people{"Ann Lee", "Bob Hale", "Cy Dunn", "Dee Moss"};
    BOOST_TEST(entrant_names(cases.json("simulate --players roster-first-last-team.csv")) ==
               people);
    BOOST_TEST(contains(cases.ok("event new --format swiss --players roster-first-last-team.csv"),
                        "Ann Lee (#1)"));
    BOOST_TEST(contains(
        cases.ok("schedule --players roster-first-last-team.csv --column name=team"), "Rooks"));
}

BOOST_AUTO_TEST_CASE(age_groups_place_nobody_in_a_knockout) {
    const CaseFolder cases;
    const std::string job = "simulate --players roster-age-group-column.csv";
    BOOST_TEST(cases.ok(job + " --seed 1") == cases.ok(job + " --seed 1 --draw seeded"));
    BOOST_TEST(cases.run(job).errors.empty());
    cases.ok("event new --format knockout --players roster-age-group-column.csv");
    cases.ok("event pair");
    cases.ok("event report Ann Dee");
    cases.ok("event report Bob Cy");
}

BOOST_AUTO_TEST_CASE(hosts_is_the_column_host) {
    const CaseFolder cases;
    const std::string table = cases.read("euro-hosts-header-plural.csv");
    const auto odds_with = [&](const std::string& header) {
        cases.write("teams.csv", "name,group," + header + table.substr(table.find(",rating")));
        return "simulate --format euro-2024 --container goals:home=1.5 --runs 300 --seed 1 "
               "--output csv --players teams.csv";
    };
    const std::string with_host = cases.ok(odds_with("host"));
    BOOST_TEST(cases.ok(odds_with("hosts")) == with_host);
    BOOST_TEST(cases.ok(odds_with("cost")) != with_host);
    BOOST_TEST(cases.refused_until(odds_with("Host nation"),
                                   "line 1: there is no column called host",
                                   "--column 'host=Host nation'") == with_host);
    cases.refused_until("event new --format euro-2024 --players teams.csv", "'Host nation'",
                        "--column 'host=Host nation'");
    cases.ok("event export saved.json");
    BOOST_TEST(contains(cases.read("saved.json"), R"("host":"1")"));
}

BOOST_AUTO_TEST_CASE(a_near_miss_is_refused_only_where_the_job_reads_the_column) {
    const CaseFolder cases;
    cases.write("seeds.csv", "name,rating,Seeding\nA,1500,2\nB,1600,1\n");
    cases.refused_until("simulate --players seeds.csv", "'Seeding'", "--column seed=Seeding");
    cases.refused_until("simulate --players seeds.csv", "'Seeding'", "--column seed=");
    cases.ok("schedule --players seeds.csv");
    cases.write("doubt.csv", "name,rating,rating_std\nA,1500,90\nB,1600,20\n");
    cases.refused_until("simulate --runs 10 --players doubt.csv", "'rating_std'",
                        "--column rating_sd=rating_std");
    cases.write("start.csv", "name,rating,Starting points\nA,1500,0\nB,1600,-6\n");
    const std::string league = "simulate --format round-robin --output json --players start.csv";
    const Json odds = Json::parse(
        cases.refused_until(league, "line 1", "--column 'start_points=Starting points'"));
    BOOST_TEST(entrant_in(odds, "A")["win"] == 1.0);
    cases.write("extra.csv", "name,rating,Speed,Shots,Age group,Ranking,Host city,"
                             "Rating change\nA,1500,1,2,U9,1,Ely,3\nB,1600,3,4,U8,2,Ayr,4\n");
    BOOST_TEST(cases.run("simulate --players extra.csv").errors == "");
}

BOOST_AUTO_TEST_CASE(a_misspelt_column_does_not_change_a_competition_s_container) {
    const CaseFolder cases;
    std::string table = cases.read("euro-hosts-header-plural.csv");
    cases.write("teams.csv", table.replace(table.find("attack"), 2, "a"));
    const std::string job = "simulate --format euro-2024 --runs 10 --players teams.csv";
    BOOST_TEST(contains(cases.refused_until(job, "'atack'", "--column attack=atack"), "(goals"));
    BOOST_TEST(contains(cases.refused_until(job, "'atack'", "--column attack="), "(elo"));
}

BOOST_AUTO_TEST_CASE(a_national_rating_seeds_a_dutch_event) {
    const CaseFolder cases;
    cases.ok("event new --format swiss:pairing=dutch,rounds=3 --players "
             "roster-dwz-column-unread.csv");
    cases.ok("event pair");
    // The top half, Zed and Yan, meets the bottom half, Bea and Abe.
    cases.ok("event report Zed Bea");
    cases.ok("event report Yan Abe");
}

BOOST_AUTO_TEST_CASE(nobody_is_seeded_by_the_alphabet_beside_unread_ratings) {
    const CaseFolder cases;
    const std::string start = "event new --format swiss:pairing=dutch,rounds=3 --event ";
    for (const std::string header : {"Blitz_Elo", "ratng", "stärke"}) {
        cases.write("club.csv", "name," + header + "\nZed,2300\nAbe,1200\n");
        cases.refused(start + header + " --players club.csv", "rating=" + header);
        cases.ok(fmt::format("{0}{1} --players club.csv --column rating={1}", start, header));
        cases.refused_until(start + header + "2 --players club.csv", header, "--column rating=");
    }
    cases.write("ids.csv", "name,FIDE,born\nZed,1503014,1990\nAbe,24116068,2011\n");
    cases.ok(start + "ids --players ids.csv");
    cases.refused("event add Yan --set dwz=2200 --event ids", "--rating");
}

BOOST_AUTO_TEST_CASE(a_repeated_row_is_refused_wherever_players_are_read) {
    const CaseFolder cases;
    cases.write("games.csv", "winner,loser\nAnn,Bob\n");
    cases.ok("event new --format swiss --event open");
    for (const std::string command :
         {"simulate", "schedule", "rank", "event new --format swiss", "event add --event open",
          "event import games.csv --format round-robin"}) {
        cases.refused(command + " --players roster-duplicate-row.csv",
                      "line 6: duplicate name: 'Ann' is already on line 2");
    }
    cases.write("two.csv", "name,id\nAnn,7\nAnn,8\n");
    cases.ok("event add --event open --players two.csv");
}

// 500 points make odds of 10^1.25 to 1.
BOOST_AUTO_TEST_CASE(sheets_that_differ_are_refused_until_one_is_named) {
    const CaseFolder cases;
    const Json odds = Json::parse(
        cases.refused_until("simulate --output json --players workbook-last-year-first.xlsx",
                            "the sheets '2030' and '2031'", "--sheet 2031"));
    BOOST_TEST(near(entrant_in(odds, "Birch")["win"], 0.94676, 1e-5));
    cases.refused_until("simulate --players workbook-last-year-first.xlsx --sheet 2031 "
                        "--results x-workbook2.xlsx",
                        "there is no sheet called '2031'", "--sheet 2031/S");
}

BOOST_AUTO_TEST_CASE(what_a_spreadsheet_has_damaged_is_refused) {
    const CaseFolder cases;
    cases.refused("simulate --players x-error-roster.xlsx", "line 3: '#REF!' under 'name'");
    cases.refused("event new --format swiss --players x-error-roster.xlsx", "line 3: '#REF!'");
    cases.refused("rank --results x-round-date.xlsx",
                  "line 2: '2026-01-03' under 'round' is a date");
}

BOOST_AUTO_TEST_CASE(a_workbook_is_read_with_its_escapes_and_under_any_name_of_its_main_part) {
    const CaseFolder cases;
    const std::string ranking = cases.ok("rank --by upsets --output csv --results x-rich.xlsx");
    for (const char* name :
         {"Ash Town", "東京,", "team_x0041_one", "Dog wood", "Elm Park", "Café"}) {
        BOOST_TEST(contains(ranking, name));
    }
    BOOST_TEST(cases.json("rank --results x-workbook2.xlsx")["ranking"][0]["name"] == "Ash");
}

BOOST_AUTO_TEST_CASE(a_pgn_tag_may_span_lines_and_must_agree_with_the_moves) {
    const CaseFolder cases;
    BOOST_TEST(cases.json("rank --results p-split.pgn")["ranking"][0]["name"] == "Ash");
    cases.refused("rank --results p-mismatch.pgn",
                  "line 7: the moves end in 1-0, but the game's tag Result says *");
}
