#include "readings.hpp"
#include "support/files.hpp"
#include "tables/results/result_cut.hpp"

using namespace tourney;
using namespace tourney::test;

namespace {

std::string places(const std::string& first, const std::string& second, const std::string& third,
                   const std::string& fourth) {
    return "heat,name,place\n1,A," + first + "\n1,B," + second + "\n1,C," + third + "\n1,D," +
           fourth + "\n";
}

}  // namespace

BOOST_AUTO_TEST_SUITE(heats)

BOOST_AUTO_TEST_CASE(places_are_read_as_people_write_them) {
    for (const std::string& file :
         {places("1", "2", "2", "4"), places("1", "2", "2", "3"), places("1st", "=2", "2=", "4TH"),
          places("P1", "T2", "T-2", "4."), places("1.0", "2.0", "=2nd", "#4")}) {
        BOOST_TEST(played(file) == "1: A1 B2 C2 D4");
    }
    BOOST_TEST(played(places("Ret", "dq", "1", "dns")) == "1: A-DNF B-DSQ C1 D-DNS");
    BOOST_TEST(played(places("NC", "D.N.F.", "Did not start", "DSQ")) ==
               "1: A-DNF B-DNF C-DNS D-DSQ");
    BOOST_TEST(played(places("", "", "", "")) == "1: A B C D to come");
    BOOST_TEST(played("Race;Driver;Team;Pos;Status\nSpa;A;X;1;\nSpa;B;X;2;Retired\n"
                      "Spa;C;Y;;Retired\nSpa;D;Y;4;Disqualified\n") == "Spa: A1 B2 C-DNF D-DSQ");
}

BOOST_AUTO_TEST_CASE(scores_give_the_places_or_agree_with_them) {
    BOOST_TEST(played("table,player,score,bonus\n1,A,7,\n1,B,9.5,0.5\n1,C,7,-1\n1,D,DNF,\n") ==
               "1: A2=7 B1=9.5+50 C2=7-100 D-DNF");
    BOOST_TEST(played("heat,name,place,score\n1,A,1,7\n1,B,2,7\n") == "1: A1=7 B2=7");
    const std::string golf = "heat,name,place,score\n1,A,1,68\n1,B,2,70\n";
    BOOST_TEST(
        refuses_results(golf, "line 3: in the heat '1', 'A' is 1st with 68, and 'B' is 2nd"));
    BOOST_TEST(played(golf, {{{"score", ""}}}) == "1: A1 B2");
    BOOST_TEST(refuses_results("heat,name,place,score\n1,A,1,7\n1,B,1,6\n", "higher score"));
}

BOOST_AUTO_TEST_CASE(a_heat_that_contradicts_itself_is_refused) {
    BOOST_TEST(refuses_results(places("1", "2", "", "3"), "line 4: in the heat '1', 'C' has no"));
    BOOST_TEST(refuses_results(places("1", "2", "4", "5"), "'C' is 4th, but nobody is 3rd"));
    BOOST_TEST(refuses_results(places("2", "3", "4", "DNF"), "nobody is 1st"));
    for (const char* cell : {"0", "2.5", "-2", "2-3", "won", "99999999999"}) {
        BOOST_TEST(refuses_results(places("1", cell, "3", "4"), "is no place"));
    }
    BOOST_TEST(refuses_results("heat,name,place\n1,A,1\n1,B,2\n1,a,3\n", "is also on line 2"));
    BOOST_TEST(refuses_results("heat,name,score\nSpa,A,1\nSpa,B,2\nSap,C,3\n", "'C' is alone"));
    BOOST_TEST(refuses_results("heat,name,result\n1,A,1\n1,B,2\n", "no column called place"));
    BOOST_TEST(refuses_results("round,name,place\n1,A,1\n1,B,2\n", "no column called heat"));
    BOOST_TEST(refuses_results("heat,type,name,place\n1,Sprint,A,1\n1,Sprint,B,2\n", "kind"));
    BOOST_TEST(refuses_results("heat,name,place\n1,Verstappen,1\n1,B,2\n2,Verstappen,1\n2,B,2\n"
                               "3,Verstappen,1\n3,B,2\n4,Verstapen,1\n4,B,2\n",
                               "looks like 'Verstappen'"));
}

