#pragma once

#include "simulation/kernels/tables/table_plan.hpp"

namespace tourney {

/// Adds to a plan the rounds of a Swiss that follow the one with the fixtures `first`, and to the
/// book what is sure to come in them. Returns false if they are too irregular for a kernel.
bool plan_later_rounds(TablePlan& plan, Scorebook& book, const StageJob& job, const Swiss& swiss,
                       std::span<const Fixture> first);

}  // namespace tourney
