/// Bounds on the places in a stage that goes by an earlier table which is not over: a ranking, such
/// as that of the best thirds, or a table that carries its points over.
#pragma once

#include "rules/stages/table/open_table.hpp"
#include "simulation/exact/candidates.hpp"

namespace tourney {

/// The table whose records order the stage of this entry, or `nobody`.
std::uint32_t table_behind(const Entry& entry);

/// Narrows `found` for a stage that has not begun. `pattern` is that stage with stand-ins, and
/// `earlier` has the candidates of the stages before it.
void bound_later_places(const Entry& entry, const Stage& pattern, const OpenTable& table,
                        std::span<const StageCandidates> earlier, StageCandidates& found);

}  // namespace tourney
