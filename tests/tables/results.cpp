/// What the rows of a table of results say, in the layouts that people download.
#include "readings.hpp"

using namespace tourney;
using namespace tourney::test;
using namespace std::string_literals;

BOOST_AUTO_TEST_CASE(the_usual_football_layouts_need_no_mapping) {
    for (const auto* file :
         {"Div,Date,HomeTeam,AwayTeam,FTHG,FTAG,FTR,HTHG,HTAG,HTR,HS,AS,B365H,B365D,AHh\n"
          "E0,13/08/23,Ash,Elm,0,2,A,0,1,A,5,9,2.1,3.4,-0.5\n",
          "Round,Date,Team 1,FT,Team 2\n1,Sat Aug 3 2024,Ash,0-2,Elm\n",
          "Match Number,Round Number,Date,Location,Home Team,Away Team,Result\n"
          "1,1,16/08/2024 20:00,Ash Park,Ash,Elm,0 - 2\n",
          "date,home_team,away_team,home_score,away_score,tournament,city,country,neutral\n"
          "2024-08-03,Ash,Elm,0,2,Cup,Oslo,Norway,FALSE\n"}) {
        BOOST_TEST(played(file) == "Ash<Elm 0-2");
        BOOST_TEST(read_files({file}).results.played.at(0).first_at_home);
    }
}

BOOST_AUTO_TEST_CASE(one_cell_holds_both_scores_in_any_usual_spelling) {
    for (const auto& [cell, reading] : std::initializer_list<std::pair<const char*, const char*>>{
             {"2-1", "A>B 2-1"},
             {"2 : 11", "A<B 2-11"},
             {"107–89", "A>B 107-89"},
             {"'3-0", "A>B 3-0"},
             {"1/2-1/2", "A=B 0.5-0.5"},
             {"½ - ½", "A=B 0.5-0.5"},
             {"0,5-0,5", "A=B 0.5-0.5"},
             {"1½-2½", "A<B 1.5-2.5"},
             {"+/-", "A>B forfeit"},
             {"- - +", "A<B forfeit"},
             {"-/-", "A=B absent"},
             {"2-1 (0-1)", "A>B 2-1"},
             {"2-1 a.e.t.", "A>B 2-1"},
             {"3-2 2OT", "A>B 3-2"},
             {"1-0 HT", "A v B"},
             {"1-0 (abandoned)", "A v B"},
             {"1-1 (2-4 pens)", "A<B 1-1"},
             {"1-1 (2-4)", "A<B 1-1"},
             {"(4) 1–1 (2)", "A>B 1-1"},
             {"3-4 pen. 1-1 a.e.t. (1-1, 0-1)", "A<B 1-1"},
             {"6-4 3-6 6-7(5)", "A<B 1-2"},
             {"6-4,6-3", "A>B 2-0"},
             {"3-0 awarded", "A>B 3-0 forfeit"},
             {"B", "A<B"},
             {"draw", "A=B"},
             {"", "A v B"},
             {"postponed", "A v B"}}) {
        BOOST_TEST(played("home;away;result\nA;B;"s + cell) == reading);
    }
}

BOOST_AUTO_TEST_CASE(a_score_that_does_not_tell_who_won_is_refused) {
    for (const auto* cell : {"2", "2-", "2-1-0-0", "15:00", "2-1 maybe", "W", "6-4 4-6"}) {
        BOOST_TEST(refuses_results("home;away;score\nA;B;"s + cell, "is no score such as 2-1"));
    }
    BOOST_TEST(refuses_results("home,away,score\nA,B,2024-02-01", "turned it into a date"));
    BOOST_TEST(refuses_results("home,away,score\nA,B,W/O", "nothing says who won"));
    BOOST_TEST(refuses_results("home,away,score\nA,B,6-1 2-0 ret.", "nothing says who won"));
    BOOST_TEST(played("home,away,score,winner\nA,B,6-1 2-0 ret.,B") == "A<B");
}

BOOST_AUTO_TEST_CASE(a_named_winner_settles_a_level_score_and_must_agree_with_any_other) {
    const std::string row = "home,away,home_score,away_score,winner\nA,B,";
    BOOST_TEST(played(row + "1,1,away") == "A<B 1-1");
    BOOST_TEST(played(row + "1,1,b") == "A<B 1-1");
    BOOST_TEST(refuses_results(row + "0,1,A", "line 2: the score does not go with the winner 'A'"));
    BOOST_TEST(refuses_results(row + "1,1,C", "'C' is neither side"));
    BOOST_TEST(refuses_results(row + "1,,", "is empty"));
    BOOST_TEST(refuses_results("winner,loser,score\nA,B,2-2", "line 2: the score is level"));
}

