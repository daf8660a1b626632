/// Models of a match that know who was at home, fitted to results that may fade with age.
#pragma once

#include "core/normal.hpp"
#include "ratings/models/past_match.hpp"
#include "simulation/answers/intervals.hpp"
#include "simulation/odds/rating_model.hpp"

namespace tourney {

struct FitSettings {
    MatchModel model = MatchModel::dixon_coles;
    double decay = 0;  // a match so many days before the last weighs exp(-decay * days)
    bool with_doubt = false;
    bool reads_market = false;
};

/// A fitted model, in the units of the container that plays by it.
struct ModelFit {
    [[nodiscard]] bool is_goals() const { return has_two_traits(settings.model); }
    /// The spec of the container that plays by it.
    [[nodiscard]] std::string container() const;

    FitSettings settings;
    std::uint64_t matches = 0;
    std::vector<std::array<Estimate, 2>> of;  // by entrant: attack and defence, or the rating
    std::vector<Entrant> order;               // best first
    Estimate home{};
    double base = 0;       // an average side's mean score
    double deviation = 0;  // of a margin
    double kicks = 0;      // a side's mean kicks at goal, beside its tries
    double rho = 0;
    double ties = 0;
    double log_likelihood = 0;
    std::vector<std::pair<std::string, double>> dynamics;  // of a forecast, by their keys in JSON
    std::shared_ptr<const Uncertainty> uncertainty;
    std::vector<std::string> warnings;     // of what the results cannot tell
    std::vector<std::string> assumptions;  // for a forecast's heading
};

/// What a fit has found, in logs, log-odds or points.
struct FittedUnknowns {
    /// By entrant: the rating, or the attack and the defence. A higher defence lets in fewer goals.
    /// Each variance is that of the figure that is shown.
    std::vector<std::array<Normal, 2>> traits;
    double level = 0;  // is added to attack minus defence
    Normal home;
};

/// Sets the figures and the order of a fit, in the units of its container.
void set_figures(const FittedUnknowns& unknowns, ModelFit& fit);

/// Rounding hides the last bits of the algebra, which may differ between machines.
double to_seven_digits(double number);

/// Warns of the matches that the model cannot read, and of groups that never met.
void warn_of_gaps(const std::vector<std::string>& names, PastMatches matches, ModelFit& fit);

/// A fit leans on its prior for an entrant who has fewer matches than this.
inline constexpr int few_matches = 5;

/// Fits by maximum likelihood, and ignores forfeits. Throws BadInput if the results do not suit the
/// model.
ModelFit fit_model(const std::vector<std::string>& names, const Results& results,
                   const FitSettings& settings);

}  // namespace tourney
