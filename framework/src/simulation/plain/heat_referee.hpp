#pragma once

#include "loader/run_field.hpp"
#include "rules/stages/heats/heat_stage.hpp"
#include "simulation/odds/rating_model.hpp"

namespace tourney {

/// Decides heats, one at a time: as a race of paces where there are any, and otherwise by having
/// the container play. One thread uses it.
class HeatReferee {
public:
    /// What a run plays on. Where `state` is not null, `field` is its copy.
    struct Setting {
        const PluginField* field;
        std::span<const float> paces;
        RunRatings* ratings;
        RunField* state;
    };

    /// A race takes one word of `luck` for each starter, and the container a stream of its own.
    void decide(HeatStage& stage, MatchId heat, const Setting& setting, const Context& context,
                Random& luck, Random& lots);

private:
    void race(const Setting& setting, Random& luck);

    std::vector<Entrant> starters_;
    std::vector<double> scores_;
    std::vector<std::pair<float, std::uint32_t>> times_;  // each with its seat
};

}  // namespace tourney