BOOST_AUTO_TEST_CASE(no_hint_makes_one_side_the_winner_of_every_match) {
    BOOST_TEST(refuses_results("Heim,Gast,Tore\nA,B,0-2", "⟨column home=HEADER⟩"));
    BOOST_TEST(refuses_results("home,away,Tore\nA,B,0-2", "⟨column score=Tore⟩"));
    BOOST_TEST(refuses_results("home,away,x,y\nA,B,0,2", "⟨column home_score=HEADER⟩"));
    BOOST_TEST(refuses_results("home,away,home_score,y\nA,B,0,2", "⟨column away_score=HEADER⟩"));
    const auto with = [](const std::vector<std::string>& pairs) {
        return [=] { played("Team 1,FT,Team 2\nA,0-2,B", {parse_renamed(pairs)}); };
    };
    BOOST_TEST(refuses(with({"winner=Team 1", "loser=Team 2"}), "the scores tell who won"));
    BOOST_TEST(refuses(with({"home_score=FT", "away_score=FT"}), "cannot be both"));
}

BOOST_AUTO_TEST_CASE(a_bye_keeps_its_own_score) {
    BOOST_TEST(played("home,away,home_score,away_score\nA,bye,0.5,0\nB,bye,0,0\nC,bye,1,0\n"
                      "D,bye,,\nbye,E,0,½\nF,bye,3,\n") ==
               "A bye 50 | B bye 0 | C bye | D bye | E bye 50 | F bye 300");
    BOOST_TEST(played("White,Black,Result\nA,bye,½\nB,not paired,0\nC,bye,1-0\nD,bye,1/2-1/2\n") ==
               "A bye 50 | B bye 0 | C bye | D bye 50");
}

BOOST_AUTO_TEST_CASE(a_match_that_was_not_played_is_a_forfeit) {
    const std::string header = "home,away,home_score,away_score,winner\n";
    BOOST_TEST(played(header + "A,B,,,B\nA,B,0,-1,\nA,B,-1,-1,\nA,B,-,+,\nA,B,DQ,0,\n") ==
               "A<B forfeit | A>B forfeit | A=B absent | A<B forfeit | A<B forfeit");
    BOOST_TEST(played("Winner,Loser,Comment\nA,B,Walkover\nA,B,Retired\n") == "A>B forfeit | A>B");
    BOOST_TEST(played("home,away,score,forfeit\nA,B,3-0,yes\n") == "A>B 3-0 forfeit");
    BOOST_TEST(refuses_results("home,away,score,forfeit\nA,B,3-0,FALSCH", "neither true nor"));
    BOOST_TEST(played("White,Black,Result\nA,B,0-0\n") == "A=B absent");
}

BOOST_AUTO_TEST_CASE(minus_one_is_a_score_where_others_are_below_zero) {
    BOOST_TEST(played("home,away,home_score,away_score\nA,B,-1,0\nA,B,2,-3\n") ==
               "A<B -1-0 | A>B 2--3");
    BOOST_TEST(played("home,away,home_score,away_score\nA,B,1,-1\n") == "A>B 1--1");
}

BOOST_AUTO_TEST_CASE(a_winner_without_any_column_of_scores_has_played) {
    BOOST_TEST(played("home,away,winner\nA,B,B\nA,B,draw\nA,B,\n") == "A<B | A=B | A v B");
    BOOST_TEST(played("Team A,Team B,winner\nX,Y,A\n") == "X>Y");
    BOOST_TEST(refuses_results("home,away,winner\nA,B,C\n", "'C' is neither side"));
}

BOOST_AUTO_TEST_CASE(two_sides_alone_are_fixtures_with_their_home_side) {
    const Reading reading = read_files({"round,home,away\n1,B,A\n2,B,TBD\n"});
    BOOST_TEST(reading.text() == "B v A");
    BOOST_TEST(reading.results.announced.at(0).first_at_home);
    BOOST_TEST(reading.results.unplayed == 2);
    BOOST_TEST(played("home,away,score,status\nA,B,0-0,Postponed\n") == "A v B");
    BOOST_TEST(played("home,away,score,comment\nA,B,1-0,Postponed\n") == "A>B 1-0");
}

