/// What was built from the frozen copy of the installed headers must work for ever.
#include "support/checks.hpp"
#include "support/files.hpp"
#include "support/run.hpp"

using namespace tourney::test;

// A beats C and is left with 1, and B beats D and is left with 4. Their final is in round 2.
BOOST_AUTO_TEST_CASE(a_program_and_plugins_of_version_2_run_on_todays_library) {
    const Scratch scratch;
    const std::string folder = built_file("tests/fixtures/frozen");
    const Ran ran = shell(word(folder + "/fixture-program") + " " + word(folder) + " " +
                          word(scratch.folder() + "/club.db"));
    BOOST_TEST(ran.errors == "");
    BOOST_TEST(ran.output == "B wins 405\n"
                             "1 champion\n"
                             "1 in 50 50 50, place 1\n"
                             "1<!<?{nameDash00\n"
                             "3 matches, 12 fixtures, Bolt first\n"
                             "refused\n"
                             "Bram leads 111rank\n");
}

BOOST_AUTO_TEST_CASE(plugins_of_version_2_pass_every_check) {
    const Scratch scratch;
    const std::string table =
        scratch.write("players.csv", "name,power,lane\nA,9,1\nB,5,3\nC,8,2\nD,1,4\n");
    for (const std::string name : {"tiring", "by-lane"}) {
        const Ran ran = run_tourney("plugin check " + name + " --players " + word(table) +
                                    " --plugin-path " + word(built_file("tests/fixtures/frozen")));
        BOOST_TEST(ran.status == 0, ran.output << ran.errors);
    }
}
