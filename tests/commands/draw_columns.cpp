// A draw's own columns, in every command that makes a draw.
#include "support/json.hpp"
#include "support/world_cup.hpp"

#include <sstream>

using namespace tourney::test;

namespace {

std::string by_age(const std::string& options = "") {
    return " --plugin-path " + word(built_file("tests/fixtures/sound")) + " --draw by-age" +
           options;
}

/// By age the order is Di, Bo, Cy and Ann, who is late.
std::string aged_players(const Scratch& scratch, const std::string& header = "Years") {
    return " --players " + word(scratch.write("players.csv", "name;value;Side;Note;" + header +
                                                                 "\nAnn;1;b;late;3\nBo;2;d;;9,5\n"
                                                                 "Cy;3;a;;10\nDi;4;c;;9,25\n"));
}

/// The lower value always wins, so Bo is in the final just when Di is the first opponent.
bool bo_meets_di(const Json& forecast) {
    return forecast["entrants"][1]["place"][1] == 1.0;
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_draw_reads_its_columns_under_any_name_on_every_thread) {
    const Scratch scratch;
    const std::string job = " --container numbers --runs 5000 --threads 2 --seed 1";
    for (const char* options : {"", ":by=years"}) {
        BOOST_TEST(
            bo_meets_di(json_of("simulate" + job + aged_players(scratch) + by_age(options))));
    }
    const std::string renamed = aged_players(scratch, "Alter") + " --column age=Alter" + by_age();
    BOOST_TEST(bo_meets_di(json_of("simulate" + job + renamed)));
    BOOST_TEST(contains(output_of("compare --draw random" + job + renamed), "by-age"));
}

BOOST_AUTO_TEST_CASE(the_menu_and_an_event_give_a_draw_its_columns) {
    const Scratch scratch;
    const auto leaves = [&](const std::string& options) {
        std::string names;
        std::istringstream shown(
            output_of("menu" + aged_players(scratch) + by_age(options), "1\n2\n2\n4\n"));
        for (std::string line; std::getline(shown, line);) {
            names += line.starts_with(std::string(16, ' ')) ? line.substr(line.find(':') + 1) : "";
        }
        return names;
    };
    BOOST_TEST(leaves("") == " Di Bo Cy Ann");
    BOOST_TEST(leaves(":by=club") == " Cy Ann Di Bo");
    const std::string where = " --db " + word(scratch.folder() + "/cup.db") + " --plugin-path " +
                              word(built_file("tests/fixtures/sound"));
    output_of("event new --format knockout --draw by-age" + where);
    output_of("event add --column age=Alter" + aged_players(scratch, "Alter") + where);
    output_of("event add Ed" + where);
    check_fails("event pair" + where, "'Ed': the cell under 'age' is empty");
    output_of("event remove Ed" + where);
    BOOST_TEST(bo_meets_di(json_of("event odds --container numbers --runs 100" + where)));
    BOOST_TEST(contains(output_of("event pair --output csv" + where), ",4,Di,2,Bo,open"));
}

BOOST_AUTO_TEST_CASE(a_cell_that_a_draw_cannot_read_is_named_once) {
    const Scratch scratch;
    const std::string job = "simulate --container numbers --runs 100";
    const std::string file = scratch.write("odd.csv", "name,value,age\nAnn,1,7\nBo,2,old\n");
    BOOST_TEST(run_tourney(job + " --players " + word(file) + by_age()).errors ==
               "tourney: " + file + ", line 3: 'old' under 'age' is not a finite number\n");
    check_fails(job + aged_players(scratch, "Alter") + by_age(),
                "there is no column called age or years");
    check_fails(job + " --entrants 4" + by_age(), "reads the column 'age', so it needs --players");
    check_fails(job + aged_players(scratch, "height") + by_age(":by=height"),
                "it asked for the column 'height', which it does not declare", 1);
}

BOOST_AUTO_TEST_CASE(plugin_check_tries_a_draw_on_a_table) {
    const Scratch scratch;
    const std::string players = " --players " + word(scratch.write("pots.csv", world_cup_pots()));
    BOOST_TEST(contains(
        output_of("plugin check pots:method=sequential,apart=confederation,twice=UEFA" + players),
        "the table's 48 entrants, in 1 shape"));
    const Ran impossible = run_tourney("plugin check pots:apart=confederation" + players);
    BOOST_TEST(impossible.status == 1);
    BOOST_TEST(contains(impossible.output, "it refused every field"));
    // Without a table, the declared columns are filled in for it.
    const Ran invented = run_tourney("plugin check by-age --plugin-path " +
                                     word(built_file("tests/fixtures/sound")));
    BOOST_TEST(contains(invented.output, "passed  places everyone once"));
    BOOST_TEST(contains(invented.output, "the column 'height', which it does not declare"));
}

BOOST_AUTO_TEST_CASE(a_forecast_on_pots_is_the_same_on_any_threads) {
    const Scratch scratch;
    const std::string job = "simulate --runs 300 --seed 2 --output csv --draw "
                            "pots:apart=confederation,twice=UEFA --format "
                            "round-robin:groups=12,advance=2+knockout --players " +
                            word(scratch.write("pots.csv", world_cup_pots()));
    BOOST_TEST(output_of(job + " --threads 1") == output_of(job + " --threads 3"));
}
