#pragma once

#include "api/rank.hpp"
#include "reports/output.hpp"

namespace tourney {

/// The CSV is a players table.
void write_ranking(const Output& output, const api::RankResult& result);

/// How the ranking came about. A table and JSON hold the same facts, but CSV has no place for them.
std::string ranking_summary(const api::RankResult& result);

}  // namespace tourney
