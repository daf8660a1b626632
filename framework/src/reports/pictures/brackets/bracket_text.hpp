#pragma once

#include "reports/output.hpp"
#include "reports/pictures/brackets/tree.hpp"
#include "simulation/answers/bracket_view.hpp"

namespace tourney {

/// Draws a bracket from left to right, with a line for each entrant and a column for each round.
/// A losers' bracket or the placing matches follow below. Names are cut to fit the output's width,
/// and rounds that still do not fit go on below.
void write_bracket(const Output& output, const BracketView& bracket, const Namer& name);

}  // namespace tourney
