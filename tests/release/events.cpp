#include "release/recording.hpp"
#include "release/workspace.hpp"

#include <boost/test/data/test_case.hpp>

#include <filesystem>
#include <set>

namespace tourney::test {
namespace {

std::set<std::string> stored_events() {
    std::set<std::string> names;
    for (const auto& file : std::filesystem::directory_iterator(recorded_file("events"))) {
        names.insert(file.path().stem());
    }
    return names;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(stores)

/// The steps are the export, standings, open matches and odds; then every result and pairing that
/// is still to come; and the final standings.
BOOST_DATA_TEST_CASE(a_stored_event_opens_whole_and_ends_as_in_the_release,
                     boost::unit_test::data::make(stored_events()), event) {
    Workspace workspace;
    workspace.restore_events();
    for (const Json& step : read_steps("events/" + event + ".jsonl")) {
        workspace.replay(step);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace tourney::test
