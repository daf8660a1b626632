/// A series whose score in games is wanted, played from a container's odds for single games.
#pragma once

#include "simulation/odds/odds_tables.hpp"

namespace tourney {

/// The left side's limits in games 0, 2, 4, ... of a series, and in the others. Only a table counts
/// games, and its venues repeat after two.
using GameLimits = std::array<Limits, 2>;

struct SeriesScore {
    Outcome games;
    std::uint8_t drawn_games = 0;
};

/// Takes one luck for each game that could be left, which keeps vector lanes in step.
SeriesScore play_series(const MatchRule& rule, const MatchStart& start, const GameLimits& limits,
                        LuckStream& random);

/// Gives each game of such a series a rule of its own, and finds its odds under that rule.
class SeriesOdds {
public:
    SeriesOdds(const MatchRules& rules, std::span<const std::uint8_t> withdrawn);
    SeriesOdds(const SeriesOdds&) = delete;  // its asker points to its rules
    SeriesOdds& operator=(const SeriesOdds&) = delete;
    ~SeriesOdds() = default;

    /// Nothing if no rule counts games.
    [[nodiscard]] std::optional<OddsTables> tabulate(const PluginField& field) const;

    /// The rule under which those tables have a game of a series.
    [[nodiscard]] RuleIndex game_rule(RuleIndex series, std::size_t game) const {
        return game_rules_[series][game % 2];
    }

    /// They are the same with and without tables.
    GameLimits limits(const PluginField& field, const std::optional<OddsTables>& tables,
                      const Fixture& series);

private:
    MatchRules games_;
    std::vector<std::array<RuleIndex, 2>> game_rules_;  // by the competition's rule
    std::span<const std::uint8_t> withdrawn_;
    OddsAsker asker_;
};

}  // namespace tourney
