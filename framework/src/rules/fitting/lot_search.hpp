/// Finding the ways in which the lots agree with the rows.
#pragma once

#include "rules/fitting/offer.hpp"

namespace tourney {

/// Tries the ways in which the lots can fall, and returns the best fit. If no way fits, it returns
/// the one that takes the most rows.
Fit search_lots(const Machine& start, std::span<const Result> rows, const FitOptions& given,
                const Lots& lots);

/// Draws the lots anew for each run, in agreement with the rows. It is used where a fit has too
/// many ways to list, or where each run has its own draw. It samples ways, and accepts each in
/// proportion to its weight. Threads share it.
class LotSampler {
public:
    /// The fit must have no misfit.
    LotSampler(const Machine& start, const Fit& fit);
    LotSampler(const LotSampler&) = delete;
    LotSampler& operator=(const LotSampler&) = delete;
    ~LotSampler() = default;

    /// About how many samples a run takes; nothing if they agree too seldom to tell.
    [[nodiscard]] std::optional<double> tries() const { return tries_; }

    /// Where every run stands before the first lot that matters.
    [[nodiscard]] Position common_position() const;

    /// Brings the machine to where a run starts. With `has_own_draw`, it goes on from the draw that
    /// the machine has. False if no way turns up in a great many tries.
    bool set_up(Machine& machine, bool has_own_draw, Lots& draws, Random& random) const;

private:
    bool agrees(Offer& offer, Chooser& chooser, Lots& draws) const;

    std::vector<Result> rows_;
    Offer common_;
    bool is_in_order_;
    double most_log_weight_ = 0;
    std::optional<double> tries_ = 1;
};

}  // namespace tourney
