/// Whether an answer agrees with the release's. It may have keys that the release did not have.
#pragma once

#include "support/json.hpp"

namespace tourney::test {

/// Numbers may differ by 1e-12.
Verdict same_answer(const Json& answer, const Json& recorded);

/// Numbers may differ by the error of the two samples.
Verdict same_estimates(const Json& answer, const Json& recorded, std::uint64_t recorded_runs);

}  // namespace tourney::test
