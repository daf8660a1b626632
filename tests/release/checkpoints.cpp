#include "release/recording.hpp"
#include "release/workspace.hpp"

#include <cmath>

namespace tourney::test {
namespace {

/// How many runs each entrant won or, in a comparison, the strongest won in each design.
std::vector<std::int64_t> titles_in(const Json& answer) {
    const bool compares = answer.contains("designs");
    std::vector<std::int64_t> titles;
    for (const Json& row : answer.at(compares ? "designs" : "entrants")) {
        const double share = row.at(compares ? "best_wins" : "win");
        titles.push_back(std::llround(share * answer.at("runs").get<double>()));
    }
    return titles;
}

std::string without_commas(std::string text) {
    std::erase(text, ',');
    return text;
}

/// Run k depends on the seed and on k alone. So whichever way seeds now map to samples, the runs
/// that a resumed job adds are the difference between two fresh jobs.
void check_resumes(const Workspace& workspace, const Json& step) {
    const std::string job = step["run"];
    const std::string file = step["file"];
    workspace.restore_checkpoint(file);
    const Ran ran = workspace.run(job + " " + step["length"].get<std::string>() +
                                  " --output json --checkpoint " + file);
    BOOST_TEST(contains(without_commas(ran.errors), step["runs"].dump()));
    const Json resumed = Json::parse(ran.output);
    BOOST_TEST(!resumed.contains("partial"));
    BOOST_TEST(resumed.at("runs") > step["runs"]);

    const auto fresh = [&](const Json& runs) {
        return titles_in(workspace.answer(job + " --seed 3 --runs " + runs.dump()));
    };
    const std::vector before = fresh(step["runs"]);
    const std::vector after = fresh(resumed.at("runs"));
    std::vector<std::int64_t> expected = step["titles"];
    for (std::size_t index = 0; index < expected.size(); ++index) {
        expected[index] += after.at(index) - before.at(index);
    }
    BOOST_TEST(titles_in(resumed) == expected, boost::test_tools::per_element());
}

}  // namespace

BOOST_AUTO_TEST_SUITE(checkpoints)

BOOST_AUTO_TEST_CASE(an_interrupted_job_of_the_release_resumes_with_its_runs_kept) {
    Workspace workspace;
    workspace.restore_events();
    for (const Json& step : read_steps("interrupted.jsonl")) {
        BOOST_TEST_INFO_SCOPE(step["file"]);
        check_resumes(workspace, step);
    }
}

BOOST_AUTO_TEST_CASE(a_finished_job_of_the_release_prints_its_result_again) {
    Workspace workspace;
    workspace.restore_events();
    for (const Json& step : read_steps("finished.jsonl")) {
        workspace.restore_checkpoint(step["file"]);
        workspace.replay(step);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace tourney::test