BOOST_AUTO_TEST_CASE(a_tennis_draw_is_read_by_names_with_its_walkovers) {
    const std::string draw = "tourney_date,winner_id,winner_name,loser_id,loser_name,score,round\n"
                             "20240115,1,A,2,B,7-6(3) 6-6 RET,F\n"
                             "20240115,1,A,3,C,W/O,SF\n"
                             "20240115,2,B,4,D,6-4 3-6 [10-8],SF\n";
    BOOST_TEST(played(draw) == "B>D 2-1 | A>C forfeit | A>B");
}

BOOST_AUTO_TEST_CASE(a_shootout_is_kept_even_where_the_leg_had_another_winner) {
    const Reading reading = read_files({"home,away,home_score,away_score,shootout_winner\n"
                                        "A,B,1,0,B\nA,B,2,2,B\nA,B,2,2,\n"});
    BOOST_TEST(reading.text() == "A>B 1-0 | A<B 2-2 | A=B 2-2");
    const std::vector<Result>& legs = reading.results.played;
    BOOST_TEST((legs[0].shootout == Winner::second && legs[1].shootout == Winner::second));
    BOOST_TEST(!legs[2].shootout);
    BOOST_TEST(played("home,away,score,home_pens,away_pens\nA,B,0-0,5,4\n") == "A>B 0-0");
    BOOST_TEST(refuses_results("home,away,score,shootout_winner\nA,B,1-1,C", "neither side"));
}

BOOST_AUTO_TEST_CASE(neutral_ground_is_a_truth_value) {
    const Results results =
        read_files({"home,away,score,neutral\nA,B,1-0,TRUE\nA,B,1-0,no\nA,B,1-0,1\nA,B,1-0,Oslo\n"})
            .results;
    std::string grounds;
    for (const Result& result : results.played) {
        grounds += result.neutral ? 'N' : 'H';
    }
    BOOST_TEST(grounds == "NHNH");
    BOOST_TEST(refuses([&] { results.require(Question::ground); }, "line 5: 'Oslo' does not say"));
}

BOOST_AUTO_TEST_CASE(a_column_game_counts_only_if_each_pair_starts_at_one) {
    const std::string header = "game,home,away,score\n";
    BOOST_TEST(read_files({header + "1,A,B,1-0\n2,B,A,1-0\n"}).results.played.at(1).game == 2);
    const Results numbered = read_files({header + "1,A,B,1-0\n2,C,D,1-0\n"}).results;
    BOOST_TEST((numbered.played.at(0).game == 0 && numbered.played.at(1).game == 0));
    BOOST_TEST(numbered.open_questions.empty());
    BOOST_TEST(leaves_open(header + "1,A,B,1-0\n2,A,B,1-0\n2,C,D,1-0\n", Question::series,
                           "line 4: these two have no game 1"));
}

BOOST_AUTO_TEST_CASE(a_row_above_the_header_is_refused) {
    BOOST_TEST(refuses_results("C,A\nwinner,loser\nA,B\n", "line 1: this looks like a row"));
}

BOOST_AUTO_TEST_CASE(only_a_finished_match_keeps_its_score) {
    const std::string row = "home,away,score,status\nA,B,1-0,";
    for (const auto* over : {"", "FT", "Final/OT", "STATUS_FINAL", "Match Finished"}) {
        BOOST_TEST(played(row + over) == "A>B 1-0");
    }
    for (const auto* open : {"IN_PLAY", "2nd half", "HT", "Live", "Abandoned", "TIMED"}) {
        BOOST_TEST(played(row + open) == "A v B");
    }
    BOOST_TEST(played(row + "No result") == "A=B");
    BOOST_TEST(played("home,away,score,finished\nA,B,1-0,False\n") == "A v B");
    BOOST_TEST(read_files({row + "Void"}).results.played.at(0).is_void);
    BOOST_TEST(refuses_results(row + "Beendet", "line 2: the status 'Beendet' is not known"));
    BOOST_TEST(refuses_results("home,away,score,status\nA,B,,FT", "nothing says who won"));
    BOOST_TEST(refuses_results("home,away,score,notes\nA,B,1-0,Abandoned", "is not over"));
}

