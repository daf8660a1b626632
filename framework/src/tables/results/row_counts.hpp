/// What one row of results counts beside its score.
#pragma once

#include "core/named_counts.hpp"
#include "tables/layout/result_layout.hpp"

namespace tourney {

inline constexpr double most_bonus = 1000;

/// A count is left out unless both its cells are numbers. An empty bonus is 0.
NamedCounts read_counts(const Table& table, const ResultLayout& layout, std::size_t row);

/// Says which of the row's cells may change its points and cannot be read. It is empty if none.
std::string unread_points(const Table& table, const ResultLayout& layout, std::size_t row);

}  // namespace tourney
