/// The tie-breaks that vectors can work out for those who are level, from a table's fixed games.
#pragma once

#include "simulation/kernels/table_plan.hpp"

namespace tourney {

struct LevelStep {
    enum class Kind : std::uint8_t { figure, joint_rate, sweep, direct_encounter, best_of_group };

    Kind kind = Kind::figure;
    Scope scope = {};
    bool opens_mini_table = false;
    bool only_beaten = false;
    float sign = 1;  // more is better

    // A figure is `by_ending` for each match and `by_goals` for each goal, over `whole` a match.
    Points by_ending{};
    std::array<std::int32_t, 2> by_goals{};  // scored, and conceded
    std::int32_t whole = 0;                  // 0 for a total

    std::vector<double> column = {};  // by position, for a scope within a column
};

/// The steps up to the first that only the judge can work out. `within_groups` says that those who
/// are level are always of one group.
std::vector<LevelStep> level_steps(const TablePlan& plan, std::span<const TieBreak> steps,
                                   bool within_groups);

}  // namespace tourney
