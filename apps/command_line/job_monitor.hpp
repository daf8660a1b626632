#pragma once

#include "api/control.hpp"
#include "command_line/interruption.hpp"
#include "reports/progress_bar.hpp"

#include <optional>

namespace tourney {

/// The terminal's side of a call that may take long. It shows warnings and progress on standard
/// error, and once runs are being sampled it lets a signal stop them.
class JobMonitor {
public:
    JobMonitor();

    [[nodiscard]] const api::Control& control() const { return control_; }

    /// Once the call has returned. It clears the bar, and signals end the process again.
    void finish();

    [[nodiscard]] double seconds() const { return bar_.seconds(); }

    /// After a call that was stopped: the signal that this process or another rank got.
    [[nodiscard]] int signal() const;

private:
    ProgressBar bar_;
    std::optional<Interruption> interruption_;
    api::Control control_;
};

}  // namespace tourney
