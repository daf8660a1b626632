#include "support/checks.hpp"
#include "support/files.hpp"
#include "support/run.hpp"

#include <string>

using namespace tourney::test;

namespace {

constexpr auto menu = R"(Choose one:
    1 - Create a new empty tournament
    2 - Assign players
    3 - Start the competition
    4 - Display the tournament table
    5 - Exit
)";

std::string tree(const std::array<std::string, 7>& nodes) {
    return "--" + nodes[0] + "\n        -- l: " + nodes[1] + "\n                -- l: " + nodes[3] +
           "\n\n                -- r: " + nodes[4] + "\n\n        -- r: " + nodes[2] +
           "\n                -- l: " + nodes[5] + "\n\n                -- r: " + nodes[6] + "\n\n";
}

}  // namespace

BOOST_AUTO_TEST_CASE(the_menu_shows_the_tree_empty_filled_and_finished) {
    const std::string shown =
        output_of("menu --draw manual", "1\n2\n4\n2\n34\n24\n19\n38\n4\n3\n4\n5\n");
    BOOST_TEST(shown.starts_with(menu));
    BOOST_TEST(contains(
        shown, menu + tree({"null", "null", "null", "null", "null", "null", "null"}) + menu));
    BOOST_TEST(
        contains(shown, menu + tree({"null", "null", "null", "34", "24", "19", "38"}) + menu));
    BOOST_TEST(shown.ends_with(std::string(menu) + "Winner\n19\n" + menu +
                               tree({"19", "24", "19", "34", "24", "19", "38"}) + menu));
}

BOOST_AUTO_TEST_CASE(a_wrong_step_is_explained_and_the_menu_comes_again) {
    for (const auto& [input, message] : {std::pair("2\n", "create one with option 1.\n"),
                                         {"4\n", "create one with option 1.\n"},
                                         {"1\n2\n3\n", "assign them with option 2.\n"},
                                         {"three\n", "from 1 to 5, not 'three'.\n"},
                                         {"1\ntwo\n", "from 1 to 20, not 'two'.\n"},
                                         {"1\n-1\n", "not '-1'.\n"},
                                         {"1\n0\n", "not '0'.\n"},
                                         {"1\n64\n", "not '64'.\n"}}) {
        BOOST_TEST(output_of("menu", input).ends_with(std::string(message) + menu));
    }
}

BOOST_AUTO_TEST_CASE(the_end_of_input_exits_cleanly_anywhere) {
    for (const char* input : {"", "1", "1\n2\n2\n7\n"}) {
        BOOST_TEST(run_tourney("menu --draw manual", input).status == 0);
    }
}

BOOST_AUTO_TEST_CASE(a_deck_may_be_typed_in_or_left_to_chance) {
    const std::string shown = output_of("menu --draw manual --container cards:size=1 --seed 1",
                                        "1\n1\n2\n\nXX\nAS KS\n3\n4\n");
    BOOST_TEST(contains(shown, "Try again: 'XX' is no card"));
    BOOST_TEST(contains(shown, "Winner\nAS KS (27)\n"));
    BOOST_TEST(contains(shown, "-- r: AS KS (27)\n"));
}

BOOST_AUTO_TEST_CASE(entrants_that_cannot_be_typed_are_picked_from_a_list) {
    const std::string shown =
        output_of("menu --draw manual --container matrix", "1\n1\n2\n2\n2\n1\n4\n");
    BOOST_TEST(contains(shown, "already in leaf 1"));
    BOOST_TEST(contains(shown, "-- l: row 2\n\n        -- r: row 1\n"));
}

BOOST_AUTO_TEST_CASE(a_short_field_from_a_file_gets_byes_and_sets_the_levels) {
    const Scratch scratch;
    const std::string shown =
        output_of("menu --draw manual --players " +
                      word(scratch.write("p.csv", "name,value\nAnn,5\nBo,3\nCy,4\n")),
                  "1\n3\n1\n2\n2\n3\n4\n");
    BOOST_TEST(contains(shown, "Sorry, 3 players need 2 levels."));
    BOOST_TEST(contains(shown, tree({"Bo", "Bo", "Cy", "Ann", "Bo", "Cy", "bye"})));
}

BOOST_AUTO_TEST_CASE(every_container_plays_with_every_draw_and_a_seed_repeats) {
    for (const std::string container : {"numbers", "cards", "elo", "matrix", "goals"}) {
        for (const char* draw : {"random", "seeded", "cohort", "clubs"}) {
            const std::string job = "menu --seed 4 --container " + container + " --draw " + draw;
            const std::string shown = output_of(job, "1\n3\n2\n3\n4\n");
            BOOST_TEST((shown.find("Winner\n") != std::string::npos &&
                        shown.find("null") == std::string::npos));
            BOOST_TEST(output_of(job, "1\n3\n2\n3\n4\n") == shown);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_lowest_number_wins_every_kind_of_format) {
    for (const std::string format :
         {"double-elimination", "round-robin:legs=2", "swiss", "swiss:pairing=dutch",
          "swiss:wins=2,losses=2+knockout", "heats:size=4,through=2", "fixtures:rounds=7",
          "round-robin:groups=2,advance=2+knockout:third-place=yes", "knockout:reseed=yes"}) {
        const std::string shown = output_of("menu --draw manual --format " + format,
                                            "1\n3\n2\n5\n8\n3\n1\n7\n2\n6\n4\n3\n");
        BOOST_TEST(contains(shown, "Winner\n1\n"), format);
    }
}

BOOST_AUTO_TEST_CASE(a_competition_plays_to_its_end_with_its_own_size_and_container) {
    for (const auto& [name, levels] : {std::pair<std::string, std::string>("champions-league", "6"),
                                       {"nfl", "5"},
                                       {"cs-major", "5"},
                                       {"scottish-premiership", "4"}}) {
        const std::string players = source_file("docs/examples/competitions/" + name + ".csv");
        const std::string shown = output_of("menu --format " + name + " --players " + word(players),
                                            "1\n1\n1\n" + levels + "\n2\n3\n4\n");
        BOOST_TEST(contains(shown, "players need " + levels + " levels."));
        BOOST_TEST(contains(shown, "Winner\n"), name);
        BOOST_TEST(contains(shown, "Standings\n"), name);
    }
}
