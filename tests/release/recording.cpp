#include "release/recording.hpp"

#include <sstream>

namespace tourney::test {
namespace {

/// A table is packed as {"#": [keys, row, row, ...]}.
void unpack(Json& value) {
    if (value.contains("#")) {
        const Json& rows = value["#"];
        Json objects = Json::array();
        for (std::size_t row = 1; row < rows.size(); ++row) {
            for (std::size_t column = 0; column < rows[0].size(); ++column) {
                objects[row - 1][rows[0][column].get<std::string>()] = rows[row][column];
            }
        }
        value = std::move(objects);
    }
    if (value.is_structured()) {
        for (Json& part : value) {
            unpack(part);
        }
    }
}

}  // namespace

std::string recorded_file(const std::string& name) {
    return source_file("tests/release/recorded/" + name);
}

std::vector<Json> read_steps(const std::string& name) {
    std::istringstream lines(read_file(recorded_file(name)));
    std::vector<Json> steps;
    for (std::string line; std::getline(lines, line);) {
        unpack(steps.emplace_back(Json::parse(line)));
    }
    BOOST_REQUIRE(!steps.empty());
    return steps;
}

}  // namespace tourney::test
