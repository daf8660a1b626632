#pragma once

#include "command_line/job_monitor.hpp"
#include "reports/output.hpp"
#include "tourney/report_file.hpp"

namespace tourney {

/// All that a command that simulates shows. Make it before the job, so that a wrong --output or
/// --report wastes no work.
class SimulationOutput {
public:
    /// `command` is the words before the arguments, such as "tourney simulate".
    SimulationOutput(const Arguments& arguments, const std::string& command, Words words);

    [[nodiscard]] const api::Control& control() const { return monitor_.control(); }

    // Each returns the exit status.

    int print(const api::ForecastResult& result);
    int print(const api::ReplayResult& result);
    int print(const api::ComparisonResult& result);

private:
    /// Says on standard error what the output has no room for. Exact odds have no runs.
    int conclude(const api::JobText& job, std::uint64_t runs, bool is_saved);

    Output output_;
    bool has_seed_;
    ReportFile report_;
    JobMonitor monitor_;
};

}  // namespace tourney