BOOST_AUTO_TEST_CASE(rows_find_their_heat_in_any_order_and_under_empty_cells) {
    const std::string tables = "1: A1 B2 | 2: C1 D2 | 1: A2 C1";
    BOOST_TEST(played("round,table,name,place\n2,1,A,2\n2,1,C,1\n1,1,A,1\n1,2,C,1\n1,1,B,2\n"
                      "1,2,D,2\n") == tables);
    BOOST_TEST(played("round,table,name,place\n1,1,A,1\n,,B,2\n,2,C,1\n,,D,2\n2,1,A,2\n,,C,1\n") ==
               tables);
    BOOST_TEST(played("name,heat,place\nA,Race 10,1\nB,Race 9,1\nB,race 10,2\nC,Race 9,2\n") ==
               "Race 9: B1 C2 | Race 10: A1 B2");
    BOOST_TEST(played("round,heat,kind,name,place\n2,Spa,,A,\n2,Spa,,TBD,\n1,Pau,Sprint,A,1\n"
                      ",,,B,2\n1,Pau,,A,2\n1,Pau,,B,1\n3,Monza,,,\n") ==
               "Pau (sprint): A1 B2 | Pau: A2 B1 | Spa: to come | Monza: to come");
    BOOST_TEST(played("Lauf,Fahrer,Platz\n1,A,2\n1,B,1\n",
                      {{{"heat", "Lauf"}, {"name", "Fahrer"}, {"place", "Platz"}}}) == "1: A2 B1");
}

BOOST_AUTO_TEST_CASE(files_of_heats_and_of_matches_add_up) {
    const std::string heat = "round,heat,name,place\n1,x,A,1\n1,x,B,2\n2,y,A,2\n2,y,B,1\n";
    BOOST_TEST(read_files({heat, "round,winner,loser\n1,B,A\n"}).text() ==
               "x: A1 B2 | y: A2 B1 | B>A");
    BOOST_TEST(read_files({"round,heat,name\n1,x,\n2,y,\n3,z,\n", heat}).text() ==
               "x: A1 B2 | y: A2 B1 | z: to come");
    BOOST_TEST(refuses([&] { read_files({heat, heat}); }, "give each heat once"));
    const std::string dated = "date,heat,name,score\n2031-05-01,x,A,1\n2031-05-01,x,B,";
    BOOST_TEST(read_files({dated + "2", dated + "2"}).text() == "x: A2=1 B1=2");
    BOOST_TEST(refuses([&] { read_files({dated + "2", dated + "3"}); }, "another result"));
}

BOOST_AUTO_TEST_CASE(a_heat_after_the_cut_keeps_no_trace_of_its_finish) {
    Reading reading = read_files({"date,heat,name,place,bonus\n2031-05-01,x,A,1,\n,x,B,2,\n"
                                  "2031-05-02,y,C,1,\n,y,D,2,\n2031-05-08,z,C,1,1\n,z,A,DNF,\n"});
    const std::vector ends = round_ends(reading.results);
    BOOST_TEST_REQUIRE(ends.size() == 2);
    BOOST_TEST(day_text(ends[0].day) == "2031-05-02");
    reading.results = cut_results(reading.results, {ends[0].day});
    BOOST_TEST(reading.text() == "x: A1 B2 | y: C1 D2 | z: A C to come");
    BOOST_TEST(refuses([] { cut_results(read_files({places("1", "2", "3", "4")}).results, {5}); },
                       "this one has none"));
}

BOOST_AUTO_TEST_CASE(each_season_has_its_own_heats) {
    const std::string file = "season,heat,name,place\n2030,x,A,1\n,x,B,2\n2031,x,A,2\n,x,B,1\n";
    BOOST_TEST(played(file) == "x: A1 B2 | x: A2 B1");
    BOOST_TEST(leaves_open(file, Question::event, "choose one"));
    const std::vector seasons = split_seasons({Table::load(file, "a.csv", result_columns())});
    BOOST_TEST_REQUIRE(seasons.size() == 2);
    BOOST_TEST(read_results(seasons[1].tables).heats.at(0).heat->seats[0].place == 2);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(outside_data)

BOOST_AUTO_TEST_CASE(the_formula_1_season_has_24_races_and_6_sprints_in_24_rounds) {
    const Results results =
        read_files({read_file(data_file("seasons/formula-1-2025.csv"))}).results;
    const auto is_sprint = [](const Result& heat) { return heat.heat->kind == "sprint"; };
    BOOST_TEST(results.heats.size() == 30);
    BOOST_TEST(std::ranges::count_if(results.heats, is_sprint) == 6);
    BOOST_TEST(results.names.size() == 21);
    BOOST_TEST(round_ends(results).size() == 24);
    BOOST_TEST(results.open_questions.empty());
}

BOOST_AUTO_TEST_SUITE_END()
