#pragma once

#include "command_line/interruption.hpp"
#include "commands/arguments.hpp"
#include "reports/progress_bar.hpp"

#include <optional>

namespace tourney {

/// The terminal's side of a call that may take long. It shows warnings and progress on standard
/// error, and once runs are being sampled it lets a signal stop them.
class JobMonitor {
public:
    /// Fills in the control of the arguments, which must outlive the monitor.
    explicit JobMonitor(commands::Arguments& arguments);

    /// Once the call has returned. It clears the bar, and signals end the process again.
    void finish();

    [[nodiscard]] double seconds() const { return bar_.seconds(); }

    /// After a call that was stopped: the signal that this process or another rank got.
    [[nodiscard]] static int signal();

private:
    ProgressBar bar_;
    std::optional<Interruption> interruption_;
};

}  // namespace tourney
