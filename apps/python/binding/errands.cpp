#include "errands.hpp"

#include <pybind11/pybind11.h>
#include <tourney/api.hpp>

#include <chrono>
#include <thread>

namespace tourney::python {
namespace {

constexpr std::chrono::milliseconds between_looks(50);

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
    bool has_come = false;
    std::exception_ptr error;
};

}  // namespace

void Errands::wait_for(Work job, const Work& stop) {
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
        end->has_come = true;
        self->for_waiter_.notify_all();
    });
    try {
        serve_until(end->has_come);
    } catch (...) {
        thread.detach();
        stop();
        give_up(end->has_come);
        throw;
    }
    thread.join();
    if (end->error) {
        std::rethrow_exception(end->error);
    }
}

void Errands::serve_until(const bool& has_ended) {
    for (Errand* errand = nullptr;;) {
        {
            const WithoutGil released;
            std::unique_lock lock(mutex_);
            if (errand != nullptr) {
                errand->is_done = true;
                queue_.pop_front();
                for_job_.notify_all();
            }
            for_waiter_.wait_for(lock, between_looks, [&] { return has_ended || !queue_.empty(); });
            if (has_ended) {
                is_waiting_ = false;
                return;
            }
            errand = queue_.empty() ? nullptr : queue_.front();
        }
        if (PyErr_CheckSignals() != 0) {
            throw pybind11::error_already_set();
        }
        if (errand != nullptr) {
            (*errand->work)();
        }
    }
}

void Errands::give_up(const bool& has_ended) {
    const WithoutGil released;
    std::unique_lock lock(mutex_);
    is_waiting_ = false;
    ++waits_given_up_;
    queue_.clear();
    for_job_.notify_all();
    for_waiter_.wait_for(lock, time_to_stop, [&] { return has_ended; });
}

void Errands::ask(const Work& work) {
    Errand errand{&work};
    std::unique_lock lock(mutex_);
    if (is_waiting_) {
        const std::uint64_t before = waits_given_up_;
        queue_.push_back(&errand);
        for_waiter_.notify_all();
        for_job_.wait(lock, [&] { return errand.is_done || waits_given_up_ != before; });
    }
    if (!errand.is_done) {
        throw Cancelled();
    }
}

}  // namespace tourney::python
