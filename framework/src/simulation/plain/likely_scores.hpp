#pragma once

#include "simulation/design.hpp"

namespace tourney {

/// Gives scores to single games that were decided by their odds alone. Each is drawn from the
/// container's odds of scores, among those that have the game's outcome. So the run stays the same.
class ScoreFiller {
public:
    void start_run(const Design& design, std::uint64_t run);

    /// Returns the game's venue, or nothing if it has given no score and a lot is to say.
    std::optional<Venue> fill(const PluginField& field, const MatchRule& rule,
                              const Fixture& fixture, Result& result);

private:
    bool can_fill_ = false;
    Random random_;
    std::vector<ScoreOdds> scores_;
    std::vector<ScoreOdds> away_scores_;
    std::vector<double> weights_;
};

}  // namespace tourney
