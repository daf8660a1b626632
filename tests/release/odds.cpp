#include "release/recording.hpp"
#include "release/workspace.hpp"

namespace tourney::test {

BOOST_AUTO_TEST_CASE(exact_odds_are_those_of_the_release) {
    const Workspace workspace;
    for (const Json& step : read_steps("exact.jsonl")) {
        workspace.replay(step);
    }
}

BOOST_AUTO_TEST_CASE(sampled_odds_are_within_sampling_error_of_the_release) {
    const Workspace workspace;
    for (const Json& step : read_steps("sampled.jsonl")) {
        workspace.replay(step);
    }
}

}  // namespace tourney::test
