#include "ratings/models/peak.hpp"

#include "ratings/models/band_factors.hpp"

#include <Eigen/LU>

#include <cmath>
#include <numeric>
#include <stdexcept>

namespace tourney {
namespace {

double dot_of(std::span<const double> one, std::span<const double> other) {
    return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
}

/// Dixon and Coles's weight for the match whose observations begin at `index`.
double low_score_weight_at(const FitPoint& point, const FitProblem& problem, std::size_t index) {
    const Observation& first = problem.observations[index];
    const Observation& second = problem.observations[index + 1];
    return first.weight > 0
               ? low_score_weight({first.total / first.weight, second.total / second.weight},
                                  {std::exp(point.sum_for(first)), std::exp(point.sum_for(second))})
               : 0;
}

void add_observation(const Observation& seen, Derivatives terms, const FitProblem& problem,
                     FitPoint& point) {
    const std::size_t size = problem.precisions.size();
    point.slopes[seen.plus] += terms.slope;
    if (seen.minus == Observation::origin) {
        point.information.ground[seen.plus] += terms.curvature;
        return;
    }
    point.slopes[seen.minus] -= terms.slope;
    const auto [one, other] = std::minmax(seen.plus, seen.minus);
    point.information.links.push_back({one, other, terms.curvature});
    if (problem.centred_traits == 0) {
        return;
    }
    const std::array factors{seen.at_home ? 1.0 : 0.0, problem.centred_traits == 2 ? 1.0 : 0.0};
    for (std::size_t shared = 0; shared < factors.size(); ++shared) {
        const double curvature = factors[shared] * terms.curvature;
        std::vector<double>& row = point.shared_rows[shared];
        point.slopes[size + shared] += factors[shared] * terms.slope;
        row[seen.plus] += curvature;
        row[seen.minus] -= curvature;
        row[size] += factors[0] * curvature;
        row[size + 1] += factors[1] * curvature;
    }
}

/// The information omits what rho adds beside its own cell. That slows the last steps a little, but
/// keeps the matrix positive definite. A rho that makes a chance negative gets NaN as its slope.
void add_low_scores(const FitProblem& problem, FitPoint& point) {
    const double rho = point.shared(FitPoint::rho);
    const double room = 1 - (rho * rho);  // a weak prior keeps it above 0
    double& slope = point.slopes.back();
    slope = room > 0 ? -rho / room : NAN;
    point.rho_information = (2 - room) / room / room;
    for (std::size_t index = 0; index < problem.observations.size(); index += 2) {
        const double low = low_score_weight_at(point, problem, index);
        const double share = 1 + (rho * low) > 0 ? low / (1 + (rho * low)) : NAN;
        const double weight = problem.observations[index].weight;
        slope += weight * share;
        point.rho_information += weight * share * share;
        for (const Observation& seen : std::span(problem.observations).subspan(index, 2)) {
            if (low != 0 && seen.total == 0) {
                add_observation(seen, {weight * rho * share, 0}, problem, point);
            }
        }
    }
}

void add_heats(const FitProblem& problem, FitPoint& point) {
    std::vector<double> strengths;
    for (const HeatOrder& heat : problem.heats) {
        strengths.resize(heat.entrants.size());
        std::ranges::transform(heat.entrants, strengths.begin(),
                               [&](Entrant unknown) { return point.values[unknown]; });
        weigh_heat(heat, strengths, [&](std::size_t ahead, std::size_t behind, Derivatives terms) {
            add_observation({heat.entrants[ahead], heat.entrants[behind]}, terms, problem, point);
        });
    }
}

FitPoint point_at(std::vector<double> values, const FitProblem& problem) {
    const std::size_t size = problem.precisions.size();
    FitPoint point{std::move(values),
                   std::vector<double>(size + FitPoint::shared_count),
                   {{}, problem.precisions},
                   {}};
    for (std::size_t unknown = 0; unknown < size; ++unknown) {
        point.slopes[unknown] = -problem.precisions[unknown] * point.values[unknown];
    }
    constexpr std::array weak_precisions{0.25, 0.01};
    for (std::size_t shared = 0; problem.centred_traits > 0 && shared < 2; ++shared) {
        point.shared_rows[shared].resize(size + 2);
        point.shared_rows[shared][size + shared] = weak_precisions[shared];
        point.slopes[size + shared] = -weak_precisions[shared] * point.values[size + shared];
    }
    point.information.links.reserve(problem.observations.size());
    for (const Observation& seen : problem.observations) {
        add_observation(seen, derivatives_at(point.sum_for(seen), problem.likelihood, seen),
                        problem, point);
    }
    add_heats(problem, point);
    if (problem.fits_rho) {
        add_low_scores(problem, point);
    }
    return point;
}

/// The information matrix has a border of dense columns: those of the home advantage and the level,
/// and for each trait that of the Lagrange multiplier that holds its mean. The sparse part is
/// eliminated, which leaves a small dense system (the Schur complement).
struct Border {
    Border(const FitPoint& point, std::size_t traits, const auto& solve_sparse) {
        const std::size_t size = point.information.ground.size();
        Eigen::Matrix4d corner = Eigen::Matrix4d::Zero();
        corner(3, 3) = traits == 1 ? 1 : 0;
        for (std::size_t column = 0; column < 2; ++column) {
            const std::vector<double>& row = point.shared_rows[column];
            columns[column].assign(row.begin(), row.end() - 2);
            corner.row(static_cast<Eigen::Index>(column)).head<2>() << row[size], row[size + 1];
            columns[2 + column].resize(size);
        }
        for (std::size_t unknown = 0; unknown < size; ++unknown) {
            columns[2 + (unknown % traits)][unknown] = 1;
        }
        for (std::size_t column = 0; column < columns.size(); ++column) {
            solved[column] = solve_sparse(columns[column]);
            corner.col(static_cast<Eigen::Index>(column)) -= times(solved[column]);
        }
        inverse = corner.partialPivLu().inverse();
    }

