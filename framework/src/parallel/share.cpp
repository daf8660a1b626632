#include "parallel/share.hpp"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace tourney {
namespace {

/// A piece this long hides its overhead, and still lets the progress move and the threads finish
/// together.
constexpr std::chrono::milliseconds piece_time(10);

class WorkQueue {
public:
    WorkQueue(const Workload& workload, const Work& work) : workload_(&workload), work_(&work) {}

    void drain(unsigned worker) {
        const std::uint64_t total = workload_->total;
        for (std::uint64_t size = workload_->grain; !stopped_;) {
            size = std::min(size, fair_size());
            const std::uint64_t first = next_.fetch_add(size);
            if (first >= total) {
                return;
            }
            const std::uint64_t count = std::min(size, total - first);
            const auto start = std::chrono::steady_clock::now();
            try {
                (*work_)(worker, first, count);
                const std::uint64_t done = done_ += count;
                if (worker == 0 && workload_->progress) {
                    workload_->progress(done, total);
                }
                if (workload_->stop && workload_->stop()) {
                    stopped_ = true;
                }
            } catch (...) {
                fail(first);
            }
            const auto taken = std::chrono::steady_clock::now() - start;
            if (taken < piece_time) {
                size *= 2;
            } else if (taken > 4 * piece_time) {
                size = whole_grains(size / 2);
            }
        }
    }

    /// Call it once every worker has returned.
    [[nodiscard]] std::uint64_t result() const {
        if (error_) {
            std::rethrow_exception(error_);
        }
        return done_;
    }

private:
    [[nodiscard]] std::uint64_t whole_grains(std::uint64_t size) const {
        return std::max<std::uint64_t>(size / workload_->grain, 1) * workload_->grain;
    }

    /// Pieces shrink towards the end, so that no thread is left to finish a long one alone.
    [[nodiscard]] std::uint64_t fair_size() const {
        const std::uint64_t left = workload_->total - std::min(workload_->total, next_.load());
        return whole_grains(left / workload_->threads);
    }

    void fail(std::uint64_t first) {
        const std::scoped_lock lock(mutex_);
        if (!error_ || first < error_at_) {
            error_ = std::current_exception();
            error_at_ = first;
        }
        stopped_ = true;
    }

    const Workload* workload_;
    const Work* work_;
    std::atomic<std::uint64_t> next_ = 0;
    std::atomic<std::uint64_t> done_ = 0;
    std::atomic<bool> stopped_ = false;
    std::mutex mutex_;
    std::exception_ptr error_;
    std::uint64_t error_at_ = 0;
};

}  // namespace

unsigned available_cores() {
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0) {
        return static_cast<unsigned>(CPU_COUNT(&cores));
    }
    return std::max(1U, std::thread::hardware_concurrency());
}

std::uint64_t share_work(const Workload& workload, const Work& work) {
    WorkQueue queue(workload, work);
    const std::uint64_t pieces = (workload.total + workload.grain - 1) / workload.grain;
    std::vector<std::jthread> others;
    for (unsigned worker = 1; worker < workload.threads && worker < pieces; ++worker) {
        try {
            others.emplace_back([&queue, worker] { queue.drain(worker); });
        } catch (const std::system_error&) {
            break;  // the threads that did start give the same result
        }
    }
    queue.drain(0);
    others.clear();
    return queue.result();
}

}  // namespace tourney
