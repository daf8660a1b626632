#pragma once

#include "simulation/kernels/brackets/tree_kernel.hpp"
#include "simulation/observers/exports.hpp"
#include "simulation/run_source.hpp"

namespace tourney {

/// One thread's part in a forecast: a source of runs, and the tally and the exports that observe
/// them.
class Worker {
public:
    /// `exports` may be null.
    Worker(const Design& design, const Measures& measures, const Exports* exports = nullptr)
        : tree_(exports == nullptr ? make_tree_kernel(design, measures) : nullptr),
          writer_(exports != nullptr ? std::make_unique<ExportWriter>(design, *exports) : nullptr),
          tally_(measures) {
        if (exports != nullptr && exports->has(ExportKind::matches)) {
            source_ = make_recording_source(design, naming_of(design));
        } else if (!tree_) {
            source_ = make_run_source(design, naming_of(design));
        }
    }

    /// Adds the runs first .. first + count - 1 to the tally.
    void sample(std::uint64_t first, std::uint64_t count) {
        if (tree_) {
            tree_->sample(first, count, tally_);
            return;
        }
        if (writer_) {
            writer_->begin(first);
        }
        source_->play(first, count, [&](const Runs& runs) {
            tally_.observe(runs);
            if (writer_) {
                writer_->observe(runs);
            }
        });
    }

    ExportWriter& writer() { return *writer_; }

    Tally& tally() {
        tally_.settle();
        return tally_;
    }

private:
    std::unique_ptr<TreeKernel> tree_;
    std::unique_ptr<RunSource> source_;
    std::unique_ptr<ExportWriter> writer_;
    Tally tally_;
};

}  // namespace tourney
