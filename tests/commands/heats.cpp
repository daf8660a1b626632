/// Heats on the command line: real results, what a container is told, and the exports.
#include "core/text.hpp"
#include "support/case_folder.hpp"

#include <fmt/core.h>

using namespace tourney;
using namespace tourney::test;

namespace {

const std::string with_witness = " --container witness --players levels.csv --plugin-path " +
                                 word(built_file("tests/fixtures/sound"));

/// One key of each of these entrants, with spaces between.
std::string figures_of(const Json& odds, const std::string& names, const std::string& key) {
    std::string text;
    for (const char name : names) {
        text += fmt::format("{} ", entrant_in(odds, std::string(1, name))[key].get<double>());
    }
    return text;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(heats)

BOOST_AUTO_TEST_CASE(places_give_points_and_countback_parts_those_who_are_level) {
    const CaseFolder here;
    here.write("four.csv", "name,rating\nA,1500\nB,1500\nC,1500\nD,1500\n");
    here.write("races.csv", "heat,name,place,bonus\n1,A,1,\n1,B,2,\n1,C,2,\n1,D,DNF,0.5\n"
                            "2,D,1,\n2,B,2,\n2,C,3,\n2,A,DSQ,\n");
    const std::string job = "simulate --players four.csv --results races.csv --format heats:";
    const Json split = here.json(job + "points=10/6/2");
    BOOST_TEST(figures_of(split, "ABCD", "points") == "10 10 6 10.5 ");
    BOOST_TEST(entrant_in(split, "A")["place"][1] == 1);
    BOOST_TEST(figures_of(here.json(job + "points=10/6/2,shared=full"), "BC", "points") == "12 8 ");
    BOOST_TEST(
        near(entrant_in(here.json(job + "points=10/6/2,tiebreaks=lot --seed 1"), "A")["place"][1],
             0.5, 0.01));
    here.refused(job + "rounds=1", "the heats end with round 1");
    here.refused(job + "points=score", "has none in this heat");
    here.refused("simulate --players four.csv --results races.csv --format swiss", "heat");
}

BOOST_AUTO_TEST_CASE(a_container_that_cannot_play_the_heats_is_refused) {
    check_fails("simulate --entrants 8 --container goals --format heats", "only matches");
    check_fails("simulate --entrants 8 --format heats:points=score", "gives only their order");
    check_fails("simulate --entrants 8 --format formula-1", "formula-1:season.rounds=24");
}

BOOST_AUTO_TEST_CASE(a_container_is_told_the_stakes_and_keeps_state_through_heats) {
    const CaseFolder here;
    here.write("levels.csv", "name,level\nA,30\nB,20\nC,-1\n");
    here.ok("simulate --format heats:rounds=2,advance=2+knockout --draw manual --runs 2 "
            "--export-matches games.csv" +
            with_witness);
    const std::string games = here.read("games.csv");
    for (const char* row :
         {"run,stage,round,heat,kind,name,place,score,note\n",
          "2,Stage 1,1,1,,A,1,30,stage 1 round 1 left 2 points 0\n",
          "2,Stage 1,2,2,,B,2,21,stage 1 round 2 left 1 points 3\n", "2,Stage 1,2,2,,C,DNF,,",
          "2,Stage 2,1,3,,A,1,32,stage 2 round 1 left 1 points 0 decisive\n"}) {
        BOOST_TEST(contains(games, row));
    }
    BOOST_TEST(here.json("rank --results games.csv")["match_count"] == 6);
    here.ok("simulate --format round-robin --runs 1 --export-matches games.csv" + with_witness);
    BOOST_TEST(contains(here.read("games.csv"), "stage 1 round 3 left 1 points "));
}

// Without `start_run`, every form is 0 and every game is tied.
BOOST_AUTO_TEST_CASE(rank_starts_a_run_for_each_game) {
    const CaseFolder here;
    here.write("levels.csv", "name,level\nA,20\nB,30\n");
    const Json ranking = here.json("rank --games 4" + with_witness)["ranking"];
    BOOST_TEST(ranking[0]["name"] == "B");
    BOOST_TEST(ranking[0]["wins"] == 4);
}

BOOST_AUTO_TEST_CASE(an_author_sees_the_members_found_and_is_blamed_for_an_undeclared_column) {
    const CaseFolder here;
    const std::string path = " witness --plugin-path " + word(built_file("tests/fixtures/sound"));
    const std::string members = "columns, heeds, read, play_heat, after_heat, start_run\n";
    here.write("levels.csv", "name,level\nA,20\nB,30\nC,10\n");
    BOOST_TEST(contains(here.ok("plugin show" + path), members));
    BOOST_TEST(contains(here.run("plugin check --players levels.csv" + path).output, members));
    here.write("levels.csv", "name,level,peek\nA,20,1\nB,30,1\n");
    const Ran ran = here.run("simulate" + with_witness);
    BOOST_TEST(ran.status == 1);
    BOOST_TEST(contains(ran.errors, "witness.so: it asked for the column 'secret'"));
}

BOOST_AUTO_TEST_CASE(a_replay_and_a_page_show_the_run_that_was_counted) {
    const CaseFolder here;
    const std::string job =
        "simulate --entrants 10 --format heats:size=4,rounds=2,advance=4+heats --seed 3 --runs 1";
    const Json replay = here.json(job + " --replay 1 --report run.html");
    BOOST_TEST(replay["heats"].size() == 24U);
    BOOST_TEST(entrant_in(here.json(job + " --report odds.html"),
                          replay["winner"].get<std::string>())["win"] == 1);
    BOOST_TEST(contains(here.read("run.html"), "Round 2, heat 3"));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(outside_data)

BOOST_AUTO_TEST_CASE(formula_1_of_2025_has_its_published_table_and_a_forecast_from_any_race) {
    const CaseFolder here;
    const std::vector rows = split(trim(read_file(data_file("seasons/formula-1-2025.csv"))), '\n');
    const auto after = [&](int round) {
        std::string table = rows[0] + "\n";
        for (const std::string& row : std::span(rows).subspan(1)) {
            table += (std::stoi(row) > round ? row.substr(0, row.rfind(',') + 1) : row) + "\n";
        }
        here.write("season.csv", table);
        return here.json(
            "simulate --results season.csv --format formula-1 --fit --runs 500 --seed 1");
    };
    const Json last = after(24);
    const std::vector published =
        split(trim(read_file(data_file("seasons/formula-1-2025.expected.csv"))), '\n');
    for (std::size_t place = 0; place + 1 < published.size(); ++place) {
        const std::vector cells = split(published[place + 1], ',');
        BOOST_TEST(entrant_in(last, cells[0])["points"] == std::stod(cells[1]));
        BOOST_TEST(entrant_in(last, cells[0])["place"][place] == 1);
    }
    for (const int round : {1, 2, 12}) {
        check_places_add_up(after(round)["entrants"]);
    }
    // Three drivers could still win before the last race.
    const Json odds = after(23);
    BOOST_TEST(std::ranges::count_if(odds["entrants"], [](const Json& driver) {
                   return !driver["proven"].contains("win");
               }) == 3);
    BOOST_TEST(entrant_in(odds, "lando-norris")["win"] > 0.5);
}

BOOST_AUTO_TEST_SUITE_END()
