/// The settings that every stage with a points table has.
#pragma once

#include "core/limits.hpp"

#include <tourney/sdk/input.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace tourney {

/// Points are whole hundredths, so that sums are exact.
inline constexpr std::int32_t one_point = 100;

/// For a win, a tie and a loss.
using Points = std::array<std::int32_t, 3>;

enum class TieBreak : std::uint8_t {
    buchholz,
    buchholz_cut1,
    sonneborn_berger,
    head_to_head,
    wins,
    losses,
    goal_difference,
    goals,
    seed,
    lot
};

struct TieBreakTraits {
    const char* name;
    double unit;       // the value that is compared, for each one that users see
    bool needs_games;  // who met whom
    bool needs_scores;
};

const TieBreakTraits& traits_of(TieBreak tiebreak);

/// Names joined by slashes.
std::vector<TieBreak> parse_tiebreaks(std::string_view text);

inline std::string tiebreak_name(TieBreak tiebreak) {
    return traits_of(tiebreak).name;
}

struct TableRules {
    Points points{one_point, one_point / 2, 0};
    std::vector<TieBreak> tiebreaks;
    std::uint32_t advance = 0;  // from each group; 0 where it is not given
    std::uint8_t best_of = 1;

    [[nodiscard]] bool uses(TieBreak tiebreak) const {
        return std::ranges::count(tiebreaks, tiebreak) > 0;
    }
    [[nodiscard]] bool any_tiebreak(bool TieBreakTraits::* trait) const {
        return std::ranges::any_of(tiebreaks, [&](TieBreak one) { return traits_of(one).*trait; });
    }
    [[nodiscard]] bool uses_scores() const { return any_tiebreak(&TieBreakTraits::needs_scores); }
};

/// What a bye scores that a table of results gives so many hundredths: half a point is a tie.
inline std::int32_t bye_points(const TableRules& rules, std::int32_t hundredths) {
    return hundredths == one_point / 2 ? rules.points[1] : hundredths;
}

inline constexpr Option points_option =
    text_option("points", "1/0.5/0", "for a win, a tie and a loss");
inline constexpr Option advance_option =
    integer_option("advance", 0, 1, max_entrants, "how many of each group go through");

constexpr Option tiebreaks_option(const char* by_default) {
    return text_option("tiebreaks", by_default, "what orders those who are level on points");
}

/// From those three options and `best-of`.
TableRules read_table_rules(const Options& options);

}  // namespace tourney
