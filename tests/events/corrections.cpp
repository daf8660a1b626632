/// Steps out of the usual order, and files that hold less than an event does.
#include "events/club.hpp"
#include "support/json.hpp"

using namespace tourney::test;

BOOST_AUTO_TEST_SUITE(stores)

BOOST_AUTO_TEST_CASE(a_forced_result_does_not_use_up_a_round_for_a_requested_bye) {
    const Club club("swiss:pairing=adjacent", 4);
    club.ok("pair");
    club.report("1>2 3>4");
    club.ok("bye 1");
    club.fails("report 1 3 --force", "'1' sits out round 2");
}

BOOST_AUTO_TEST_CASE(whoever_loses_an_opponent_meets_the_player_with_the_bye) {
    const Club club("swiss:pairing=adjacent", 5);
    BOOST_TEST(club.matches("pair") == "1-2 3-4 5-bye");
    club.ok("remove 2");
    BOOST_TEST(club.matches("matches") == "3-4 1-5");
}

BOOST_AUTO_TEST_CASE(a_table_of_results_gives_no_bye_to_one_who_has_withdrawn) {
    const Club club("swiss:pairing=adjacent,rounds=2", 6);
    club.ok("pair");
    club.report("1>2 3>4 5>6");
    club.ok("withdraw 6");
    club.play_out();
    BOOST_TEST(contains(club.in_shell("tourney event export x.csv").errors, "holds no withdrawal"));
    club.ok("import x.csv --format swiss:pairing=adjacent,rounds=2");
    BOOST_TEST(club.sql("select wins, losses from records where name = '6'") == "0|1 0|1");
}

BOOST_AUTO_TEST_CASE(an_export_writes_no_player_as_a_bye) {
    const Club club("swiss", 2);
    club.ok("add Bye");
    club.fails("export x.csv", "would be read as a bye");
}

BOOST_AUTO_TEST_CASE(an_import_makes_no_player_of_a_placeholder_or_of_another_apostrophe) {
    const Club club;
    club.folder().write("x.csv", "home,away,home_score,away_score\nO'Neill,Bob,1,0\n"
                                 "Cy,O’Neill,0,2\nWinner of A,TBD,,\nBob,Cy,,\n");
    const Ran ran = club.in_shell("tourney event import x.csv --format round-robin");
    BOOST_TEST(contains(ran.output, "3 players and 2 results"));
    BOOST_TEST(club.matches("matches") == "Bob-Cy");
}

BOOST_AUTO_TEST_CASE(either_leg_can_be_corrected) {
    const Club club("round-robin:legs=2", 2);
    club.play_out();
    BOOST_TEST(contains(club.ok("unreport 1 2 --round 1"), "1 beat 2 in round 1"));
    BOOST_TEST(contains(club.ok("report 2 1"), "2 beat 1 in round 1"));
    club.fails("unreport 1 2 --round 3", "no result against each other in round 3");
}

BOOST_AUTO_TEST_CASE(in_the_odds_two_who_have_withdrawn_both_lose) {
    const Club club("round-robin", 4);
    BOOST_TEST(club.matches("pair") == "1-4 2-3");
    club.ok("withdraw 3");
    club.ok("withdraw 4");
    const Json odds = club.json("odds --runs 100 --seed 1");
    BOOST_TEST((odds["entrants"][2]["points"] == 0.0 && odds["entrants"][3]["points"] == 0.0));
}

BOOST_AUTO_TEST_CASE(late_entries_go_by_rating_only_where_the_draw_did) {
    const Club club;
    club.ok("new --format swiss");
    club.ok("add A --rating 2000");
    club.ok("add B --rating 1000");
    club.ok("pair");
    club.ok("add --players " +
            word(club.folder().write("late.csv", "name,rating\nC,900\nD,1500\nE,2100\nF,\n")));
    BOOST_TEST(club.column("name") == "E A D B C F");

    const Club unrated;
    unrated.ok("new --format swiss");
    unrated.ok("add A B");
    unrated.ok("pair");
    unrated.ok("add X --rating 1400");
    unrated.ok("add Y --rating 1500");
    BOOST_TEST(unrated.column("name").ends_with(" X Y"));
}

BOOST_AUTO_TEST_CASE(a_player_without_a_group_is_named_and_can_be_given_one) {
    const Club club;
    club.ok("new --format round-robin:groups=2 --players " +
            word(club.folder().write("p.csv", "name,group\n1,A\n2,A\n3,B\n")));
    club.ok("add 4");
    club.fails("pair", "'4': this entrant has no group");
    club.ok("edit 4 --set Group=B");
    BOOST_TEST(club.matches("pair") == "1-2 3-4");
    club.fails("edit 4 --set seed=first", "not a finite number");
}

