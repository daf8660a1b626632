#include "parallel/run_context.hpp"

#include "core/text.hpp"
#include "parallel/checkpoint_file.hpp"
#include "parallel/export_file.hpp"
#include "parallel/follower.hpp"
#include "parallel/leader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>

namespace tourney {
namespace {

using Clock = std::chrono::steady_clock;

/// A task that runs to a precision checks again after at most so many times the items done, since
/// early estimates are rough.
constexpr std::uint64_t most_growth_of_target = 10;

class TaskRunner {
public:
    TaskRunner(const Task& task, RunContext& context)
        : task_(&task), context_(&context), target_(task.workload.total), expected_(target_) {}

    TaskResult run() {
        begin();
        do {
            if (done_ < target_ && !advance_unless_broken()) {
                TaskResult& snapshot = snapshot_.value();
                context_->was_stopped = true;
                if (may_save()) {
                    save_counts(snapshot.elsewhere);
                }
                if (failure_) {
                    context_->on_failure ? context_->on_failure(failure_)
                                         : std::rethrow_exception(failure_);
                }
                return std::move(snapshot);
            }
            if (done_ == target_ && task_->needed) {
                update_target(all_counts());
            }
            if (is_over() || Clock::now() >= save_due_) {
                save();
            }
            // A snapshot follows every pause, so that it has all the runs that are saved or
            // exported.
            if (!is_over() && snapshot_due_ != Clock::time_point::max()) {
                take_snapshot();
            }
        } while (!is_over());
        context_->was_stopped = done_ < target_;
        if (context_->leader != nullptr) {
            restored_.resize(task_->counter_count);
            context_->leader->add_counts(restored_);
        }
        return {done_, std::move(restored_)};
    }

private:
    [[nodiscard]] bool is_over() const { return done_ == target_ || is_stopped_; }

    /// The first save comes before any work. It finds a file that cannot be written, and records a
    /// seed that was chosen.
    void begin() {
        if (context_->checkpoint != nullptr) {
            resume(*context_->checkpoint);
        }
        for (ExportFile* file : context_->exports) {
            file->open(context_->checkpoint != nullptr, done_ > 0);
        }
        if (context_->leader != nullptr) {
            context_->leader->brief(context_->briefing, *task_);
        }
        if (task_->needed && done_ > 0) {
            expected_ = std::max(target_, needed(restored_));
        }
        save();
        if (task_->may_break && context_->stop.stop_possible() && context_->leader == nullptr) {
            snapshot_due_ = began_;
        }
    }

    void resume(CheckpointFile& file) {
        std::optional checkpoint = file.resume([&](const Checkpoint& found) {
            const std::size_t size = found.counters.size();
            return (size == task_->counter_count ||
                    size + task_->optional_counters == task_->counter_count) &&
                   (task_->needed || context_->has_default_length || found.target == target_) &&
                   (!task_->adds_up || task_->adds_up(found.counters, found.done));
        });
        if (!checkpoint) {
            return;
        }
        const std::string runs = counted(checkpoint->done, "run");
        if (const ExportFile* lacking = find_exports(*checkpoint); lacking != nullptr) {
            file.note(fmt::format("Playing the {} of {} again, since {} lacks them.", runs,
                                  file.name(), quote(lacking->path())));
            saved_before_ = checkpoint->done;
            expected_ = target_ = task_->needed ? target_ : checkpoint->target;
            return;
        }
        done_ = checkpoint->done;
        target_ = checkpoint->target;
        expected_ = target_;
        restored_ = std::move(checkpoint->counters);
        restored_.resize(task_->counter_count);
        file.note_resumption(task_->describe ? task_->describe(restored_, done_)
                                             : counted(done_, "run"));
    }

    /// Returns an export that lacks some of the checkpoint's runs, or null.
    [[nodiscard]] const ExportFile* find_exports(const Checkpoint& checkpoint) const {
        const ExportFile* lacking = nullptr;
        for (ExportFile* file : context_->exports) {
            lacking = !file->find(checkpoint.exports) && checkpoint.done > 0 ? file : lacking;
        }
        return lacking;
    }

    /// Copies the counts, to fall back on if the work fails. A snapshot costs time, so the gaps
    /// between them grow with the job. About a tenth of the work is then lost at most.
    void take_snapshot() {
        using namespace std::chrono_literals;
        const Clock::time_point start = Clock::now();
        snapshot_ = {done_, all_counts(), true};
        snapshot_due_ = start + std::max<Clock::duration>(
                                    std::clamp<Clock::duration>((start - began_) / 10, 100ms, 1min),
                                    10 * (Clock::now() - start));
    }

    /// Returns false if the work failed and there is a snapshot. A stop may be the cause: its
    /// signal can reach a plugin's child process a moment before this one, so it waits briefly for
    /// that.
    bool advance_unless_broken() {
        try {
            advance();
            return true;
        } catch (const std::exception&) {
            for (int waits = 0; snapshot_ && waits < 20 && !context_->stop.stop_requested();
                 ++waits) {
                std::this_thread::sleep_for(std::chrono::milliseconds(10));
            }
            if (!snapshot_) {
                throw;
            }
            failure_ = context_->stop.stop_requested() ? nullptr : std::current_exception();
            return false;
        }
    }

