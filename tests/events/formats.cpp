#include "events/club.hpp"
#include "support/json.hpp"

using namespace tourney::test;

BOOST_AUTO_TEST_SUITE(stores)

BOOST_AUTO_TEST_CASE(a_double_elimination_with_byes_finishes_and_all_but_one_lose_twice) {
    for (const auto& [players, losses] : {std::pair(2, "0 2"), {3, "0 2 2"}, {5, "0 2 2 2 2"}}) {
        const Club club("double-elimination", players, "seeded");
        club.play_out();
        BOOST_TEST(club.column("losses") == losses);
        club.fails("pair", "the event is over: 1 won");
    }
}

BOOST_AUTO_TEST_CASE(the_losers_of_a_double_elimination_avoid_an_early_rematch) {
    const Club club("double-elimination", 8, "seeded");
    club.ok("pair");
    club.report("1>8 4>5 2>7 3>6");
    BOOST_TEST(club.matches("pair") == "1-4 2-3 5-8 6-7");
    club.report("1>4 2>3 5>8 6>7");
    BOOST_TEST(club.matches("pair") == "1-2 3-5 4-6");
    BOOST_TEST(club.column("rank") == "1 1 1 1 1 1 7 7");
}

BOOST_AUTO_TEST_CASE(when_nobody_turns_up_the_other_semi_final_gives_the_champion) {
    for (const bool is_paired : {false, true}) {
        const Club club("knockout", 4, "seeded");
        club.ok(is_paired ? "pair" : "report 1 4 --force");
        club.ok("withdraw 2");
        club.ok("withdraw 3");
        if (is_paired) {
            club.report("1>4");
        }
        club.fails("pair", "the event is over: 1 won");
    }
}

BOOST_AUTO_TEST_CASE(a_deep_undo_is_refused_naming_the_later_matches_unless_it_cascades) {
    const Club club("knockout", 8, "seeded");
    club.play_out();
    BOOST_TEST(club.column("rank") == "1 2 3 3 5 5 5 5");
    club.fails("unreport 1 8", "1 beat 4 and 1 beat 2; --cascade");
    club.fails("add 9", "only a Swiss");
    club.ok("unreport 1 8 --cascade");
    BOOST_TEST(club.matches("matches") == "1-8");
    BOOST_TEST(club.sql("select count(*) from matches") == "5");
    club.fails("report 8 1 --tie", "needs a winner");
    club.fails("report 8 2 --force", "have not both reached");
    club.report("8>1", "--score 1-1");
    BOOST_TEST(club.matches("pair") == "4-8");
}

BOOST_AUTO_TEST_CASE(force_starts_the_matches_of_a_bracket_that_wait_for_nobody) {
    const Club club("knockout", 8, "seeded");
    club.ok("pair");
    club.fails("pair --force", "no further match can be made");
    club.report("1>8 5>4 2>7");
    BOOST_TEST(club.matches("pair --force") == "1-5");
    club.ok("remove 3");
    BOOST_TEST(club.matches("pair --force") == "2-6");
}

BOOST_AUTO_TEST_CASE(the_draw_clubs_keeps_club_mates_apart) {
    const Club club;
    club.ok("new --format knockout --draw clubs");
    club.ok("add a1 a2 a3 a4 a5 --club Alpha");
    club.ok("add b1 b2 b3 --club Beta");
    int within = 0;
    const Json round = club.json("pair");
    for (const Json& match : round["matches"]) {
        within += static_cast<int>((match["first"]["id"] <= 5) == (match["second"]["id"] <= 5));
    }
    BOOST_TEST(within == 1);
}

BOOST_AUTO_TEST_CASE(an_odd_round_robin_has_three_rounds_and_no_points_for_resting) {
    const Club club("round-robin", 3);
    club.play_out();
    BOOST_TEST(club.json("standings")["round"] == 3);
    BOOST_TEST(club.column("played") == "2 2 2");
    BOOST_TEST(club.column("points") == "2 1 0");
}

BOOST_AUTO_TEST_CASE(a_cycle_of_head_to_head_goes_to_the_next_tie_break) {
    const Club club("round-robin:tiebreaks=head-to-head/goal-difference", 4);
    club.report("1>2 2>3 1>4 2>4 3>4", "--force --score 1-0");
    club.report("3>1", "--force --score 3-0");
    BOOST_TEST(club.column("name") == "3 2 1 4");
    BOOST_TEST(club.column("rank", "--tiebreaks head-to-head") == "1 1 1 4");
    club.fails("report 1 2 --force", "none left for '1' and '2'");
}

