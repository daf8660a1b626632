#pragma once

#include "simulation/runs.hpp"

namespace tourney {

/// A multiple of every kernel's block, on every vector target.
inline constexpr std::uint64_t kernel_grain = 512;

/// Plays a design's runs, a block at a time. One thread uses it.
class RunSource {
public:
    using Take = std::function<void(const Runs&)>;

    RunSource() = default;
    RunSource(const RunSource&) = delete;
    RunSource& operator=(const RunSource&) = delete;
    virtual ~RunSource() = default;

    /// Shows `take` the runs first .. first + count - 1, in order.
    virtual void play(std::uint64_t first, std::uint64_t count, const Take& take) = 0;
};

/// Where every run has its own field, a forecast counts each entrant as its rank.
enum class Naming : std::uint8_t { by_entrant, by_rank };

inline Naming naming_of(const Design& design) {
    return design.contest().regenerate ? Naming::by_rank : Naming::by_entrant;
}

/// One run at a time, by the plain path.
std::unique_ptr<RunSource> make_plain_source(const Design& design, Naming naming);

/// The same, and each run comes with its record.
std::unique_ptr<RunSource> make_recording_source(const Design& design, Naming naming);

/// By kernels where any stage has one, and else by the plain path.
std::unique_ptr<RunSource> make_run_source(const Design& design, Naming naming);

/// How many runs a piece of work should be a multiple of, so that no lane is wasted.
std::uint64_t grain_of(const Design& design);

}  // namespace tourney
