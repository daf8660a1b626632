/// Seeing a task through: on threads and ranks, past checkpoints, and up to its end or a stop.
/// At every pause the items 0 .. done - 1 are counted and no others, so how it went never shows.
#pragma once

#include "parallel/protocol.hpp"
#include "parallel/task.hpp"

#include <stop_token>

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
    Fingerprint saved_job;                 // what the checkpoint records

    /// The task's length is a default, which may differ between versions of Tourney. So the length
    /// that a checkpoint was begun with holds instead.
    bool has_default_length = false;

    std::stop_token stop;
    std::function<void()> on_start;  // before any item is done or saved

    bool was_stopped = false;  // afterwards: whether the task fell short of its end
};

struct TaskResult {
    std::uint64_t done = 0;  // at least 1

    /// What the checkpoint and the followers add to this process's own counts; empty for nothing.
    Counters elsewhere;
    /// The work broke as it was stopped. Its own counts mean nothing, and `elsewhere` is all.
    bool is_spoilt = false;
};

/// Without a context it only uses threads. On a follower it ends by throwing Dismissed.
TaskResult carry_out(const Task& task, RunContext* context);

}  // namespace tourney
