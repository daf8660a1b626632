#pragma once

#include "reports/pictures/page.hpp"
#include "reports/tree.hpp"
#include "simulation/forecast.hpp"

namespace tourney::pictures {

/// The first stage's table or groups as they stand, with expected points and odds. Nothing without
/// such a table, and nothing for a single one that has neither results nor outcomes.
std::optional<Section> tables_with_odds(const Design& design, const Forecast& forecast,
                                        const Namer& name);

/// Whether that section has every outcome.
bool is_one_league(const Design& design);

}  // namespace tourney::pictures
