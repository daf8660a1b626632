#pragma once

#include "api/simulate.hpp"
#include "reports/output.hpp"

namespace tourney {

/// Such as "3-3 on aggregate, by shoot-out". A coin toss counts as a shoot-out.
std::string score_text(const Outcome& outcome, bool on_aggregate, std::string_view dash);

void write_replay(const Output& output, const api::ReplayResult& result);

}  // namespace tourney
