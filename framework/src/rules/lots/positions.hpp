/// Where a competition stands, once the results have narrowed its lots. The plain path, the
/// kernels, the exact solver and the proofs all start from this one value.
#pragma once

#include "rules/lots/way.hpp"

#include <map>

namespace tourney {

/// All the ways of the lots that leave the same matches to play. Each of them is a fall. Falls
/// differ only in how the closed stages finished, such as in who came last in a group.
struct Position {
    struct Fall {
        double chance;          // within the position
        OpenFinishes finishes;  // of each closed stage
    };

    Machine machine;
    double chance = 1;
    std::vector<Fall> falls = {};  // none where each run has a draw of its own

    [[nodiscard]] bool is_closed(std::size_t stage) const {
        return !falls.empty() && falls[0].finishes[stage].has_value();
    }

    /// Draws one of the falls. There must be one.
    [[nodiscard]] const Fall& draw_fall(Random& random) const;

    /// One of the falls, to go on from.
    [[nodiscard]] Way way_of(const Fall& fall) const;
};

using Positions = std::vector<Position>;

/// A digest of what is still to be played on a machine. Two brackets have the same digest if they
/// mirror each other, or if they differ only in matches that are over.
std::vector<std::uint64_t> prospects_of(const Machine& machine);

/// Gathers ways into positions.
class PositionList {
public:
    /// The weight is the logarithm of the way's chance, up to a constant.
    void add(Way way, double log_weight);

    [[nodiscard]] std::size_t size() const { return positions_.size(); }
    [[nodiscard]] Positions finish() &&;

private:
    Positions positions_;
    std::map<std::vector<std::uint64_t>, std::size_t> by_prospects_;
    /// By position and by the numbers that describe its finishes: a fall's index.
    std::map<std::vector<std::uint32_t>, std::size_t> falls_;
    std::optional<double> first_log_weight_;
};

/// The one position of a way that is certain.
Positions positions_of(Way way);

}  // namespace tourney