BOOST_AUTO_TEST_CASE(scores_beside_a_winner_and_a_loser_count) {
    const std::string header = "winner,loser,winner_score,loser_score\n";
    BOOST_TEST(played(header + "A,B,3,1\nA,B,2,2\nA,B,,\nA,B,0,-1\nA,B,W,L\n") ==
               "A>B 3-1 | A=B 2-2 | A v B | A>B forfeit | A>B");
    BOOST_TEST(refuses_results(header + "A,B,1,3\n", "the winner has the lower score"));
    BOOST_TEST(played("winner,loser,score\nA,B,1-3\nA,B,KO\nA,B,\nA,B,1-1 (4-2 pens)\n") ==
               "A>B 3-1 | A>B | A>B | A>B 1-1");
    BOOST_TEST(played("Winner/tie,,Loser/tie,Pts,Pts\nA,@,B,21,20\nA,,B,7,3\n") ==
               "B<A 20-21 | A>B 7-3");
}

BOOST_AUTO_TEST_CASE(twin_columns_are_scores_unless_they_are_a_pairing_lists_totals) {
    BOOST_TEST(played("Visitor,G,Home,G\nA,1,B,4\n") == "B>A 4-1");
    BOOST_TEST(played("Home,Score,Score,Away\nA,1,4,B\n") == "A<B 1-4");
    BOOST_TEST(played("Home,Score,Away,Score.1\nA,1,B,4\n") == "A<B 1-4");
    BOOST_TEST(played("White,Pts,Result,Pts,Black\nA,3,0-1,2,B\n") == "A<B 0-1");
}

BOOST_AUTO_TEST_CASE(a_cell_with_two_meanings_is_settled_by_its_column_or_refused) {
    const std::string header = "home,away,score\n";
    BOOST_TEST(refuses_results(header + "A,B,2:1\nA,B,19:45\n", "line 3: '19:45' could be"));
    BOOST_TEST(played(header + "A,B,31:28\nA,B,22:25\n") == "A>B 31-28 | A<B 22-25");
    BOOST_TEST(refuses_results(header + "A,B,31:28\nA,B,19:30\nA,B,20:15\n", "line 3: '19:30'"));
    BOOST_TEST(played(header + "A,B,2-1 (1-0)\nA,B,3-3 (3-2)\n") == "A>B 2-1 | A=B 3-3");
    BOOST_TEST(refuses_results(header + "A,B,3-3 (3-2)\n", "write pens or HT"));
    BOOST_TEST(played(header + "A,B,3-3 (3-2 HT)\nA,B,3-3 (3-2 pens)\n") == "A=B 3-3 | A>B 3-3");
    BOOST_TEST(refuses_results(header + "A,bye,half\n", "is no score for a bye"));
}

BOOST_AUTO_TEST_CASE(only_the_tags_of_a_pgn_file_are_read) {
    const Reading reading = read_files({R"(% from the club
[Event "Club"]
[Round "2.1"]
[Date "2024.??.??"]
[White "O\"Hara, A"]
[Black "B"]
[Result "*"]

1. e4 {a comment
[White "nobody"] over two lines} e5 ; [not a tag
*

[Event "Club"] [Round "1.1"] [White "B"] [Black "C"] [Result "1/2-1/2"]
[Event "Club"] [Round "1.2"] [White "D"] [Black "E"] [Result "0-1"] [Termination "Time forfeit"]
)"});
    BOOST_TEST(reading.text() == "B=C 0.5-0.5 | D<E 0-1 | O\"Hara, A v B");
    BOOST_TEST(reading.results.played.at(0).line == 13);
    BOOST_TEST(reading.results.open_questions.empty());
}

BOOST_AUTO_TEST_CASE(a_broken_pgn_file_is_refused_with_its_line) {
    const std::string game = "[White \"A\"]\n[Black \"B\"]\n[Result \"1-0\"]\n";
    BOOST_TEST(
        refuses_results(game + "1-0\n[White \"A\"]\n", "line 5: this game has no tag Black"));
    BOOST_TEST(refuses_results(game + "1. e4 {\n" + game, "line 4: a comment opens here"));
    BOOST_TEST(refuses_results(game + "[Round 1]\n", "line 4: '[Round 1]' is no tag"));
}
