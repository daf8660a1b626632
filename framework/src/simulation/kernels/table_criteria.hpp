#pragma once

#include "simulation/kernels/table_plan.hpp"

namespace tourney {

/// Gives a plan that is otherwise complete the criteria that order its table. `field` is the size
/// of the whole field. False if a criterion does not fit lanes of 32 bits.
bool list_criteria(TablePlan& plan, const TableStage& stage, std::uint32_t field);

}  // namespace tourney
