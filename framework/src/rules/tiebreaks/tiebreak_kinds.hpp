/// The tie-breaks by name. What they come to is in tiebreaks.hpp.
#pragma once

#include "rules/machine/field_facts.hpp"

#include <memory>
#include <span>
#include <tuple>

namespace tourney {

/// Points are whole hundredths, so that sums are exact.
inline constexpr std::int32_t one_point = 100;

/// A rate is a whole number of parts, so that every path adds rates up alike. This many parts hold
/// the halves and thirds of any record of up to 16 matches exactly.
inline constexpr std::int32_t whole_rate = 6 * 720'720;

struct TieBreak {
    enum Kind : std::uint8_t {
        buchholz,
        buchholz_cut1,
        sonneborn_berger,
        head_to_head,
        head_to_head_goal_difference,
        head_to_head_goals,
        head_to_head_away_goals,
        wins,
        losses,
        goal_difference,
        goals,
        away_goals,
        away_wins,
        opponents_points,
        opponents_goal_difference,
        opponents_goals,
        opponents_win_rate,
        game_win_rate,
        cumulative,
        direct_encounter,
        buchholz_median,
        average_rating,
        performance,
        games_with_black,
        seed,
        lot,
        column
    };

    // NOLINTNEXTLINE(google-explicit-constructor): the kind says all, except for a column
    TieBreak(Kind which) : kind(which) {}

    Kind kind;
    std::string header;  // of a column
    bool less_is_better = false;
    std::shared_ptr<const std::vector<double>> figures;  // by entrant, from `read_columns`

    /// More is better.
    [[nodiscard]] double figure_of(std::uint32_t entrant) const {
        return less_is_better ? -(*figures)[entrant] : (*figures)[entrant];
    }

    /// Whether it adds up the opponents' figures. Programs and rule books differ in how they do so.
    [[nodiscard]] bool goes_by_opponents() const {
        return kind <= sonneborn_berger || kind == buchholz_median ||
               (kind >= opponents_points && kind <= opponents_win_rate);
    }

    [[nodiscard]] auto identity() const { return std::tie(kind, header, less_is_better); }
    friend bool operator==(const TieBreak& one, const TieBreak& other) {
        return one.identity() == other.identity();
    }
    friend auto operator<=>(const TieBreak& one, const TieBreak& other) {
        return one.identity() <=> other.identity();
    }
};

struct TieBreakTraits {
    const char* name;
    const char* heading = "";  // in the standings; empty where they need no column for it
    double unit = 1;           // the value that is compared is the one shown, times this
    bool needs_games = false;  // who met whom, where and when
    bool needs_scores = false;
    bool counts_goals = false;  // it counts goals, which a series does not have
    bool is_mutual = false;     // it reads a small table of those who are level
};

const TieBreakTraits& traits_of(const TieBreak& tiebreak);

/// Names joined by slashes.
std::vector<TieBreak> parse_tiebreaks(std::string_view text);

/// Gives each `column:NAME` its figures, and those that go by ratings the ratings. Throws BadInput
/// if the players have no such column.
void read_columns(std::span<TieBreak> tiebreaks, const FieldFacts& field);

/// As it is written in a list.
std::string tiebreak_name(const TieBreak& tiebreak);

/// A value that is compared, as users see it.
double shown_value(const TieBreak& tiebreak, double value);

}  // namespace tourney
