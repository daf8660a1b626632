/// What the release answered, as the script `record` wrote it down.
#pragma once

#include "support/json.hpp"

#include <string>
#include <vector>

namespace tourney::test {

/// A path in tests/release/recorded.
std::string recorded_file(const std::string& name);

/// The steps of a recording, one for each line, with their packed tables as arrays of objects.
std::vector<Json> read_steps(const std::string& name);

}  // namespace tourney::test
