/// The settings that every stage with a points table has.
#pragma once

#include "core/limits.hpp"
#include "rules/match/bonus.hpp"
#include "rules/tiebreaks/tiebreak.hpp"

#include <tourney/sdk/input.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tourney {

inline constexpr std::string_view start_points_column = "start_points";
inline constexpr std::int32_t most_start_points = 1000;

/// By entrant, in hundredths; empty if nobody has any. Throws BadInput for a cell that is too large
/// or too fine.
std::vector<std::int32_t> read_start_points(const FieldFacts& field);

struct TableRules {
    /// For the winner and the loser.
    using Split = std::array<std::int32_t, 2>;

    enum class LevelGame : std::uint8_t { tie, overtime, shootout };
    enum class Carry : std::uint8_t { nothing, all, half, half_up, half_down };

    Points points{one_point, one_point / 2, 0};
    /// In a table by share, the first is the point rate.
    std::vector<TieBreak> tiebreaks;
    std::uint32_t advance = 0;  // from each group; 0 where it is not given
    std::uint8_t best_of = 1;
    bool by_score = false;  // a match's points are its score, and `points` are for those without
    bool sets_walkover = false;
    std::vector<std::int32_t> start_points{};  // as `read_start_points` gives them
    std::optional<std::int32_t> bye{};         // where the bye of an odd field is no win
    std::optional<std::int32_t> forfeit{};     // where a loss by forfeit scores less than a loss
    std::optional<std::int32_t> forfeit_won{};
    std::optional<std::array<double, 2>> forfeit_score{};  // for one without, the winner's first
    std::optional<Split> overtime{};
    std::optional<Split> shootout{};  // the same as `overtime`, unless it is given too
    std::optional<std::int32_t> no_result{};
    std::vector<Bonus> bonuses{};
    std::vector<std::string> counts{};  // the names of those that the rules may read
    std::int32_t bye_games = 2;         // that a bye adds to a game win rate
    LevelGame level_game = LevelGame::tie;
    bool draws_games = false;  // `level` says tie, so in a series a level game stands too
    bool by_share = false;
    Procedure procedure = Procedure::in_order;
    Carry carry = Carry::nothing;
    /// The steps of the later stages that read this table.
    std::vector<TieBreak> later_steps{};

    [[nodiscard]] std::int32_t forfeit_loss() const { return forfeit.value_or(points[2]); }
    [[nodiscard]] std::int32_t forfeit_win() const { return forfeit_won.value_or(points[0]); }
    [[nodiscard]] std::int32_t pairing_bye() const { return bye.value_or(points[0]); }
    [[nodiscard]] Scale scale() const { return {points, bye_games}; }

    /// The least and the most that one match can give, unless the points are the scores.
    [[nodiscard]] std::array<std::int32_t, 2> match_bounds() const;
    [[nodiscard]] std::int32_t points_for_every_win() const;

    /// What it starts with, of so many points in the earlier table.
    [[nodiscard]] std::int32_t carried_points(std::int32_t earlier) const;

    /// Takes the columns that its tie-breaks name, and if so told the starting points.
    void read_field(const FieldFacts& field, bool with_start_points);

    /// Whether one of its own steps, or of the later ones, passes the test.
    template <class Test> [[nodiscard]] bool any_step(const Test& test) const {
        return std::ranges::any_of(tiebreaks, test) || std::ranges::any_of(later_steps, test);
    }
    [[nodiscard]] bool uses(Measure::Kind kind) const {
        return std::ranges::any_of(tiebreaks, [&](const TieBreak& one) { return one.is(kind); });
    }
    [[nodiscard]] bool keeps_games() const { return any_step(&TieBreak::reads_games); }
    [[nodiscard]] bool uses_scores() const {
        return by_score || bonus_reads({Quantity::Kind::score}) ||
               any_step(&TieBreak::reads_scores);
    }
    [[nodiscard]] bool counts_goals() const { return any_step(&TieBreak::counts_goals); }

    /// Whether its points or its steps tell a match that went to overtime from another.
    [[nodiscard]] bool reads_endings() const {
        return overtime || shootout || level_game != LevelGame::tie ||
               any_step(&TieBreak::reads_endings);
    }

    /// Whether the points, or a step, read a score or a count. Either side's will do.
    [[nodiscard]] bool bonus_reads(const Quantity& quantity) const;
    [[nodiscard]] bool step_reads(const Quantity& quantity) const;
};

/// What a bye scores that a table of results gives so many hundredths: half a point is a tie.
inline std::int32_t bye_points(const TableRules& rules, std::int32_t hundredths) {
    return hundredths == one_point / 2 ? rules.points[1] : hundredths;
}

inline constexpr Option advance_option =
    integer_option("advance", 0, 1, max_entrants, "how many of each group go through");

constexpr Option tiebreaks_option(const char* by_default) {
    return text_option("tiebreaks", by_default, "what orders those who are level on points");
}

inline constexpr std::array common_table_options{
    text_option("points", "1/0.5/0", "for a win, a tie and a loss; or score, for each side's own"),
    text_option("overtime", "", "the points for a win and a loss after overtime, as in 2/1"),
    text_option("shoot-out", "", "the same after a shoot-out, if they differ"),
    text_option("no-result", "tie", "the points for a match with no result"),
    text_option("forfeit", "loss", "the points for a loss by forfeit; or for a win and a loss"),
    text_option("forfeit-score", "", "the score of a forfeit that has none, as in 3-0"),
    number_option("walkover", 0, 0.01, 100'000,
                  "with points=score, what a bye or a win by forfeit scores; 1 by default"),
    text_option("bonus", "", "more points, as in '1 for a loss by at most 7'"),
    text_option("counts", "", "what results count beside the score, such as tries"),
    text_option("level", "", "a level game is a tie, or goes to overtime or a shoot-out"),
    choice_option("rank-by", "points", "points/share", "share is that of the points at stake"),
    text_option("procedure", "in order", "how tie-breaks apply: in order, or one at a time"),
    text_option("carry", "nothing",
                "from the table before: nothing, all, half, half rounded up or half rounded down")};

/// A kind's own options, and then those that every table has.
template <std::size_t count>
constexpr auto with_table_options(const std::array<Option, count>& kind_options) {
    std::array<Option, count + common_table_options.size()> all{};
    std::ranges::copy(common_table_options, std::ranges::copy(kind_options, all.begin()).out);
    return all;
}

/// From all those options and `best-of`.
TableRules read_table_rules(const Options& options);

/// For a Swiss: "win" or a number.
std::optional<std::int32_t> read_bye_points(std::string_view text, const Points& points);

}  // namespace tourney
