#include "task_queue.hpp"

#include <pybind11/pybind11.h>
#include <tourney/api/monitor.hpp>

#include <chrono>
#include <thread>

namespace tourney::python {
namespace {

constexpr std::chrono::milliseconds signal_check_interval(50);

/// Time for a stopped job to save its checkpoint. One that takes longer ends by itself.
constexpr std::chrono::milliseconds time_to_stop(600);

/// Python ends a daemon thread that wants the GIL back during shutdown, by unwinding its stack.
/// That would abort the program, so such a thread sleeps until the process is gone.
class WithoutGil {
public:
    WithoutGil() = default;
    WithoutGil(const WithoutGil&) = delete;
    WithoutGil& operator=(const WithoutGil&) = delete;

    ~WithoutGil() {
        try {
            PyEval_RestoreThread(state_);
        } catch (...) {
            while (true) {
                std::this_thread::sleep_for(std::chrono::hours(1));
            }
        }
    }

private:
    PyThreadState* state_ = PyEval_SaveThread();
};

struct JobEnd {
    bool is_over = false;
    std::exception_ptr error;
};

}  // namespace

void TaskQueue::wait_for(Work job, const Work& stop) {
    const auto end = std::make_shared<JobEnd>();
    {
        const std::scoped_lock lock(mutex_);
        is_waiting_ = true;
    }
    std::thread thread([self = shared_from_this(), end, job = std::move(job)] {
        try {
            job();
        } catch (...) {
            end->error = std::current_exception();
        }
        const std::scoped_lock lock(self->mutex_);
        end->is_over = true;
        self->for_waiter_.notify_all();
    });
    try {
        serve_until(end->is_over);
    } catch (...) {
        thread.detach();
        stop();
        give_up(end->is_over);
        throw;
    }
    thread.join();
    if (end->error) {
        std::rethrow_exception(end->error);
    }
}

void TaskQueue::serve_until(const bool& has_ended) {
    for (Task* task = nullptr;;) {
        {
            const WithoutGil released;
            std::unique_lock lock(mutex_);
            if (task != nullptr) {
                task->is_done = true;
                queue_.pop_front();
                for_job_.notify_all();
            }
            for_waiter_.wait_for(lock, signal_check_interval,
                                 [&] { return has_ended || !queue_.empty(); });
            if (has_ended) {
                is_waiting_ = false;
                return;
            }
            task = queue_.empty() ? nullptr : queue_.front();
        }
        if (PyErr_CheckSignals() != 0) {
            throw pybind11::error_already_set();
        }
        if (task != nullptr) {
            (*task->work)();
        }
    }
}

void TaskQueue::give_up(const bool& has_ended) {
    const WithoutGil released;
    std::unique_lock lock(mutex_);
    is_waiting_ = false;
    ++waits_given_up_;
    queue_.clear();
    for_job_.notify_all();
    for_waiter_.wait_for(lock, time_to_stop, [&] { return has_ended; });
}

void TaskQueue::run_in_python(const Work& work) {
    Task task{&work};
    std::unique_lock lock(mutex_);
    if (is_waiting_) {
        const std::uint64_t before = waits_given_up_;
        queue_.push_back(&task);
        for_waiter_.notify_all();
        for_job_.wait(lock, [&] { return task.is_done || waits_given_up_ != before; });
    }
    if (!task.is_done) {
        throw Cancelled();
    }
}

}  // namespace tourney::python
