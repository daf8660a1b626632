#pragma once

#include "api/simulate.hpp"
#include "reports/output.hpp"

#include <array>

namespace tourney {

struct MeritColumn {
    const char* name;
    Estimate Merits::* member;
};

/// As JSON and CSV call them.
inline constexpr std::array merit_columns{
    MeritColumn{"mean_matches", &Merits::matches}, MeritColumn{"mean_rounds", &Merits::rounds},
    MeritColumn{"best_wins", &Merits::best_wins}, MeritColumn{"winner_rank", &Merits::winner_rank},
    MeritColumn{"inversions", &Merits::inversions}};

void write_comparison(const Output& output, const api::ComparisonResult& result);

}  // namespace tourney