BOOST_AUTO_TEST_CASE(the_standings_read_starting_points_and_other_columns_of_the_players) {
    const Club club("round-robin:tiebreaks=column:conduct/seed", 4);
    club.ok("edit 1 --set conduct=0");
    club.report("1=2 1=3 1=4 2=3 2=4 3=4", "--force");
    BOOST_TEST(club.column("name") == "1 2 3 4");
    club.ok("edit 1 --set conduct=-2");
    club.ok("edit 2 --set start_points=-3 --set cards=4");
    BOOST_TEST(club.column("name") == "3 4 1 2");
    BOOST_TEST(club.column("points") == "1.5 1.5 1.5 -1.5");
    BOOST_TEST(club.json("standings")["standings"][2]["tiebreaks"]["column:conduct"] == -2);
    BOOST_TEST(club.column("name", "--tiebreaks column:-rating") == "4 3 1 2");
    BOOST_TEST(club.json("odds --runs 10")["entrants"][2]["win"] == 1);
    club.fails("standings --tiebreaks column:fouls", "the column 'fouls'");
    club.fails("edit 3 --set conduct=good", "'good'");
    club.fails("edit 3 --set start_points=0.001", "at most two decimals");
    club.fails("edit 3 --set start_points=many", "'many'");
}

BOOST_AUTO_TEST_CASE(a_swiss_by_score_pairs_and_ranks_by_the_totals) {
    const Club club("swiss:pairing=adjacent,rounds=2,points=score,walkover=350", 5);
    BOOST_TEST(club.matches("pair") == "1-2 3-4 5-bye");
    club.fails("report 1 2", "needs --score");
    club.fails("report 1 2 --score 20000000-0", "10,000,000");
    club.report("1>2", "--score 204-199");
    club.report("3>4", "--score 600-590.5");
    BOOST_TEST(club.column("name") == "3 4 5 1 2");
    BOOST_TEST(club.column("points") == "600 590.5 350 204 199");
    BOOST_TEST(club.matches("pair") == "3-5 1-4 2-bye");
    BOOST_TEST(contains(club.in_shell("tourney event odds --runs 10").output, "gives no scores"));
}

BOOST_AUTO_TEST_CASE(groups_lead_to_a_knockout_without_those_who_have_withdrawn) {
    const Club club("round-robin:groups=2,advance=2+knockout", 6, "seeded");
    club.report("1>4 1>5 4>5 2>3 2>6 3>6", "--force");
    BOOST_TEST(club.column("name") == "1 4 5 2 3 6");
    BOOST_TEST(club.column("rank") == "1 2 3 1 2 3");
    club.ok("withdraw 3");
    BOOST_TEST(club.matches("pair") == "1-6 2-4");
    club.report("6>1");
    club.fails("unreport 4 5", "6 beat 1");
    club.play_out();
    BOOST_TEST(club.column("name") == "2 6 1 4 3 5");
    club.ok("unreport 4 5 --cascade");
    BOOST_TEST(club.matches("pair") == "4-5");
}

BOOST_AUTO_TEST_SUITE_END()

// The ratings fall by 100 from each player to the next.
static double beats(double gap) {
    return 1 / (1 + std::pow(10, -gap / 4));
}

BOOST_AUTO_TEST_CASE(the_odds_of_a_knockout_under_way_are_those_of_the_closed_form) {
    const Club club("knockout", 4, "seeded");
    club.ok("pair");
    club.report("4>1");
    Json odds = club.json("odds --report odds.html");
    BOOST_TEST(odds["method"] == "exact");
    BOOST_TEST(odds["entrants"][0]["win"] == 0);
    BOOST_TEST(near(odds["entrants"][1]["win"], beats(1) * beats(2), 1e-12));
    club.ok("withdraw 2");
    odds = club.json("odds");
    BOOST_TEST(near(odds["entrants"][2]["win"], beats(1), 1e-12));
}

BOOST_AUTO_TEST_CASE(the_odds_of_a_swiss_take_its_open_matches_byes_and_withdrawals) {
    const Club club("swiss:pairing=adjacent,rounds=2,advance=2,tiebreaks=seed+knockout", 6);
    club.ok("withdraw 6");
    club.ok("bye 5 --points 0");
    club.ok("pair");
    club.report("2>1");
    club.ok("bye 5 --points 0");
    // Seeds part those with one point, so 4 must beat both 3 and 2.
    const double four_is_through = (1 - beats(1)) * (1 - beats(2));
    const Json odds = club.json("odds --runs 40000 --seed 1");
    BOOST_TEST(odds["entrants"].size() == 5);
    BOOST_TEST(near_in_sample(sum_of(odds["entrants"][3]["place"], 2), four_is_through, 40000));
    BOOST_TEST(odds["entrants"][4]["place"][4] == 1);
    BOOST_TEST(odds["mean_matches"] == 5);
    BOOST_TEST(club.json("odds --runs 40000 --seed 1 --threads 1 --checkpoint runs") == odds);
    BOOST_TEST(club.json("odds --replay 1")["matches"].size() == 5);
}

BOOST_AUTO_TEST_CASE(before_the_draw_the_odds_are_those_of_simulate) {
    const Club club("double-elimination", 6, "random");
    BOOST_TEST(club.json("odds --runs 1000 --seed 5") ==
               json_of("simulate --format double-elimination --draw random --runs 1000 --seed 5 "
                       "--players " +
                       word(club.path("players.csv"))));
    club.ok("add 7");
    club.fails("odds --runs 10", "7 has no rating");
}