BOOST_AUTO_TEST_CASE(a_mistyped_option_or_database_is_no_name_and_shows_no_password) {
    const Club club("swiss", 2);
    club.fails("add Ann -rating 1800", "there is no option '-rating'");
    club.ok("add -- -dash");
    for (const std::string slip :
         {"add Ann -db postgresql://u:hidden@h/db", "list --db u:hidden@h/db"}) {
        const Ran ran = club.in_shell("tourney event " + slip);
        BOOST_TEST(ran.status == 2);
        BOOST_TEST(!contains(ran.output + ran.errors, "hidden"));
    }
}

BOOST_AUTO_TEST_CASE(a_round_is_not_complete_while_a_cleared_match_waits_to_be_paired) {
    const Club club("knockout", 6, "seeded");
    club.ok("pair");
    club.report("3>6 4>5");
    club.ok("pair");
    club.report("1>4 2>3");
    club.ok("unreport 3 6 --cascade");
    BOOST_TEST(contains(club.ok("report 6 3"), "Round 2 has matches still to be paired"));
}

BOOST_AUTO_TEST_CASE(nobody_wins_a_final_that_neither_side_comes_to) {
    for (const bool withdraws : {false, true}) {
        const Club club("knockout", 4, "seeded");
        club.ok("pair");
        club.report("1>4 2>3");
        if (withdraws) {
            club.ok("withdraw 1");
            club.ok("withdraw 2");
        } else {
            club.ok("pair");
            BOOST_TEST(contains(club.ok("report 1 2 --forfeit --tie"), "nobody won"));
        }
        BOOST_TEST(club.column("rank") == "2 2 3 3");
        club.fails("odds", "nobody won");
    }
}

BOOST_AUTO_TEST_CASE(after_a_match_that_neither_side_comes_to_the_next_opponent_has_a_walkover) {
    const Club club("knockout", 4, "seeded");
    club.ok("pair");
    club.report("1=4", "--forfeit");
    const Json odds = club.json("odds");
    BOOST_TEST((odds["entrants"][0]["win"] == 0 && odds["entrants"][3]["win"] == 0));
    BOOST_TEST(contains(club.ok("report 3 2"), "Over: 3 won"));
    BOOST_TEST(club.column("rank") == "1 3 3 3");
    club.ok("unreport 1 4");
    club.report("4>1");
    BOOST_TEST(club.matches("pair") == "3-4");
}

BOOST_AUTO_TEST_CASE(a_score_is_corrected_where_the_winner_stands) {
    const Club club("knockout", 4, "seeded");
    club.play_out();
    BOOST_TEST(contains(club.ok("report 1 4 --score 3-1"), "Corrected: 1 beat 4 3-1"));
    BOOST_TEST(club.column("name") == "1 2 3 4");
    club.fails("report 1 4 --score 3-1", "already has a result");
    club.fails("report 4 1 --score 3-1", "already has a result");
}

BOOST_AUTO_TEST_CASE(a_score_is_not_corrected_where_others_would_have_gone_through) {
    const Club club("round-robin:advance=2,tiebreaks=goal-difference+knockout", 3);
    club.ok("pair");
    club.report("1>2", "--score 5-0");
    club.report("2>3", "--score 3-0");
    club.report("3>1", "--score 2-0");
    BOOST_TEST(club.matches("pair") == "1-3");
    club.report("1>3");
    club.fails("report 2 3 --score 9-0", "changes who meets whom");
    BOOST_TEST(contains(club.ok("report 1 2 --score 6-0"), "Corrected"));
}

BOOST_AUTO_TEST_CASE(a_swiss_with_one_player_left_can_be_finished) {
    for (const std::string format : {"swiss:rounds=3", "swiss"}) {
        const Club club(format, 3);
        club.ok("pair");
        club.report("1>2");
        club.ok("withdraw 2");
        club.ok("withdraw 3");
        BOOST_TEST(contains(club.ok("pair"), "1 has the bye"));
        club.fails("pair --force", "the event is over: 1 won");
    }
}

BOOST_AUTO_TEST_CASE(a_round_robin_takes_any_fixture_to_come_but_no_result_twice) {
    const Club club("round-robin:legs=2", 4);
    BOOST_TEST(club.matches("pair") == "1-4 2-3");
    club.report("1>4");
    club.fails("report 1 4", "already has a result");
    club.report("1>2 2>1");
    club.fails("report 1 2", "already has a result");
    club.play_out();
    BOOST_TEST(club.column("played") == "6 6 6 6");
}

BOOST_AUTO_TEST_SUITE_END()
