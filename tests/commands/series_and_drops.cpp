/// Series that end level, other organisers' double eliminations, and the competitions that use
/// them.
#include "support/case_folder.hpp"
#include "support/checks.hpp"

#include <fmt/core.h>

using namespace tourney::test;

namespace {

constexpr auto card_swiss =
    " --format swiss:rounds=2,best-of=3,points=3/1/0,tiebreaks=game-win-rate";

Json line_of(const Json& standings, const std::string& name) {
    const Json& lines = standings["standings"];
    return *std::ranges::find_if(lines, [&](const Json& line) { return line["name"] == name; });
}

std::string first_four(const Json& standings) {
    std::string names;
    for (std::size_t line = 0; line < 4; ++line) {
        names += standings["standings"][line]["name"].get<std::string>() + " ";
    }
    return names;
}

}  // namespace

BOOST_AUTO_TEST_CASE(an_import_follows_the_files_order_of_drops_and_so_do_its_exports) {
    const CaseFolder folder;
    const std::string format = " --format double-elimination";
    BOOST_TEST(contains(folder.ok("event import other-drops.csv" + format), "Losers drop in the"));
    folder.ok("event export copy.json");
    folder.ok("event export copy.csv");
    folder.ok("event import copy.json --db json.db");
    folder.ok("event import copy.csv --db csv.db" + format);
    for (const std::string db : {"", " --db json.db", " --db csv.db"}) {
        BOOST_TEST(first_four(folder.json("event standings" + db)) == "Juniper Fir Larch Oak ");
    }
}

BOOST_AUTO_TEST_CASE(an_event_that_is_imported_part_way_keeps_its_drops_and_goes_on) {
    const CaseFolder folder;
    const std::string rows = folder.read("other-drops.csv");
    folder.write("part.csv", rows.substr(0, rows.find("Fir,Birch")));
    folder.ok("event import part.csv --format double-elimination");
    folder.refused("event report Larch Hazel", "");
    folder.ok("event report Fir Birch");
    folder.ok("event report Juniper Oak");
    const Json odds = folder.json("event odds");
    BOOST_TEST(entrant_in(odds, "Maple")["win"] == 0.0);
    BOOST_TEST(entrant_in(odds, "Larch")["win"] > 0.0);
}

BOOST_AUTO_TEST_CASE(a_series_in_a_table_may_end_level) {
    const CaseFolder folder;
    folder.write("rows.csv", "round,home,away,home_score,away_score\n1,A,B,1,1\n1,C,D,2,0\n");
    folder.ok(std::string("event import rows.csv") + card_swiss);
    BOOST_TEST(line_of(folder.json("event standings"), "A")["points"] == 1);
    folder.ok("event pair");
    folder.ok("event report --board 1 1-1");
    folder.ok("event report --board 2 1/2-1/2");
    BOOST_TEST(line_of(folder.json("event standings"), "C")["points"] == 4);
    BOOST_TEST(line_of(folder.json("event standings"), "D")["points"] == 1);
}

BOOST_AUTO_TEST_CASE(a_series_that_comes_to_a_level_score_step_by_step_is_still_open) {
    const CaseFolder folder;
    const std::string format = " --format round-robin:best-of=3";
    folder.ok("event new --players four-rated.csv" + format);
    folder.ok("event pair");
    folder.ok("event report Ash Dale --score 1-0");
    folder.ok("event report Ash Dale --score 1-1 --tie");
    BOOST_TEST(line_of(folder.json("event standings"), "Dale")["points"] == 0);
    folder.ok("event export rows.csv");
    BOOST_TEST(contains(
        folder.ok("simulate --runs 9 --players four-rated.csv --results rows.csv" + format),
        "1-1"));
}

BOOST_AUTO_TEST_CASE(where_games_may_be_drawn_any_score_ends_a_series) {
    const CaseFolder folder;
    folder.ok("event new --players four-rated.csv --format round-robin:best-of=3,level=tie");
    folder.ok("event pair");
    folder.ok("event report Ash Dale --score 1-0");
    for (const char* game : {"Birch Cedar", "Birch Cedar --tie", "Cedar Birch"}) {
        folder.ok(fmt::format("event report {} --game", game));
    }
    const Json table = folder.json("event standings");
    BOOST_TEST(line_of(table, "Ash")["points"] == 1);
    BOOST_TEST(line_of(table, "Cedar")["points"] == 0.5);
}

// Equals who draw one game in five are level after 1-1-1, in six orders, or after three draws.
BOOST_AUTO_TEST_CASE(a_simulated_series_is_tied_as_often_as_its_games_make_it) {
    const CaseFolder folder;
    folder.write("two.csv", "name,rating\nA,1500\nB,1500\n");
    const double tie = (6 * 0.4 * 0.4 * 0.2) + (0.2 * 0.2 * 0.2);
    for (const char* more : {",tiebreaks=wins --container elo:ties=0.2",
                             ",tiebreaks=game-win-rate --container elo:ties=0.2",
                             ",tiebreaks=wins --container elo:ties=0.2,k=0.001"}) {
        const Json odds =
            folder.json(fmt::format("simulate --players two.csv --runs 20000 --seed 1 --format "
                                    "round-robin:best-of=3,level=tie,points=1/1/0{}",
                                    more));
        const double points = entrant_in(odds, "A")["points"].get<double>() +
                              entrant_in(odds, "B")["points"].get<double>();
        BOOST_TEST(near_in_sample(points - 1, tie, 20000));
    }
}

// Esme has the bye's 2-0 and a 1-2, and so three games of five.
BOOST_AUTO_TEST_CASE(a_bye_is_two_games_won) {
    const CaseFolder folder;
    folder.ok("event import cards-bye.csv --format trading-cards --db shipped.db");
    folder.ok(std::string("event import cards-bye.csv") + card_swiss);
    BOOST_TEST(line_of(folder.json("event standings"), "Esme")["tiebreaks"]["game-win-rate"] ==
               0.6);
}

BOOST_AUTO_TEST_CASE(a_major_sends_eight_from_each_swiss_to_the_next) {
    const Json odds = json_of("simulate --format cs-major --runs 200 --seed 1 --players " +
                              word(source_file("docs/examples/competitions/cs-major.csv")));
    BOOST_TEST(odds["mean_matches"] == (3 * 33) + 7);
    for (const auto& [outcome, sure, all] :
         {std::tuple("Stage 2", 8, 16), {"Stage 3", 8, 16}, {"Play-offs", 0, 8}, {"Final", 0, 2}}) {
        double sum = 0;
        int certain = 0;
        for (const Json& team : odds["entrants"]) {
            sum += team["outcomes"][outcome].get<double>();
            certain += team["outcomes"][outcome] == 1.0 ? 1 : 0;
        }
        BOOST_TEST(near(sum, all, 1e-6));
        BOOST_TEST(certain == sure);
    }
}
