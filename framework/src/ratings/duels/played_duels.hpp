/// Duels that a container plays.
#pragma once

#include "loader/plugin_field.hpp"
#include "parallel/run_context.hpp"
#include "ratings/duels/sprt.hpp"
#include "ratings/settings.hpp"

namespace tourney {

inline constexpr std::uint32_t max_duel_entrants = 2048;
inline constexpr std::uint64_t max_duel_games = 1'000'000'000'000;

struct DuelPlan {
    Entrant first = 0;
    std::uint64_t pairs = 1;  // against each of the others, unless the test ends that duel sooner
    std::optional<Sprt> sprt = std::nullopt;

    /// It is shown an open duel each time that the test has been applied.
    std::function<void(const Duel&)> on_test = {};
};

/// Has one entrant play each of the others. The two games of a pair swap the sides and have the
/// same stream, which depends only on the seed and the pair's number. Throws BadInput for a field
/// above the limit.
std::vector<Duel> play_duels(const FieldPointer& field, const DuelPlan& plan,
                             const RankingSettings& settings, RunContext* context = nullptr);

}  // namespace tourney
