/// Plugins that are written in C, against plugin.h alone.
#include "support/json.hpp"

using namespace tourney::test;

namespace {

std::string c_plugin_path() {
    return " --plugin-path " + word(built_file("tests/fixtures/c"));
}

/// They weigh 1, 2, 3 and 4, and the last is the best seed.
constexpr auto weighed = "name,mass,copies,unit,seed\nA,1,,,4\nB,1,2,kg,3\nC,0.003,,t,2\nD,4,,,1\n";

/// The chance that the first wins a bracket in which it meets the second.
double title_by_weight(double weight, double rival, double third, double fourth) {
    return weight / (weight + rival) *
           ((third * weight / (weight + third)) + (fourth * weight / (weight + fourth))) /
           (third + fourth);
}

}  // namespace

BOOST_AUTO_TEST_CASE(plugins_in_c_pass_every_check) {
    for (const std::string name : {"weights", "top", "top-and-shuffle"}) {
        const Ran ran = run_tourney("plugin check " + name + c_plugin_path());
        BOOST_TEST(ran.status == 0, ran.output << ran.errors);
    }
}

BOOST_AUTO_TEST_CASE(plugins_in_c_give_the_closed_form) {
    const std::string job = "simulate --players - --container weights --seed 1" + c_plugin_path();
    const Json fixed = json_of(job + " --draw top", weighed);
    BOOST_TEST(fixed["entrants"][2]["description"] == "3 kg");
    BOOST_TEST(near(fixed["entrants"][3]["win"], title_by_weight(4, 2, 3, 1), 1e-12));

    const Json drawn = json_of(job + " --draw top-and-shuffle --runs 100000", weighed);
    const double sum =
        title_by_weight(4, 1, 2, 3) + title_by_weight(4, 2, 1, 3) + title_by_weight(4, 3, 1, 2);
    BOOST_TEST(near_in_sample(drawn["entrants"][3]["win"], sum / 3, 100000));
}

BOOST_AUTO_TEST_CASE(a_container_in_c_gets_its_options_and_gives_its_errors) {
    const std::string replay = "simulate --players - --container weights:margin=4,stake=double "
                               "--replay 1 --seed 1 --format round-robin:tiebreaks=goals";
    BOOST_TEST(
        contains(output_of(replay + c_plugin_path(), "name,weight\nA,1\nB,1e12\n"), "(8-0)"));
    check_fails("simulate --players - --container weights" + c_plugin_path(),
                "line 3: B has no weight", 2, "name,weight\nA,1\nB,0\n");
}

BOOST_AUTO_TEST_CASE(an_optional_column_that_cannot_be_read_is_an_error) {
    check_fails("simulate --players - --container weights" + c_plugin_path(),
                "two columns are called 'unit'", 2, "name,weight,unit,unit\nA,1,t,t\nB,1,t,t\n");
}
