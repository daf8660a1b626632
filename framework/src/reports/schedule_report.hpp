#pragma once

#include "api/schedule.hpp"
#include "reports/output.hpp"

namespace tourney {

/// Writes round by round, so a long list takes no more memory than a short one. The CSV is a
/// results table whose scores are still empty.
void write_schedule(const Output& output, const api::ScheduleResult& result);

}  // namespace tourney
