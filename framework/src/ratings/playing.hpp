/// Ranking a field by having its container play.
#pragma once

#include "loader/plugin_field.hpp"
#include "parallel/run_context.hpp"
#include "ratings/pair_totals.hpp"
#include "ratings/settings.hpp"

namespace tourney {

/// The name from the table, or else the number and the description. Names must differ for a ranking
/// to be a players table, and generated entrants may be alike.
std::string ranked_name(const PluginField& field, Entrant entrant);

struct PlayedOrder {
    std::vector<std::string> names;  // best first
    std::uint32_t entrants = 0;      // in the whole field
    std::uint64_t match_count = 0;
    std::uint64_t seed = 0;
    bool used_chance = false;  // so another seed may give another order
};

/// Finds the best `top` of a field by a tournament sort: the winner of a knockout leaves, and only
/// the matches on its path are played again. A lot decides who is first in a match. After a tie,
/// the earlier entrant stays ahead.
PlayedOrder order_by_replays(const FieldPointer& field, std::uint64_t top,
                             const RankingSettings& settings);

inline constexpr std::uint32_t max_paired_entrants = 2048;
inline constexpr std::uint32_t max_games_a_pair = 1'000'000'000;

/// Has every pair play so many games, and take turns to be first. Throws BadInput for a field above
/// the limit. After a stop, the totals leave out the pairs and the entrants that have not played.
PairTotals play_all_pairs(const FieldPointer& field, std::uint32_t games,
                          const RankingSettings& settings, RunContext* context = nullptr);

}  // namespace tourney
