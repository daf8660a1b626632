/// What a forecast says beyond each entrant's odds.
#pragma once

#include "simulation/answers/forecast.hpp"

namespace tourney {

struct Encounter {
    std::size_t round;  // among the questions' rounds
    Entrant first, second;
    double chance;
    bool is_sure;
};

/// Each pair that met in some run, by round and the likeliest first. Known results are left out.
std::vector<Encounter> encounters(const Forecast& forecast);

/// A next match, with its two sides' odds after each result.
struct Leverage {
    struct After {
        Winner result;
        double chance;
        std::array<std::vector<double>, 2> odds;  // by side: of the title, and of each outcome
        std::array<std::vector<Proofs::Open>, 2> open = {};  // likewise
    };

    std::array<Entrant, 2> sides;
    std::vector<After> results;  // those that some run had

    /// A side's odds of the title, or from 1 on of an outcome, before the match.
    [[nodiscard]] double before(std::size_t side, std::size_t outcome) const;

    /// How far the result moves those odds, on average.
    [[nodiscard]] double swing(std::size_t side, std::size_t outcome) const;
};

/// The match with the greatest sum of swings comes first.
std::vector<Leverage> leverages(const Design& design, const Forecast& forecast);

/// One table of the first stage, as it stands.
struct TableNow {
    struct Line {
        Entrant entrant;
        std::uint32_t rank;
        std::int32_t played;
        double lead;  // goal difference
        double points;
        std::array<std::int32_t, 3> results;  // wins, ties and losses
        std::int32_t late_losses = 0;         // those of the losses that came after regulation time
    };

    std::string name;  // of its group; empty if there is only one
    std::vector<Line> lines;
    bool counts_goals = false;  // whether `lead` plays a part in the order
    bool rewards_late_losses = false;
    bool has_heats = false;  // of the results, only the wins count
};

/// The first stage's tables. There are none unless every run starts from the same points tables,
/// with at most 1,024 entrants.
std::vector<TableNow> tables_now(const Design& design);

}  // namespace tourney
