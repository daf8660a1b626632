/// The organiser's day: results by number, byes, late entries, and pairings that are overruled.
#include "events/club.hpp"
#include "support/checks.hpp"
#include "support/json.hpp"

using namespace tourney;
using namespace tourney::test;

namespace {

constexpr auto dutch_open = "swiss:pairing=dutch,rounds=5,initial-colour=white";

/// One key of each match that a command lists.
std::string listed(const Club& club, const std::string& arguments, const std::string& key) {
    std::string text;
    const Json round = club.json(arguments);
    for (const Json& match : round["matches"]) {
        text += (text.empty() ? "" : ",") +
                (match[key].is_string() ? match[key].get<std::string>() : match[key].dump());
    }
    return text;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(stores)

BOOST_AUTO_TEST_CASE(boards_count_from_1_in_each_round_and_take_their_results_all_or_none) {
    const Club club(dutch_open, 9, "seeded");
    const std::string sheet = club.ok("pair");
    BOOST_TEST(contains(sheet, "Board  White  Rating  Points  Black  Rating  Points"));
    club.fails("report --board 1 1-0 0-1 = 1-0 1-0", "there is no board 5: round 1 has 4 boards");
    club.fails("report --board 1 1-0 won", "board 2: 'won' is no result");
    BOOST_TEST(listed(club, "matches", "status") == "open,open,open,open,bye");
    club.ok("report --board 4 -/+ --board 2 1/2-0");
    club.ok("report --board 1 = 3 0-0");
    BOOST_TEST(listed(club, "matches --round 1", "status") ==
               "tied,first tied,both lost,second won by forfeit,bye");
    BOOST_TEST(club.sql("select name from records where ties = 1 order by name") == "1 5 6");
    BOOST_TEST(club.sql("select name from records where losses = 1 order by name") == "2 3 7 8");
    club.fails("report --board 1 1-0", "`event unreport --board 1 --round 1` takes it back");
    club.ok("unreport --board 1");
    club.ok("report --match 1 1-0");
    BOOST_TEST(listed(club, "pair", "board") == "1,2,3,4,null");
    BOOST_TEST(listed(club, "matches", "id") == "6,7,8,9,10");
}

BOOST_AUTO_TEST_CASE(byes_and_forbidden_pairs_are_kept_until_their_round_and_reach_the_odds) {
    const Club club("swiss:rounds=3", 4);
    club.ok("bye 4 --round 3 --points 1");
    club.ok("bye 3 --round 3 --points 0");
    club.ok("bye 2 --round 2");
    club.ok("bye 2 --round 2 --cancel");
    club.fails("bye 1 --round 4", "round 3 is the last");
    club.ok("forbid 1 2");
    club.ok("export booked.csv");
    BOOST_TEST(club.matches("pair") == "1-3 2-4");
    club.report("1>3 2>4");
    club.ok("export booked.csv");
    BOOST_TEST(club.matches("pair") == "1-4 2-3");
    club.report("4>1 3>2");
    club.fails("pair", "no pairing without a rematch or a forbidden pair");
    club.ok("forbid 1 2 --cancel");
    const Json odds = club.json("odds --runs 1000 --seed 1");
    BOOST_TEST(odds["entrants"][3]["name"] == "4");
    BOOST_TEST(odds["entrants"][3]["points"] == 2.0);
    BOOST_TEST(club.matches("pair") == "1-2");
    club.ok("check");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_CASE(a_league_keeps_the_goals_of_a_result_by_board) {
    const Club club("round-robin:points=3/1/0", 4);
    club.ok("pair");
    club.ok("report --board 1 0-1 0-0");
    BOOST_TEST(listed(club, "matches --round 1", "score") == "[0.0,1.0],[0.0,0.0]");
    BOOST_TEST(club.column("points") == "3 1 1 0");
    const Club goals("round-robin:tiebreaks=goals", 4);
    goals.ok("pair");
    goals.ok("report --board 1 = 1/2-1/2");
    BOOST_TEST(listed(goals, "matches --round 1", "score") == "null,null");
}

BOOST_AUTO_TEST_CASE(a_word_of_a_name_will_do_if_only_one_name_has_it) {
    const Club club;
    club.ok("new --format swiss:pairing=adjacent --draw manual");
    club.ok("add 'Moss, Ada' 'Moss, Ben' 'Sabo, Zoé' Ada");
    club.ok("pair");
    club.fails("report moss ben", "could be 'Moss, Ada' or 'Moss, Ben'");
    BOOST_TEST(contains(club.ok("report 'ada moss' ben"), "Moss, Ada beat Moss, Ben"));
    BOOST_TEST(contains(club.ok("report zoe ada"), "Sabo, Zoé beat Ada\n"));
    BOOST_TEST(contains(club.ok("matches --round 1 --by-name"),
                        "Ada             0      2  First   Sabo, Zoé\nMoss, Ada"));
}

BOOST_AUTO_TEST_CASE(a_latecomer_gets_points_for_missed_rounds_or_a_game_with_the_byes_holder) {
    const Club club(dutch_open, 5, "seeded");
    club.ok("pair");
    club.ok("report --board 1 1-0 1-0");
    BOOST_TEST(club.matches("pair") == "1-5 3-4 2-bye");
    club.ok("add 6 --rating 1950 --points 0.5");
    club.fails("pair 6 1", "round 2 already has");
    club.ok("pair 6 2");
    BOOST_TEST(club.matches("matches") == "1-5 3-4 2-6");
    club.ok("report --board 1 = = 1-0");
    BOOST_TEST(club.sql("select player from places order by place") == "1 6 2 3 4 5");
    BOOST_TEST(club.column("points") == "1.5 1.5 1.5 1.5 0.5 0");
    const Ran checked = club.in_shell("tourney event check --output csv");
    BOOST_TEST(checked.status == 1);
    BOOST_TEST(contains(checked.output, "\n2,3,6 v 2,"));
}

BOOST_AUTO_TEST_CASE(unpair_takes_a_round_back_and_a_pair_forbidden_meanwhile_is_kept_apart) {
    const Club club(dutch_open, 6, "seeded");
    club.fails("unpair", "no round has been paired");
    BOOST_TEST(club.matches("pair") == "1-4 2-5 3-6");
    club.ok("forbid 1 4");
    club.ok("report --board 2 1-0");
    club.fails("unpair", "round 1 has 1 result");
    club.ok("unpair --force");
    BOOST_TEST(club.matches("pair") == "1-5 2-4 3-6");
    const Club cup("knockout", 4, "seeded");
    cup.ok("pair");
    cup.ok("unpair");
    cup.ok("add 5");
    BOOST_TEST(cup.matches("pair") == "4-5");
}

BOOST_AUTO_TEST_CASE(a_late_entry_does_not_move_the_end_of_the_accelerated_group) {
    const Club club("swiss:pairing=dutch,rounds=7,acceleration=baku", 8, "seeded");
    club.ok("pair");
    club.ok("add strong --rating 1950");
    club.ok("edit 1 --rating 1300");
    club.ok("add weak --rating 1550");
    BOOST_TEST(club.sql("select player from virtual_points where round = 2 order by player") ==
               "1 2 3 4 9");
    club.ok("check");
    club.fails("new --event other --format swiss:pairing=dutch,acceleration=baku",
               "needs the number of rounds");
}

BOOST_AUTO_TEST_CASE(chess_players_are_numbered_by_rating_then_title_then_name) {
    const Club club;
    club.folder().write(
        "players.csv",
        "name,rating,title\nCy,2000,\nBo,2000,\nDi,2000,WFM\nAl,,\nEd,2000,FM\nFi,2001,\n");
    club.ok("new --format swiss:pairing=dutch,rounds=3 --players players.csv");
    BOOST_TEST(club.column("name") == "Fi Ed Di Bo Cy Al");
}

BOOST_AUTO_TEST_CASE(
    a_brackets_match_is_reported_once_its_sides_are_known_by_the_number_on_the_chart) {
    const Club club("double-elimination", 8, "seeded");
    club.ok("pair");
    club.report("2>7");
    BOOST_TEST(contains(club.ok("report 3 6"), "Match 6 can be played"));
    club.fails("report --match 5 1-0", "there is no match 5 with both its sides");
    club.report("2>3");
    club.ok("report --match 8 2-0");
    BOOST_TEST(club.sql("select id from matches where status <> 'open' order by id") == "3 4 6 8");
    club.report("1>8 4>5");
    BOOST_TEST(listed(club, "pair", "id") == "5,7");
    club.ok("show --report wall.html");
    const Club regular("double-elimination", 8, "seeded");
    regular.play_out();
    club.play_out();
    BOOST_TEST(club.sql("select id, round, label from matches order by id") ==
               regular.sql("select id, round, label from matches order by id"));
}

BOOST_AUTO_TEST_CASE(every_form_of_a_brackets_matches_has_those_that_pair_has_yet_to_make) {
    const Club club("knockout", 8, "seeded");
    club.ok("pair");
    club.report("1>8 4>5 2>7");
    BOOST_TEST(club.ok("matches") == "Matches\n"
                                     "Round  Board  Match  First  Second  Part\n"
                                     "    1      4      4  3      6       Quarter-final\n"
                                     "    2             5  1      4       Semi-final\n");
    BOOST_TEST(club.matches("matches") == "3-6 1-4");
    BOOST_TEST(club.matches("matches --round 2") == "1-4");
    BOOST_TEST(club.ok("matches --output csv")
                   .ends_with("board\n1,4,3,3,6,6,open,,,Quarter-final,,4\n"
                              "2,5,1,1,4,4,open,,,Semi-final,,\n"));
    BOOST_TEST(club.ok("matches --by-name") == "Matches, by name\n"
                                               "Name  Round  Board  Opponent\n"
                                               "1         2         4\n"
                                               "3         1      4  6\n"
                                               "4         2         1\n"
                                               "6         1      4  3\n");
}

BOOST_AUTO_TEST_CASE(a_bracket_after_groups_goes_on_with_the_events_numbers) {
    const Club club("round-robin:groups=2,advance=2+double-elimination", 4, "seeded");
    club.ok("pair");
    club.ok("report --board 1 1-0 1-0");
    BOOST_TEST(listed(club, "matches", "id") == "3,4");
    club.ok("report --match 4 1-0");
    BOOST_TEST(listed(club, "pair", "id") == "3");
    const std::string chart = club.ok("show");
    BOOST_TEST(contains(chart, "L3"));
    BOOST_TEST(contains(chart, "Points\n  1  "));
}
