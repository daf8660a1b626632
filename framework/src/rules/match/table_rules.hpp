/// The settings that every stage with a points table has.
#pragma once

#include "core/limits.hpp"
#include "rules/tiebreaks/tiebreak_kinds.hpp"

#include <tourney/sdk/input.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tourney {

/// For a win, a tie and a loss.
using Points = std::array<std::int32_t, 3>;

inline constexpr std::string_view start_points_column = "start_points";
inline constexpr std::int32_t most_start_points = 1000;

/// By entrant, in hundredths; empty if nobody has any. Throws BadInput for a cell that is too large
/// or too fine.
std::vector<std::int32_t> read_start_points(const FieldFacts& field);

struct TableRules {
    Points points{one_point, one_point / 2, 0};
    std::vector<TieBreak> tiebreaks;
    std::uint32_t advance = 0;  // from each group; 0 where it is not given
    std::uint8_t best_of = 1;
    bool by_score = false;  // a match's points are its score, and `points` are for those without
    bool sets_walkover = false;
    std::vector<std::int32_t> start_points{};  // as `read_start_points` gives them
    std::optional<std::int32_t> bye{};         // where the bye of an odd field is no win
    std::optional<std::int32_t> forfeit{};     // where a loss by forfeit scores less than a loss

    /// From a Swiss's options: "win" or a number, and "loss" or a number.
    void read_unplayed(std::string_view for_bye, std::string_view for_forfeit);
    [[nodiscard]] std::int32_t forfeit_loss() const { return forfeit.value_or(points[2]); }
    [[nodiscard]] std::int32_t pairing_bye() const { return bye.value_or(points[0]); }

    /// Takes the columns that its tie-breaks name, and if so told the starting points.
    void read_field(const FieldFacts& field, bool with_start_points);

    [[nodiscard]] bool uses(TieBreak::Kind kind) const {
        return std::ranges::count(tiebreaks, kind, &TieBreak::kind) > 0;
    }
    [[nodiscard]] bool any_tiebreak(bool TieBreakTraits::* trait) const {
        return std::ranges::any_of(tiebreaks,
                                   [&](const TieBreak& one) { return traits_of(one).*trait; });
    }
    [[nodiscard]] bool uses_scores() const {
        return by_score || any_tiebreak(&TieBreakTraits::needs_scores);
    }
    [[nodiscard]] bool counts_goals() const { return any_tiebreak(&TieBreakTraits::counts_goals); }
};

/// What a bye scores that a table of results gives so many hundredths: half a point is a tie.
inline std::int32_t bye_points(const TableRules& rules, std::int32_t hundredths) {
    return hundredths == one_point / 2 ? rules.points[1] : hundredths;
}

inline constexpr Option points_option =
    text_option("points", "1/0.5/0", "for a win, a tie and a loss; or score, for each side's own");
inline constexpr Option walkover_option =
    number_option("walkover", 0, 0.01, 100'000,
                  "with points=score, what a bye or a win by forfeit scores; 1 by default");
inline constexpr Option advance_option =
    integer_option("advance", 0, 1, max_entrants, "how many of each group go through");

constexpr Option tiebreaks_option(const char* by_default) {
    return text_option("tiebreaks", by_default, "what orders those who are level on points");
}

/// From those four options and `best-of`.
TableRules read_table_rules(const Options& options);

}  // namespace tourney
