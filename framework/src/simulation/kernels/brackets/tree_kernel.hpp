#pragma once

#include "simulation/observers/tally.hpp"

namespace tourney {

/// The one kernel that counts for itself. It serves a whole competition that is a knockout with a
/// fixed draw, where playing a match is quicker than telling an observer of it. One thread uses it.
class TreeKernel {
public:
    TreeKernel() = default;
    TreeKernel(const TreeKernel&) = delete;
    TreeKernel& operator=(const TreeKernel&) = delete;
    virtual ~TreeKernel() = default;

    /// Adds the runs first .. first + count - 1 to the tally.
    virtual void sample(std::uint64_t first, std::uint64_t count, Tally& tally) = 0;
};

/// Null for any other design.
std::unique_ptr<TreeKernel> make_tree_kernel(const Design& design, const Measures& measures);

}  // namespace tourney
