/// Runs a task on threads and ranks, with checkpoints, until it ends or is stopped. At every pause
/// exactly the items 0 .. done - 1 are counted, so the result does not depend on where the pauses
/// fell.
#pragma once

#include "parallel/protocol.hpp"
#include "parallel/task.hpp"

#include <stop_token>

namespace tourney {

class CheckpointFile;
class ExportFile;
class Follower;
class Leader;

struct TaskResult {
    std::uint64_t done = 0;  // at least 1

    /// The counts of the checkpoint and the followers, to be added to this process's. It may be
    /// empty.
    Counters elsewhere;
    /// The work failed. This process's counts must be discarded, and
    /// `elsewhere` holds the whole result.
    bool is_spoilt = false;
};

/// The ranks, the checkpoint and the stop signal of a task. Each part may be absent.
struct RunContext {
    Briefing briefing;
    Leader* leader = nullptr;
    Follower* follower = nullptr;

    CheckpointFile* checkpoint = nullptr;  // its checkpoint, if any, is of this job
    Fingerprint saved_job;                 // what the checkpoint records

    /// They get the task's pieces, in order. At every pause they hold the items that are counted.
    std::vector<ExportFile*> exports;

    /// The user gave no length, and the default may differ between versions of Tourney. So a
    /// resumed job keeps the length in its checkpoint.
    bool has_default_length = false;

    std::stop_token stop;
    std::function<void()> on_start;  // before any item is done or saved

    /// Gets the exception of work that has failed after some items, which are then the result, as
    /// after a stop. Without it, the exception is thrown once those items are saved.
    std::function<void(std::exception_ptr)> on_failure;

    /// If it is set, the task is handed to it, to be carried out together with others.
    std::function<TaskResult(const Task&)> carrier;

    bool was_stopped = false;  // afterwards: whether the task fell short of its end
};

/// Without a context it uses only this process's threads. On a follower it ends by throwing
/// Dismissed.
TaskResult carry_out(const Task& task, RunContext* context);

/// Adds this process's counts to those from elsewhere, unless they are spoilt.
Counters whole_counts(const Task& task, TaskResult result);

}  // namespace tourney
