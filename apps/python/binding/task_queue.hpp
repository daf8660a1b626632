/// How Python waits for the library.
///
/// A job runs on a thread of its own, which never touches Python. The thread that called waits
/// without the GIL, looks for signals, and does whatever the job needs done in Python. So a user's
/// code always runs on the user's thread, and Ctrl-C is answered whatever the job is doing.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>

namespace tourney::python {

/// It is always held by a shared_ptr, since a job that was given up may outlive its call.
class TaskQueue : public std::enable_shared_from_this<TaskQueue> {
public:
    using Work = std::function<void()>;

    /// With the GIL, on one thread at a time. Throws what the job throws. If a task or a signal
    /// handler throws first, it calls `stop`, waits a moment for the job, and throws that instead.
    /// So the job must own all that it uses.
    void wait_for(Work job, const Work& stop);

    /// On a thread of the job: has the waiting thread do the work, with the GIL. Throws if the
    /// work threw, or if nobody waits any more.
    void run_in_python(const Work& work);

private:
    struct Task {
        const Work* work;
        bool is_done = false;
    };

    void serve_until(const bool& has_ended);
    void give_up(const bool& has_ended);

    std::mutex mutex_;
    std::condition_variable for_waiter_;
    std::condition_variable for_job_;
    std::deque<Task*> queue_;
    std::uint64_t waits_given_up_ = 0;
    bool is_waiting_ = false;
};

}  // namespace tourney::python
