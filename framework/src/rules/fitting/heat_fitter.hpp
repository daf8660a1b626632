#pragma once

#include "rules/fitting/stage_fitter.hpp"

namespace tourney {

/// Gives a stage of heats the offered rows in their order, up to the first that it has no room for,
/// and leaves the rest in `offered`. Returns false if no later stage could take that row either.
/// `has_later_rows` says that matches follow, so that nobody more is seated.
bool fit_heats(Machine& machine, std::size_t index, std::span<const Result> rows,
               bool has_later_rows, RowList& offered, Fit& fit);

}  // namespace tourney
