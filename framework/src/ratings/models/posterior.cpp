#include "ratings/models/posterior.hpp"

#include <Eigen/Cholesky>

#include <cmath>

namespace tourney {
namespace {

using Eigen::Index;

/// One term of a linear sum: an unknown and its coefficient.
struct Term {
    Index index;
    double factor;
};

using Terms = std::array<Term, 4>;

double sum_at(const Terms& terms, const Eigen::VectorXd& at) {
    double sum = 0;
    for (const auto [index, factor] : terms) {
        sum += factor * at[index];
    }
    return sum;
}

/// Dixon and Coles multiply the chance of a low score by 1 + rho times this.
double low_score_weight(std::array<double, 2> score, std::array<double, 2> means) {
    if (score[0] > 1 || score[1] > 1) {
        return 0;
    }
    return (score[0] == 0 ? means[0] : 1) * (score[1] == 0 ? means[1] : 1) *
           (score[0] == score[1] ? -1 : 1);
}

}  // namespace

Posterior::Posterior(MatchModel model, std::uint32_t entrants, std::span<const Observation> matches)
    : precisions(entrants), model_(model), entrants_(entrants), matches_(matches) {
    peak.setZero(index(rho) + 1);
}

/// Returns the log-likelihood, and adds its derivatives to `slopes` if that is given. The
/// information omits the cross terms between rho and the other unknowns. That slows the last steps
/// a little, but keeps the matrix positive definite.
double Posterior::add_matches(const Eigen::VectorXd& at, Slopes* slopes) const {
    const auto add_derivatives = [&](const Terms& terms, double slope, double curve) {
        if (slopes == nullptr) {
            return;
        }
        for (const Term& one : terms) {
            slopes->gradient[one.index] += one.factor * slope;
            for (const Term& other : terms) {
                slopes->information(one.index, other.index) += one.factor * other.factor * curve;
            }
        }
    };
    double total = 0;
    for (const auto& [first, second, at_home, weight, score] : matches_) {
        const Term ground{index(home), at_home ? 1.0 : 0.0};
        if (model_ == MatchModel::elo) {
            const Terms terms{{{first, 1}, {second, -1}, ground, {0, 0}}};
            const double gap = sum_at(terms, at);
            const double expected = 1 / (1 + std::exp(-gap));
            total -= weight * ((score[0] * std::log1p(std::exp(-gap))) +
                               (score[1] * std::log1p(std::exp(gap))));
            add_derivatives(terms, weight * (score[0] - expected),
                            weight * expected * (1 - expected));
            continue;
        }
        const std::array terms{
            Terms{{{first, 1}, {index(second, 1), 1}, {index(level), 1}, ground}},
            Terms{{{second, 1}, {index(first, 1), 1}, {index(level), 1}, {0, 0}}}};
        const std::array logs{sum_at(terms[0], at), sum_at(terms[1], at)};
        const std::array means{std::exp(logs[0]), std::exp(logs[1])};
        const double low = model_ == MatchModel::dixon_coles ? low_score_weight(score, means) : 0;
        const double change = 1 + (at[index(rho)] * low);
        total += weight * std::log(change);
        if (low != 0) {
            add_derivatives({{{index(rho), 1}}}, weight * low / change,
                            weight * low * low / change / change);
        }
        for (std::size_t side = 0; side < 2; ++side) {
            total += weight * ((score[side] * logs[side]) - means[side]);
            const double by_change = score[side] == 0 ? (change - 1) / change : 0;
            add_derivatives(terms[side], weight * (score[side] - means[side] + by_change),
                            weight * means[side]);
        }
    }
    return total;
}

/// Does the same for the prior, which also keeps the mean of each trait at 0, and rho between -1
/// and 1.
double Posterior::add_prior(const Eigen::VectorXd& at, Slopes* slopes) const {
    double total = 0;
    const auto link = [&](Index one, Index other, double precision) {
        total -= precision * at[one] * at[other] / 2;
        if (slopes != nullptr) {
            slopes->gradient[one] -= precision * at[other];
            slopes->information(one, other) += precision;
        }
    };
    for (Index trait = 0; trait < traits(); ++trait) {
        for (Entrant entrant = 0; entrant < entrants_; ++entrant) {
            for (Index other = 0; other < traits(); ++other) {
                link(index(entrant, trait), index(entrant, other),
                     precisions[entrant](trait, other));
            }
        }
        constexpr double firmness = 1000;
        const Index begin = index(Entrant{0}, trait);
        const double sum = at.segment(begin, entrants_).sum();
        total -= firmness * sum * sum / 2;
        if (slopes != nullptr) {
            slopes->gradient.segment(begin, entrants_).array() -= firmness * sum;
            slopes->information.block(begin, begin, entrants_, entrants_).array() += firmness;
        }
    }
    link(index(home), index(home), home_precision);
    total += home_precision * home_mean * at[index(home)];
    if (slopes != nullptr) {
        slopes->gradient[index(home)] += home_precision * home_mean;
    }
    link(index(level), index(level), 0.01);
    const double dependence = at[index(rho)];
    const double room = 1 - (dependence * dependence);
    if (slopes != nullptr) {
        slopes->gradient[index(rho)] -= rho_precision * dependence / room;
        slopes->information(index(rho), index(rho)) += rho_precision * (2 - room) / room / room;
    }
    return total + (rho_precision * std::log(room) / 2);
}

double Posterior::log_likelihood(const Eigen::VectorXd& at) const {
    double total = add_matches(at, nullptr);
    for (const Observation& match :
         matches_.first(model_ == MatchModel::elo ? 0 : matches_.size())) {
        int sign = 0;
        total -= match.weight *
                 (lgamma_r(match.score[0] + 1, &sign) + lgamma_r(match.score[1] + 1, &sign));
    }
    return total;
}

/// A step is halved until the posterior rises. A step that makes some chance negative gives NaN,
/// which counts as no rise.
void Posterior::maximise() {
    Eigen::LLT<Eigen::MatrixXd> factors;
    for (int round = 0; round < 200; ++round) {
        Slopes slopes{Eigen::VectorXd::Zero(peak.size()),
                      Eigen::MatrixXd::Zero(peak.size(), peak.size())};
        const double height = add_matches(peak, &slopes) + add_prior(peak, &slopes);
        factors.compute(slopes.information);
        // The gradient is passed as a matrix, so that the solver is compiled once for this and for
        // the covariance.
        const Eigen::VectorXd step = factors.solve(Eigen::MatrixXd(slopes.gradient));
        bool has_gained = false;
        for (int halvings = 0; halvings < 40 && !has_gained && step.dot(slopes.gradient) > 1e-9;
             ++halvings) {
            const Eigen::VectorXd next = peak + (std::ldexp(1.0, -halvings) * step);
            has_gained = add_matches(next, nullptr) + add_prior(next, nullptr) > height;
            peak = has_gained ? next : peak;
        }
        if (!has_gained) {
            break;
        }
    }
    covariance =
        factors.solve(Eigen::MatrixXd(Eigen::MatrixXd::Identity(peak.size(), peak.size())));
}

Eigen::Matrix2d Posterior::spread(const Eigen::Matrix2d& usual, double imagined) const {
    Eigen::Matrix2d found = usual;
    for (Index one = 0; one < traits(); ++one) {
        for (Index other = 0; other < traits(); ++other) {
            double sum = imagined * usual(one, other);
            for (Entrant entrant = 0; entrant < entrants_; ++entrant) {
                sum += (peak[index(entrant, one)] * peak[index(entrant, other)]) +
                       covariance(index(entrant, one), index(entrant, other));
            }
            found(one, other) = sum / (static_cast<double>(entrants_) - 1 + imagined);
        }
    }
    return found;
}

std::vector<double> factor_by_columns(const Eigen::MatrixXd& covariance) {
    const Eigen::LLT<Eigen::MatrixXd> factors(covariance);
    std::vector<double> columns;
    for (Index column = 0; column < covariance.cols(); ++column) {
        for (Index row = column; row < covariance.rows(); ++row) {
            columns.push_back(factors.matrixLLT()(row, column));
        }
    }
    return columns;
}

}  // namespace tourney
