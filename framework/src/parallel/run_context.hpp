/// Seeing a task through: on threads and ranks, past checkpoints, and up to its end or a signal.
/// At every pause the items 0 .. done - 1 are counted and no others, so how it went never shows.
#pragma once

#include "parallel/protocol.hpp"
#include "parallel/task.hpp"

namespace tourney {

class CheckpointFile;
class Follower;
class Leader;

/// What a task has around it. Each part may be absent.
struct RunContext {
    Briefing briefing;
    Leader* leader = nullptr;
    Follower* follower = nullptr;
    CheckpointFile* checkpoint = nullptr;  // whatever it found is of this very job
    bool interruptible = false;

    int stopped_by = 0;  // afterwards: the signal that kept the task from its end, or 0
};

struct TaskResult {
    std::uint64_t done = 0;  // at least 1

    /// What the checkpoint and the followers add to this process's own counts; empty for nothing.
    Counters elsewhere;
};

/// Without a context it only uses threads. On a follower it ends by throwing Dismissed.
TaskResult carry_out(const Task& task, RunContext* context);

}  // namespace tourney