    /// Does at least one item, and goes no further than the target.
    void advance() {
        const Progress progress = [&](std::uint64_t more, std::uint64_t /*total*/) {
            if (task_->workload.progress) {
                task_->workload.progress(done_ + more, expected_);
            }
        };
        const Stop stop = [&] {
            return context_->stop.stop_requested() ||
                   Clock::now() >= std::min(save_due_, snapshot_due_);
        };
        Leader* leader = context_->leader;
        const std::uint64_t unit = task_->workload.grain * task_->workload.threads *
                                   (leader != nullptr ? leader->ranks() : 1);
        const std::uint64_t items =
            std::min(target_ - done_, std::max(task_->batch / unit, 1UL) * unit);
        const std::uint64_t more = leader != nullptr
                                       ? leader->play({done_, items}, progress, stop)
                                       : task_->do_slice(done_, items, progress, stop);
        if (task_->take_pieces) {
            write_exports();
        }
        done_ += more;
        is_stopped_ =
            context_->stop.stop_requested() || (leader != nullptr && leader->signal() != 0);
    }

    void write_exports() {
        std::vector pieces = task_->take_pieces();
        if (context_->leader != nullptr) {
            context_->leader->add_pieces(pieces);
        }
        std::ranges::sort(pieces, {}, &ExportPiece::first);
        // A file that fails half way no longer agrees with the snapshot.
        std::optional kept = std::exchange(snapshot_, std::nullopt);
        for (const ExportPiece& piece : pieces) {
            context_->exports[piece.file]->add(piece.rows);
        }
        snapshot_ = std::move(kept);
    }

    /// The target depends on the counts alone, so a job ends at the same item on any threads and
    /// ranks, and after any resumption.
    void update_target(const Counters& counts) {
        expected_ = needed(counts);
        target_ = std::min(expected_, task_->next_check ? task_->next_check(done_)
                                                        : most_growth_of_target * done_);
    }

    [[nodiscard]] std::uint64_t needed(const Counters& counts) const {
        if (task_->review) {
            if (context_->leader != nullptr) {
                context_->leader->share_counts(counts, done_);
            }
            task_->review(counts, done_);
        }
        return task_->needed(counts, done_);
    }

    [[nodiscard]] Counters all_counts() const {
        Counters row = restored_;
        row.resize(task_->counter_count);
        task_->count(CounterWriter(row));
        if (context_->leader != nullptr) {
            context_->leader->add_counts(row);
        }
        return row;
    }

    /// A checkpoint is never replaced by one with fewer runs.
    [[nodiscard]] bool may_save() const {
        return context_->checkpoint != nullptr && done_ >= saved_before_;
    }

    void save_counts(Counters counts) {
        Checkpoint checkpoint{context_->saved_job, done_, target_, std::move(counts)};
        for (const ExportFile* file : context_->exports) {
            checkpoint.exports.push_back(file->mark());
        }
        context_->checkpoint->save(checkpoint);
    }

    /// Saves every second, or less often if saving would take more than a tenth of the time.
    void save() {
        if (context_->checkpoint == nullptr) {
            return;
        }
        const Clock::time_point start = Clock::now();
        if (may_save()) {
            save_counts(all_counts());
        }
        save_due_ =
            start + std::max<Clock::duration>(std::chrono::seconds(1), 10 * (Clock::now() - start));
    }

    const Task* task_;
    RunContext* context_;
    std::uint64_t done_ = 0;
    std::uint64_t target_;
    std::uint64_t expected_;          // the total that the progress shows
    std::uint64_t saved_before_ = 0;  // the checkpoint's items, if they must be done again
    Counters restored_;
    std::optional<TaskResult> snapshot_;
    std::exception_ptr failure_;
    Clock::time_point began_ = Clock::now();
    Clock::time_point snapshot_due_ = Clock::time_point::max();
    Clock::time_point save_due_ = Clock::time_point::max();
    bool is_stopped_ = false;
};

}  // namespace

TaskResult carry_out(const Task& task, RunContext* context) {
    RunContext plain;
    RunContext& chosen = context != nullptr ? *context : plain;
    if (chosen.carrier) {
        return chosen.carrier(task);
    }
    if (chosen.on_start) {
        chosen.on_start();
    }
    if (chosen.follower != nullptr) {
        chosen.follower->serve(task);
    }
    return TaskRunner(task, chosen).run();
}

Counters whole_counts(const Task& task, TaskResult result) {
    result.elsewhere.resize(task.counter_count);
    if (!result.is_spoilt) {
        task.count(CounterWriter(result.elsewhere));
    }
    return std::move(result.elsewhere);
}

}  // namespace tourney
