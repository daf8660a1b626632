/// The fit of fixed strengths to observations, by Newton's method on a sparse matrix.
#pragma once

#include "ratings/models/information.hpp"
#include "ratings/models/plackett_luce.hpp"

namespace tourney {

struct FitProblem {
    Likelihood likelihood = Likelihood::logistic;
    std::vector<Observation> observations;  // for goals, the two of a match follow each other
    std::vector<HeatOrder> heats;           // their entrants are unknowns

    /// For each unknown, 1 / variance of a normal prior about 0. The unknowns of an entrant's
    /// traits follow each other.
    std::vector<double> precisions;

    /// If it is above 0, the fit has a home advantage, and each trait has a mean of 0. Goals then
    /// also have a level, which is added to every sum.
    std::size_t centred_traits = 0;
    bool fits_rho = false;
};

/// Some values of the unknowns, with the derivatives of the log-posterior there.
struct FitPoint {
    /// These follow the entrants' unknowns.
    enum Shared : std::uint8_t { home, level, rho, shared_count };

    [[nodiscard]] double shared(Shared which) const {
        return values[values.size() - shared_count + which];
    }
    [[nodiscard]] double sum_for(const Observation& seen) const;

    std::vector<double> values;
    std::vector<double> slopes;
    Information information;  // among the entrants' unknowns, with a link for each observation

    /// The rest of the information matrix: the rows of `home` and `level`, and the cell of `rho`.
    std::array<std::vector<double>, 2> shared_rows;
    double rho_information = 1;
};

FitPoint find_peak(const FitProblem& problem);

double log_likelihood_at(const FitPoint& point, const FitProblem& problem);

/// For a problem with centred traits: the variance of each unknown plus the level, and then that of
/// the home advantage.
std::vector<double> variances_at(const FitPoint& peak, const FitProblem& problem);

}  // namespace tourney
