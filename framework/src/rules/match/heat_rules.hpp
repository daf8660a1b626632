/// The rules of a stage of heats, as data.
#pragma once

#include "rules/match/table_rules.hpp"

#include <cmath>

namespace tourney {

/// Scores are added up in millionths, so that their order has no say in who is level.
inline constexpr std::int64_t one_score = 1'000'000;
inline constexpr double most_heat_score = 1e8;

struct HeatRules {
    enum class Pairing : std::uint8_t { score, spread, random };
    enum class Step : std::uint8_t { countback, wins, score, seed, column, lot };

    /// A kind of heat, such as a race or a sprint.
    struct Kind {
        std::string name;                  // empty if the rules have only one kind
        std::vector<std::int32_t> points;  // by place, in hundredths; empty for the default
    };

    /// Whether the stage is a knockout of heats, and so has no points.
    [[nodiscard]] bool knocks_out() const { return through > 0; }

    /// Whether it has as many rounds as its results or its organiser give it.
    [[nodiscard]] bool is_open_ended() const { return rounds == 0 && !knocks_out(); }

    /// How many heats so many entrants make in a round. Each has two or more.
    [[nodiscard]] std::uint32_t heats_for(std::uint32_t entrants) const {
        return size == 0 ? 1 : std::max(1U, std::min((entrants + size - 1) / size, entrants / 2));
    }

    /// The points in a heat of `seats` for each of `level` entrants who have `ahead` before them.
    [[nodiscard]] std::int32_t points_for(std::size_t kind, std::uint32_t seats,
                                          std::uint32_t ahead, std::uint32_t level = 1) const;

    /// The points of an entrant without a place: none, or the last place's if that is less.
    [[nodiscard]] std::int32_t unplaced_points(std::size_t kind, std::uint32_t seats) const {
        return std::min(0, points_for(kind, seats, seats - 1));
    }

    [[nodiscard]] bool reads_scores() const;

    std::uint32_t size = 0;    // of a full heat; 0 if everyone takes part in each
    std::uint32_t rounds = 0;  // 0 where the rules give no number
    std::uint32_t through = 0;
    std::uint32_t advance = 0;
    bool needs_calendar = false;  // only the results can give the rounds
    bool by_score = false;
    bool splits_points = true;    // those who share a place get the mean of the places they cover
    bool keeps_starters = false;  // a heat to come has the entrants of the heat before it
    Pairing pairing = Pairing::score;
    std::vector<Kind> kinds;          // the first is the usual one, and alone counts for countback
    std::vector<TieBreak> tiebreaks;  // a lot follows them
    std::vector<std::int32_t> start_points;  // by entrant, or empty
};

/// Throws BadInput for a tie-break that heats do not have.
HeatRules::Step heat_step(const TieBreak& tiebreak);

/// A score in millionths. Throws BadInput for one that is too large.
std::int64_t score_units(double score);

/// A total of scores as points, in hundredths. Throws BadInput for one that is too large.
std::int32_t points_of_units(std::int64_t units);

}  // namespace tourney
