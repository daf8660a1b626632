/// The algebra of a fit. The unknowns are logs or log-odds: each entrant's first trait (strength,
/// or attack), each one's second if the model has two (defence), and then three that all share.
#pragma once

#include "ratings/models/model_fit.hpp"

#include <Eigen/Core>

namespace tourney {

struct Observation {
    Entrant first, second;
    bool at_home;
    double weight;
    std::array<double, 2> score;  // goals; or for Elo 1, a half or 0 for each side
};

/// The likelihood times a normal prior. The prior's mean is 0, except for the home advantage.
class Posterior {
public:
    /// The unknowns that all share.
    enum Shared : std::uint8_t { home, level, rho };

    Posterior(MatchModel model, std::uint32_t entrants, std::span<const Observation> matches);

    [[nodiscard]] Eigen::Index traits() const { return model_ == MatchModel::elo ? 1 : 2; }
    [[nodiscard]] Eigen::Index index(Shared which) const { return (traits() * entrants_) + which; }
    [[nodiscard]] Eigen::Index index(Entrant entrant, Eigen::Index trait) const {
        return (trait * entrants_) + entrant;
    }

    /// Finds the peak by Newton's method, and the covariance of the normal that fits there.
    void maximise();

    [[nodiscard]] double log_likelihood(const Eigen::VectorXd& at) const;

    /// Estimates the covariance of the entrants' traits across the field. It counts `imagined` more
    /// entrants with the `usual` covariance.
    [[nodiscard]] Eigen::Matrix2d spread(const Eigen::Matrix2d& usual, double imagined) const;

    std::vector<Eigen::Matrix2d> precisions;  // of the prior, by entrant
    double home_mean = 0;
    double home_precision = 0.25;
    double rho_precision = 1;
    Eigen::VectorXd peak;
    Eigen::MatrixXd covariance;

private:
    struct Slopes {
        Eigen::VectorXd gradient;
        Eigen::MatrixXd information;
    };

    double add_matches(const Eigen::VectorXd& at, Slopes* slopes) const;
    double add_prior(const Eigen::VectorXd& at, Slopes* slopes) const;

    MatchModel model_;
    Eigen::Index entrants_;
    std::span<const Observation> matches_;
};

/// Cholesky's factor, as an Uncertainty has it.
std::vector<double> factor_by_columns(const Eigen::MatrixXd& covariance);

}  // namespace tourney
