#pragma once

#include "api/simulate.hpp"
#include "reports/output.hpp"

namespace tourney {

void write_replay(const Output& output, const api::ReplayResult& result);

}  // namespace tourney
