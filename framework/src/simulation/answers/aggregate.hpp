#pragma once

#include "simulation/odds/chances.hpp"

namespace tourney {

/// The odds of one match on aggregate. Where a container has no scores, a leg is won by one goal.
class Aggregate {
public:
    /// The arguments must outlive it.
    Aggregate(const PluginField& field, const MatchRule& rule, const Fixture& fixture,
              const GameOdds& game)
        : field_(&field), rule_(&rule), fixture_(&fixture), game_(&game) {}

    /// The chance that the left side goes through.
    double chance(bool left_opens);

private:
    struct Margin {
        double lead;  // of the left side
        double chance;
    };
    using Margins = std::vector<Margin>;  // by lead

    static void add(Margins& margins, Margin margin);
    const Margins& leg_at(Venue venue);

    const PluginField* field_;
    const MatchRule* rule_;
    const Fixture* fixture_;
    const GameOdds* game_;
    std::array<Margins, 3> legs_;  // by venue, once asked for
};

}  // namespace tourney
