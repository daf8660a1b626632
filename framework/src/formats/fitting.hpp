/// Fitting a table of results to a competition: which stage and round each row belongs to, and how
/// the lots fell. It serves simulations and imported events alike.
#pragma once

#include "formats/history.hpp"

namespace tourney {

struct FitOptions {
    /// In a Swiss, whether the only one without a row in a round had the bye. Else it was absent.
    bool left_over_has_bye = true;

    /// Whether a last stage that is paired round by round may have more rounds than it plans.
    bool extra_rounds = false;
};

struct Misfit {
    std::size_t row;
    std::string why;  // with {0} and {1} for the row's entrants
};

/// Those who had no row in a round of a Swiss, and no bye.
struct Absence {
    std::size_t stage;
    std::uint32_t round;
    std::vector<Entrant> entrants;
};

struct Fit {
    static constexpr std::size_t no_row = SIZE_MAX;

    History history;
    std::vector<std::vector<std::size_t>> rows;  // of each result; none for a bye that is implied
    std::vector<std::vector<std::size_t>> game_rows;  // by stage: the other rows of its series
    std::vector<Absence> absences;
    std::vector<std::size_t> unused;  // fixtures and byes for which there is no place
    std::optional<Misfit> misfit;     // the result that has no place, if the fit fails

    /// The first stage whose finish the rows leave to a lot that decides who plays whom.
    std::optional<std::size_t> open_lot;
    Lots lots;                // those that gave this fit
    std::uint64_t tries = 1;  // about how many draws of the lots it takes to agree with the rows

    /// By that stage and those after it.
    [[nodiscard]] std::vector<std::size_t> rows_taken(std::size_t first_stage = 0) const;
};

/// The rows come in the order of play, as far as that is known. The first lots that are tried are
/// those given, and the same call gives the same fit.
Fit fit_results(const Machine& start, std::span<const Result> rows, const FitOptions& options,
                Lots lots);

/// One try of that, which moves the machine on, and looks for no open lot.
Fit offer_results(Machine& machine, std::span<const Result> rows, const FitOptions& options,
                  Lots& lots);

}  // namespace tourney
