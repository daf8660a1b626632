/// Several seasons in one table, and the market's odds.
#include "readings.hpp"

using namespace tourney;
using namespace tourney::test;

namespace {

/// Each season's name and the lines of its rows, as in "2030: 2 3 | 2031: 4".
std::string seasons_of(const std::vector<std::string>& files, std::string_view last = {}) {
    std::vector<Table> tables;
    tables.reserve(files.size());
    for (const std::string& file : files) {
        tables.push_back(Table::load(file, "a.csv", result_columns()));
    }
    std::string text;
    for (const Season& season : split_seasons(std::move(tables), last)) {
        text += (text.empty() ? "" : " | ") + season.name + ":";
        for (const Result& result : read_results(season.tables).played) {
            text += " " + std::to_string(result.line);
        }
    }
    return text;
}

}  // namespace

BOOST_AUTO_TEST_CASE(seasons_go_by_their_dates_or_else_by_their_numbers) {
    BOOST_TEST(seasons_of({"season,winner,loser\n2031,Ash,Elm\n,Elm,Fir\n2030,Fir,Ash\n"}) ==
               "2030: 4 | 2031: 2 3");
    BOOST_TEST(seasons_of({"season,date,winner,loser\n0001,2000-09-01,Ash,Elm\n"
                           "9900,1999-09-01,Elm,Fir\n"}) == "9900: 3 | 0001: 2");
    BOOST_TEST(seasons_of({"winner,loser\nAsh,Elm\n"}) == ": 2");
}

BOOST_AUTO_TEST_CASE(a_chosen_season_is_the_last_and_takes_the_files_that_name_none) {
    const std::string file = "season,winner,loser\n2029/30,A,B\n2030/31,B,A\n2031/32,A,C\n";
    const std::string final = "winner,loser\nC,B\n";
    BOOST_TEST(seasons_of({file, final}, "2030-31") == "2029/30: 2 | 2030/31: 3 2");
    BOOST_TEST(refuses([&] { seasons_of({file}, "2040"); }, "from '2029/30' to '2031/32'"));
    BOOST_TEST(refuses([&] { seasons_of({final}, "2040"); }, "no row names its season"));
}

BOOST_AUTO_TEST_CASE(closing_odds_are_preferred_row_by_row) {
    const Results results = read_files({"HomeTeam,AwayTeam,FTHG,FTAG,B365H,B365D,B365A,PSCH,PSCD,"
                                        "PSCA\nAsh,Elm,1,0,2,3,4,2.1,3.1,4.1\n"
                                        "Elm,Fir,,,5,4,1.5,,,\nFir,Ash,0,0,,,,,,\n"})
                                .results;
    const std::map<std::uint32_t, MarketOdds> expected{{0, {2.1, 3.1, 4.1}}, {1, {5, 4, 1.5}}};
    BOOST_TEST((results.odds == expected));
    BOOST_TEST(leaves_open("home,away,score,home_odds,away_odds\nAsh,Elm,1-0,-150,130\n",
                           Question::odds, "'-150' under 'home_odds' is no decimal odds"));
}
