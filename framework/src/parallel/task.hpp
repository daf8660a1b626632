/// Numbered work whose results are counters, which is all that it takes to stop it, save it, or
/// spread it over ranks.
#pragma once

#include "parallel/counters.hpp"
#include "parallel/share.hpp"

namespace tourney {

struct Task {
    /// Shown what the first `done` items add up to.
    template <class Verdict>
    using Look = std::function<Verdict(std::span<const std::uint64_t> row, std::uint64_t done)>;

    Workload workload;
    Work work;
    std::size_t counter_count = 0;

    /// Adds to a row all that this process has counted so far. No work is under way meanwhile.
    std::function<void(CounterWriter row)> count;

    /// Whether a row from a checkpoint is possible at all.
    Look<bool> adds_up;

    /// For work with an open end, whose total is then only where it first looks: how many items
    /// seem to be needed in all, or `done` when that is enough.
    Look<std::uint64_t> needed;
    /// Whether the signal that asks for a stop may also make the work fail, as when it ends a
    /// plugin's child process. The counts are then kept now and then, to fall back on.
    bool may_break = false;

    /// Does a slice on this process's threads, and returns how many items that was. Only `stop`
    /// makes it fewer than all.
    [[nodiscard]] std::uint64_t do_slice(std::uint64_t first, std::uint64_t items,
                                         Progress progress = nullptr, Stop stop = nullptr) const {
        return share_work(
            {items, workload.grain, workload.threads, std::move(progress), std::move(stop)},
            [&](unsigned worker, std::uint64_t offset, std::uint64_t piece) {
                work(worker, first + offset, piece);
            });
    }
};

}  // namespace tourney
