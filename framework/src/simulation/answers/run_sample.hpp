/// Some runs in full, from which a page works out the odds after any results of the next matches.
#pragma once

#include "simulation/answers/forecast.hpp"

namespace tourney {

struct RunSample {
    /// A bit for each run, from the lowest bit of the first byte.
    using Column = std::vector<std::uint8_t>;

    /// How many of a column's bits are set.
    static std::uint64_t hits_in(const Column& column);

    std::uint64_t runs = 0;
    std::vector<Questions::SureMatch> matches;   // the next ones
    bool has_own_order = false;                  // as in Questions
    std::vector<std::array<Column, 3>> results;  // by match, and then by Winner
    std::vector<Column> reached;                 // by the measures' target, and then by entrant
};

/// Plays the first runs again, up to so many. It is empty if no match is sure to come next, or if
/// the job is too large or too slow.
RunSample sample_runs(const Design& design, const Forecast& forecast, std::uint64_t most_runs);

}  // namespace tourney
