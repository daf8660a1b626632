/// Results as they stood at an earlier time.
#pragma once

#include "tables/results/results.hpp"

namespace tourney {

/// A point in the order of play: the end of a day, or one result.
struct ResultCut {
    std::int32_t day = no_date;           // without one, the sequence alone counts
    std::uint32_t sequence = UINT32_MAX;  // of the last result on that day

    [[nodiscard]] bool is_before(const Result& result) const {
        return day == no_date ? sequence < result.sequence
                              : std::pair(day, sequence) < std::pair(result.date, result.sequence);
    }
};

/// Every result after the cut becomes a fixture, and every bye after it is left out. A later heat
/// keeps its entrants, in the order of their numbers. A cut by day refuses a result without a date.
Results cut_results(Results results, ResultCut cut);

/// The end of each round so far, in order. The last is the latest result. A few matches between
/// two rounds, such as postponed ones, count to the round before.
std::vector<ResultCut> round_ends(const Results& results);

/// Such as 2026-10-03. It is empty for `no_date`.
std::string day_text(std::int32_t day);

}  // namespace tourney
