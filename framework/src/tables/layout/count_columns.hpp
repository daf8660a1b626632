/// Pairs of columns that count something for each side, such as home_tries and away_tries.
#pragma once

#include "tables/layout/result_layout.hpp"

namespace tourney {

/// Looks among these columns, and those that ⟨column⟩ names. Their cells need not be numbers.
std::vector<ResultLayout::Count> find_counts(const Table& table,
                                             std::span<const std::size_t> columns,
                                             ResultLayout::Sides kind);

}  // namespace tourney
