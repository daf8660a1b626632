#include "parallel/joint_task.hpp"

#include <algorithm>

namespace tourney {

std::vector<TaskResult> carry_out_together(std::span<const Task* const> tasks,
                                           RunContext& context) {
    const auto for_each_part = [&](std::span<const std::uint64_t> row, const auto& visit) {
        for (const Task* task : tasks) {
            const std::size_t size = std::min(row.size(), task->counter_count);
            visit(*task, row.first(size));
            row = row.subspan(size);
        }
    };
    Task joint;
    joint.workload = tasks[0]->workload;
    for (const Task* task : tasks) {
        joint.workload.total = std::min(joint.workload.total, task->workload.total);
        joint.workload.grain = std::min(joint.workload.grain, task->workload.grain);
        joint.counter_count += task->counter_count;
        joint.may_break = joint.may_break || task->may_break;
    }
    joint.work = [&](unsigned worker, std::uint64_t first, std::uint64_t count) {
        for (const Task* task : tasks) {
            task->work(worker, first, count);
        }
    };
    joint.count = [&](CounterWriter row) {
        for (const Task* task : tasks) {
            task->count(row.part(task->counter_count));
        }
    };
    joint.adds_up = [&](auto row, std::uint64_t done) {
        bool fits = true;
        for_each_part(row, [&](const Task& task, auto part) {
            fits = fits && (!task.adds_up || task.adds_up(part, done));
        });
        return fits;
    };
    if (tasks[0]->needed) {
        joint.needed = [&](auto row, std::uint64_t done) {
            std::uint64_t most = done;
            for_each_part(row, [&](const Task& task, auto part) {
                most = std::max(most, task.needed(part, done));
            });
            return most;
        };
    }
    const TaskResult whole = carry_out(joint, &context);
    std::vector<TaskResult> results;
    for_each_part(whole.elsewhere, [&](const Task& /*task*/, auto part) {
        results.push_back({whole.done, {part.begin(), part.end()}, whole.is_spoilt});
    });
    return results;
}

}  // namespace tourney
