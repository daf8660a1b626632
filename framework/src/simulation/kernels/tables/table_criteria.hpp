#pragma once

#include "simulation/kernels/tables/table_plan.hpp"

namespace tourney {

/// Fills in the plan's criteria, and the steps that it hands over. `has_closed_groups` says that no
/// game is between two groups. False if not even the points fit a lane.
bool list_criteria(TablePlan& plan, const TableStage& stage, std::uint32_t field,
                   bool has_closed_groups);

}  // namespace tourney
