#pragma once

#include "simulation/answers/forecast.hpp"

#include <stdexcept>

namespace tourney {

/// Says why there is no exact solution.
class Unsolvable : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Solves any competition whose tables are over, by the joint chances of who is where. It goes
/// through each way of the lots that later matches rest on. Throws Unsolvable, at the latest after
/// so much work.
Forecast::Solution solve_jointly(const Design& design, const Measures& measures,
                                 std::uint64_t most_work);

}  // namespace tourney