    [[nodiscard]] Eigen::Vector4d times(std::span<const double> values) const {
        return {dot_of(columns[0], values), dot_of(columns[1], values), dot_of(columns[2], values),
                dot_of(columns[3], values)};
    }
    [[nodiscard]] Eigen::Vector4d solved_row(std::size_t unknown) const {
        return {solved[0][unknown], solved[1][unknown], solved[2][unknown], solved[3][unknown]};
    }

    std::array<std::vector<double>, 4> columns;
    std::array<std::vector<double>, 4> solved;  // the sparse part's inverse times each column
    Eigen::Matrix4d inverse;
};

std::vector<double> newton_step(const FitPoint& point, const FitProblem& problem) {
    const std::size_t size = problem.precisions.size();
    const auto solve_sparse = [&](const std::vector<double>& right) {
        return solve(point.information, right);
    };
    std::vector step =
        solve_sparse({point.slopes.begin(), point.slopes.end() - FitPoint::shared_count});
    Eigen::Vector4d shared = Eigen::Vector4d::Zero();
    if (problem.centred_traits > 0) {
        const Border border(point, problem.centred_traits, solve_sparse);
        const Eigen::Vector4d right{point.slopes[size], point.slopes[size + 1], 0, 0};
        shared = border.inverse * (right - border.times(step));
        for (std::size_t unknown = 0; unknown < size; ++unknown) {
            step[unknown] -= border.solved_row(unknown).dot(shared);
        }
    }
    step.insert(step.end(), {shared[0], shared[1], point.slopes.back() / point.rho_information});
    return step;
}

}  // namespace

double FitPoint::sum_for(const Observation& seen) const {
    return values[seen.plus] - (seen.minus == Observation::origin ? 0 : values[seen.minus]) +
           (seen.at_home ? shared(home) : 0) + shared(level);
}

/// The log-posterior is concave, so it has risen if its slope along the step is still upward at the
/// step's end. A step is halved until that holds, with a small tolerance for the last steps.
FitPoint find_peak(const FitProblem& problem) {
    FitPoint point =
        point_at(std::vector<double>(problem.precisions.size() + FitPoint::shared_count), problem);
    double rise = 0;  // the step's squared length in standard errors
    for (int round = 0; round < 500; ++round) {
        const std::vector step = newton_step(point, problem);
        rise = dot_of(step, point.slopes);
        const std::vector start = point.values;
        for (int halvings = 0; halvings < 64; ++halvings) {
            std::vector values = start;
            for (std::size_t unknown = 0; unknown < step.size(); ++unknown) {
                values[unknown] += std::ldexp(step[unknown], -halvings);
            }
            point = point_at(std::move(values), problem);
            if (dot_of(step, point.slopes) >= -(1e-3 * rise) - (rise < 1e-6 ? 1e-6 : 0)) {
                break;
            }
        }
        if (rise < (problem.centred_traits > 0 ? 1e-10 : 1e-12)) {
            break;
        }
    }
    if (!(rise < 1e-3)) {
        throw std::runtime_error("the fit did not settle");
    }
    return point;
}

double log_likelihood_at(const FitPoint& point, const FitProblem& problem) {
    double total = 0;
    for (std::size_t index = 0; index < problem.observations.size(); ++index) {
        const Observation& seen = problem.observations[index];
        total += log_likelihood_at(point.sum_for(seen), problem.likelihood, seen);
        if (problem.fits_rho && index % 2 == 0) {
            total += seen.weight * std::log1p(point.shared(FitPoint::rho) *
                                              low_score_weight_at(point, problem, index));
        }
    }
    return total;
}

std::vector<double> variances_at(const FitPoint& peak, const FitProblem& problem) {
    BandFactors factors(peak.information);
    const Border border(peak, problem.centred_traits,
                        [&](const std::vector<double>& right) { return factors.solve(right); });
    std::vector variances = std::move(factors).inverse_diagonal();
    for (std::size_t unknown = 0; unknown < variances.size(); ++unknown) {
        Eigen::Vector4d through_border = border.solved_row(unknown);
        if (problem.centred_traits == 2) {
            // A defence is subtracted from the level.
            through_border[FitPoint::level] += unknown % 2 == 0 ? -1 : 1;
        }
        variances[unknown] += through_border.dot(border.inverse * through_border);
    }
    variances.push_back(border.inverse(FitPoint::home, FitPoint::home));
    return variances;
}

}  // namespace tourney
