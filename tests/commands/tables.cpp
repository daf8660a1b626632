/// The commands pass on the options for tables, to the one reader.
#include "support/json.hpp"

using namespace tourney::test;

namespace {

const std::string macintosh_roster = "name,rating\rM\x9Fller,1500\rSch\x9An,1400\r";

/// Its sheet Juniors has Cleo and Dov, and its sheet Seniors has Ada (1900) and Bram (1500).
std::string two_sheets() {
    return word(source_file("tests/commands/fixtures/two-sheets.xlsx"));
}

}  // namespace

BOOST_AUTO_TEST_CASE(every_command_that_reads_a_table_takes_an_encoding_and_a_sheet) {
    for (const std::string command : {"simulate", "compare", "rank", "schedule", "menu",
                                      "plugin check", "event new", "event add", "event import"}) {
        const std::string help = output_of(command + " --help");
        BOOST_TEST(contains(help, "--encoding NAME"));
        BOOST_TEST(contains(help, "--sheet NAME"));
    }
}

BOOST_AUTO_TEST_CASE(a_checkpoint_is_bound_to_its_encoding_and_its_sheet) {
    const Scratch scratch;
    const std::string job =
        "simulate --format swiss --runs 10 --checkpoint " + word(scratch.folder());
    const std::string text = job + "/text --players - --encoding ";
    output_of(text + "macintosh", macintosh_roster);
    BOOST_TEST(contains(run_tourney(text + "MACINTOSH", macintosh_roster).errors, "Resuming"));
    check_fails(text + "windows-1250", "its encoding", 2, macintosh_roster);
    const std::string book = job + "/book --players " + two_sheets();
    output_of(book + " --sheet Seniors");
    check_fails(book + " --sheet Juniors", "its sheet");
}

BOOST_AUTO_TEST_CASE(a_ranking_leaves_out_forfeits_and_says_so) {
    const std::string header = "home,away,home_score,away_score,winner\n";
    const Ran ran =
        run_tourney("rank --results - --output json",
                    header + "Ada,Bram,2,1,\nBram,Ada,2,0,\nAda,Bram,,,Bram\nAda,Cleo,0,-1,\n");
    const Json report = Json::parse(ran.output);
    BOOST_TEST(report["match_count"] == 2);
    BOOST_TEST(report["ranking"].size() == 2);
    for (const Json& entrant : report["ranking"]) {
        BOOST_TEST(near(entrant["rating"], 1500, 1e-6));
    }
    BOOST_TEST(contains(ran.errors, "left out 2 matches that were not played"));
    BOOST_TEST(contains(ran.errors, "leaves out Cleo"));
    BOOST_TEST(json_of("rank --results - --by upsets",
                       header + "Ada,Bram,2,1,\nAda,Bram,,,Bram\n")["upsets"] == 0);
    check_fails("rank --results -", "a forfeit does not count", 2, header + "Ada,Bram,,,Bram\n");
}

BOOST_AUTO_TEST_CASE(files_of_results_add_up) {
    const Scratch scratch;
    const std::string semis =
        " --results " + word(scratch.write("semis.csv", "winner,loser\nD,A\nC,B\nC,B\n"));
    const std::string rest = scratch.write("rest.csv", "White,Black,Result\nB,C,1-0\n");
    const Json upsets = json_of("rank --by upsets" + semis + " --results " + word(rest));
    BOOST_TEST(upsets["match_count"] == 4);
    BOOST_TEST(upsets["upset_list"] ==
               Json::array({{{"line", 2}, {"winner", "B"}, {"loser", "C"}, {"file", rest}}}));
    check_fails("rank" + semis + semis, "is given twice");

    const std::string cup = " --runs 10 --players - --results " +
                            word(scratch.write("one.csv", "winner,loser\nD,A\nC,B\n")) +
                            " --results " +
                            word(scratch.write("two.csv", "home,away,score\nC,D,0-1\n"));
    const std::string four = "name,rating\nA,1900\nB,1800\nC,1700\nD,1600\n";
    BOOST_TEST(json_of("simulate" + cup, four)["entrants"][3]["win"] == 1.0);
    BOOST_TEST(contains(output_of("compare --format round-robin" + cup, four), "after 3 results"));
}

BOOST_AUTO_TEST_CASE(a_page_does_not_count_through_a_vast_and_empty_bracket) {
    const Scratch scratch;
    const std::string page = scratch.folder() + "/odds.html";
    output_of("simulate --players - --format double-elimination --runs 1000 --report " + word(page),
              "name,rating,slot\nA,1500,1\nB,1600,2\nC,1700,65536\n");
    BOOST_TEST(contains(read_file(page), "The odds of single matches are left out"));
}
