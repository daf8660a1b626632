/// A task is numbered work whose results are counters. That is enough to stop it, save it, or
/// spread it over ranks.
#pragma once

#include "parallel/counters.hpp"
#include "parallel/share.hpp"

#include <string>

namespace tourney {

/// The rows that a piece of work adds to one of the job's exports.
struct ExportPiece {
    std::uint64_t first = 0;  // of its items
    std::uint64_t file = 0;   // among the exports
    std::string rows;
};

struct Task {
    /// A function of the counters of the first `done` items.
    template <class Answer>
    using RowReader = std::function<Answer(std::span<const std::uint64_t> row, std::uint64_t done)>;

    Workload workload;
    Work work;
    std::size_t counter_count = 0;
    std::size_t optional_counters = 0;  // so many of the last may be missing from a checkpoint

    /// Adds to a row all that this process has counted so far. No work is under way meanwhile.
    std::function<void(CounterWriter row)> count;

    /// Says whether the counters of a checkpoint could have come from this task.
    RowReader<bool> adds_up;

    /// This is set for work that runs to a precision. It estimates how many items are needed in
    /// all, and returns `done` once there are enough. The workload's total is then the point of the
    /// first estimate.
    RowReader<std::uint64_t> needed;
    /// This is set for a sequential test, which must see the counts at points of its own. It
    /// returns the first that is after `done`.
    std::function<std::uint64_t(std::uint64_t done)> next_check;
    /// If it is set, every rank gets the whole counts before `needed` does, and may change its work
    /// by them.
    RowReader<void> review;

    /// Says what a checkpoint holds, as in "400 games". Without it, an item is a run.
    RowReader<std::string> describe;

    /// Whether the work may fail half way, as when a plugin's child process ends. The counts are
    /// then copied now and then, to fall back on.
    bool may_break = false;

    /// This is set for work that is exported. It hands over the pieces that this process has made
    /// since the last call, in any order. No work is under way meanwhile.
    std::function<std::vector<ExportPiece>()> take_pieces;

    /// The work pauses after about so many items, which bounds the memory of those pieces.
    std::uint64_t batch = UINT64_MAX;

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
