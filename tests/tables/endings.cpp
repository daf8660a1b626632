/// How a row says that its match was decided, and what it counts beside the score.
#include "readings.hpp"

#include <fmt/core.h>

using namespace tourney;
using namespace tourney::test;

namespace {

/// One letter for each result: r for regulation, o for overtime and s for a shoot-out.
std::string endings_in(const std::string& file, const TableOptions& options = {}) {
    std::string letters;
    for (const Result& result : read_files({file}, options).results.played) {
        letters += "ros"[static_cast<int>(result.how_decided())];
    }
    return letters;
}

std::string counts_in(const std::vector<std::string>& files, const TableOptions& options = {}) {
    std::string text;
    for (const Result& result : read_files(files, options).results.played) {
        for (const auto& [name, amounts] : result.counts.all()) {
            text += fmt::format("{} {}-{},", name, amounts[0], amounts[1]);
        }
        text += "|";
    }
    return text;
}

}  // namespace

BOOST_AUTO_TEST_CASE(overtime_is_read_from_the_score_the_status_or_its_own_column) {
    BOOST_TEST(endings_in("home,away,score\nA,B,3-2\nA,B,3-2 OT\nA,B,2-3 (2OT)\nA,B,2-1 a.e.t.\n"
                          "A,B,3-2 SO\nA,B,1-1 aet (4-2 pens)\n") == "roooss");
    BOOST_TEST(endings_in("home,away,score,decided\nA,B,3-2,REG\nA,B,3-2,\nA,B,3-2,3OT\n"
                          "A,B,3-2,Overtime\nA,B,3-2,so\n") == "rroos");
    BOOST_TEST(endings_in("home,away,score,overtime,shootout\nA,B,3-2,0,0\nA,B,3-3,1,0\n"
                          "A,B,3-2,1,1\n") == "ros");
    BOOST_TEST(endings_in("home,away,score,status\nA,B,3-2,Final\nA,B,3-2,Final/OT\n"
                          "A,B,3-2,Final/SO\n") == "ros");
    BOOST_TEST(endings_in("Date,Visitor,G,Home,G,,Att.\n2031-10-10,A,3,B,2,,900\n"
                          "2031-10-11,B,3,A,2,SO,800\n") == "rs");
    BOOST_TEST(endings_in("home,away,score\nA,B,3-2 OT\n", {{{"overtime", ""}}}) == "r");
    BOOST_TEST(refuses_results("home,away,score\nA,B,2-2 SO\n", "nothing says who won"));
}

BOOST_AUTO_TEST_CASE(a_third_number_counts_the_drawn_games_of_a_series) {
    const Reading read = read_files({"home,away,score\nA,B,1-1-1\nA,B,0 - 1 - 2\nA,B,2-0-0\n"});
    BOOST_TEST(read.text() == "A=B 1-1 | A<B 0-1 | A>B 2-0");
    BOOST_TEST(read.results.played[1].drawn_games == 2);
    BOOST_TEST(refuses_results("home,away,score\nA,B,2-1-31\n", "is no score"));
}

BOOST_AUTO_TEST_CASE(a_count_needs_a_number_for_each_side_and_follows_its_side) {
    BOOST_TEST(counts_in({"home,away,score,Home Yellow Cards,Away Yellow Cards,tries_away,"
                          "tries_home,home_coach,away_coach\nA,B,9-8,1,2,3,4,Kim,Lee\n"
                          "A,B,9-8,,2,0,0,Kim,Lee\n"}) ==
               "tries 4-3,yellow cards 1-2,|tries 0-0,|");
    BOOST_TEST(counts_in({"winner,,loser,winner_tries,loser_tries\nA,@,B,5,1\n"}) == "tries 1-5,|");
    BOOST_TEST(counts_in({"home,away,score,home_bp,away_bp\nA,B,9-8,,1\nA,B,9-8,0,\n"}) ==
               "bonus 0-1,||");
    BOOST_TEST(counts_in({"home,away,score,HT,AT\nA,B,9-8,1,0\n"},
                         {{{"hometries", "HT"}, {"awaytries", "AT"}}}) == "tries 1-0,|");
    BOOST_TEST(counts_in({"home,away,score,home_balls,away_balls,status\nA,B,9-8,30,20,NR\n"}) ==
               "|");
}

BOOST_AUTO_TEST_CASE(two_files_with_one_match_pool_its_counts_and_must_agree_on_them) {
    const std::string plain = "date,home,away,score\n2031-02-01,A,B,9-8\n";
    const std::string counted = "date,home,away,score,home_tries,away_tries\n2031-02-01,A,B,9-8,";
    BOOST_TEST(counts_in({plain, counted + "1,0"}) == "tries 1-0,|");
    BOOST_TEST(refuses([&] { read_files({counted + "0,1", counted + "1,0"}); }, "another result"));
}
