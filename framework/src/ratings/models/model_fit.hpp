/// Models of a match that know who was at home, fitted to results that may fade with age.
#pragma once

#include "simulation/answers/intervals.hpp"
#include "simulation/odds/rating_model.hpp"
#include "tables/results/results.hpp"

namespace tourney {

enum class MatchModel : std::uint8_t { dixon_coles, poisson, elo };

struct FitSettings {
    MatchModel model = MatchModel::dixon_coles;
    double decay = 0;  // a match so many days before the last weighs exp(-decay * days)
    bool with_doubt = false;
    bool with_priors = false;  // a forecast keeps `home` and `rho` near their usual values
};

/// A fitted model, in the units of the containers `goals` and `elo`.
struct ModelFit {
    static constexpr std::uint32_t most_for_goals = 1000;
    static constexpr std::uint32_t most_for_elo = 2000;

    [[nodiscard]] bool is_goals() const { return settings.model != MatchModel::elo; }
    /// The spec of the container that plays by it.
    [[nodiscard]] std::string container() const;

    FitSettings settings;
    std::uint64_t matches = 0;
    std::vector<std::array<Estimate, 2>> of;  // by entrant: attack and defence, or the rating
    std::vector<Entrant> order;               // best first
    Estimate home{};
    double base = 0;
    double rho = 0;
    double ties = 0;
    double log_likelihood = 0;
    std::shared_ptr<const Uncertainty> uncertainty;
    std::vector<std::string> warnings;     // of what the results cannot tell
    std::vector<std::string> assumptions;  // for a forecast's heading
};

/// Returns the option `ties` of `elo` for a forecast. `seen` is the number of ties, and `most` is
/// the number that ties=1 would expect. Four imagined games at 0.3, the usual rate in chess, keep a
/// few results from deciding it.
double forecast_ties(double seen, double most);

/// Fits by maximum likelihood, and ignores forfeits. Throws BadInput if the results do not suit the
/// model.
ModelFit fit_model(const std::vector<std::string>& names, const Results& results,
                   const FitSettings& settings);

}  // namespace tourney
