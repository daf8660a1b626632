/// Known results as single games, which is how a container that keeps state is told of them.
#pragma once

#include "loader/plugin_field.hpp"
#include "rules/machine/machine.hpp"

namespace tourney {

struct KnownGame {
    PluginMatch match;
    Outcome outcome;
    Context context;
    // A heat has these in place of the match and its outcome.
    std::vector<Entrant> starters = {};
    std::vector<double> scores = {};

    [[nodiscard]] bool is_heat() const { return !starters.empty(); }
};

/// The machine has taken the results, which come in their order of play. Byes and forfeits make no
/// game. A series of which only the tally is known makes games without scores.
std::vector<KnownGame> known_games(const Machine& machine, std::span<const Result> results);

}  // namespace tourney
