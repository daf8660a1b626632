#pragma once

#include "simulation/kernels/tree_kernel.hpp"
#include "simulation/run_source.hpp"

namespace tourney {

/// One thread's part in a forecast: a source of runs, and the tally that observes them.
class Worker {
public:
    Worker(const Design& design, const Measures& measures)
        : tree_(make_tree_kernel(design, measures)), tally_(measures) {
        if (!tree_) {
            source_ = make_run_source(
                design, design.contest().regenerate ? Naming::by_rank : Naming::by_entrant);
        }
    }

    /// Adds the runs first .. first + count - 1 to the tally.
    void sample(std::uint64_t first, std::uint64_t count) {
        if (tree_) {
            tree_->sample(first, count, tally_);
        } else {
            source_->play(first, count, [&](const Runs& runs) { tally_.observe(runs); });
        }
    }

    Tally& tally() {
        tally_.settle();
        return tally_;
    }

private:
    std::unique_ptr<TreeKernel> tree_;
    std::unique_ptr<RunSource> source_;
    Tally tally_;
};

}  // namespace tourney
