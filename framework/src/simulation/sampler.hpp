#pragma once

#include "parallel/run_context.hpp"
#include "simulation/answers/forecast.hpp"

#include <optional>

namespace tourney {

struct Exports;

enum class Method : std::uint8_t { automatic, exact, sample };

struct Sampling {
    std::optional<std::uint64_t> runs;  // else the design's default
    unsigned threads = 1;
    Progress progress;
    std::optional<double> precision = std::nullopt;  // in place of `runs`: the greatest margin
    RunContext* context = nullptr;
    const Exports* exports = nullptr;  // for the context's files

    [[nodiscard]] bool has_length() const { return runs || precision; }
    /// The most runs that the job may take.
    [[nodiscard]] std::uint64_t most_runs(std::uint64_t by_default) const;

    /// The work for a task: all its runs or, with a precision, those up to the first check.
    [[nodiscard]] Workload workload(std::uint64_t by_default, std::uint64_t grain) const;
};

/// Solves where the method asks for that or, if automatic, where it is cheap; else samples. The
/// result is the same on any threads, ranks and vector target.
Forecast forecast(Design& design, Method method, const Sampling& sampling);

}  // namespace tourney
