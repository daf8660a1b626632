/// How a front end watches, answers and stops a command.
#pragma once

#include "parallel/share.hpp"

#include <cstdint>
#include <functional>
#include <stop_token>
#include <string>

namespace tourney {
class Follower;
class Leader;
}  // namespace tourney

namespace tourney::commands {

/// This process among the ranks of an MPI job. At most one of the pointers is set.
struct Ranks {
    Leader* leader = nullptr;
    Follower* follower = nullptr;
    unsigned neighbours = 1;  // the ranks on this machine, this one included
};

/// Each part may be left out. Every function is called on the caller's thread.
struct Control {
    using Tell = std::function<void(const std::string& message)>;

    /// Gets each warning as it arises, which for most is before any run. The result lists them too.
    Tell on_warning;

    /// Gets news that is no warning, such as that a checkpoint is being resumed.
    Tell on_note;

    /// Called as the runs begin. Exact odds and replays have none.
    std::function<void()> on_sampling;

    Progress on_progress;

    /// Gets a few words on how a long job stands, to show beside its progress.
    Tell on_status;

    /// After a stop, a job that counts runs or games returns those so far, marked as partial. Any
    /// other throws Cancelled.
    std::stop_token stop;

    /// If it is set, such a job also returns its runs so far when a plugin fails, and this gets the
    /// exception.
    std::function<void(std::exception_ptr)> on_failure;

    /// Asks the user before a step that destroys data. Without it, the step is taken.
    std::function<bool(const std::string& question)> confirm;

    Ranks ranks;
};

}  // namespace tourney::commands
