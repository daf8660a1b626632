#include "release/agreement.hpp"
#include "release/recording.hpp"
#include "release/workspace.hpp"

namespace tourney::test {
namespace {

/// Notes the type at every path, such as .entrants[].win: null only if it has no other.
void note_types(const Json& value, const std::string& path, Json& types) {
    if (!value.is_null() || !types.contains(path)) {
        types[path] = value.type_name();
    }
    if (value.is_structured()) {
        for (const auto& [key, part] : value.items()) {
            const std::string step = value.is_array() ? "[]" : "." + key;
            note_types(part, path + step, types);
        }
    }
}

}  // namespace

BOOST_AUTO_TEST_CASE(every_json_key_of_the_release_is_there_with_its_type) {
    const Workspace workspace;
    for (const Json& step : read_steps("keys.jsonl")) {
        BOOST_TEST_INFO_SCOPE(step["run"]);
        Json types = Json::object();
        note_types(workspace.answer(step["run"]), "", types);
        BOOST_TEST(same_answer(types, step["types"]));
    }
}

BOOST_AUTO_TEST_CASE(every_csv_header_starts_with_the_columns_of_the_release) {
    const Workspace workspace;
    for (const Json& step : read_steps("keys.jsonl")) {
        BOOST_TEST_INFO_SCOPE(step["run"]);
        const std::string table =
            workspace.run(step["run"].get<std::string>() + " --output csv").output;
        const std::string header = table.substr(0, table.find('\n')) + ',';
        const std::string recorded = step["header"].get<std::string>() + ',';
        BOOST_TEST(header.substr(0, recorded.size()) == recorded);
    }
}

}  // namespace tourney::test
