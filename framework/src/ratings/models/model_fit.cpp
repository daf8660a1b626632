#include "ratings/models/model_fit.hpp"

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "ratings/models/bradley_terry.hpp"
#include "ratings/models/goal_scores.hpp"
#include "ratings/models/posterior.hpp"
#include "ratings/models/ratings.hpp"
#include "ratings/pools.hpp"

#include <fmt/core.h>
#include <Eigen/LU>

#include <cmath>
#include <numeric>

namespace tourney {
namespace {

constexpr int few_matches = 5;

bool is_played_game(const Result& result) {
    return result.kind == Result::Kind::played && !result.no_result;
}

std::int32_t last_date(const Results& results) {
    results.require(Question::days);
    std::int32_t last = no_date;
    for (const Result& result : results.played) {
        if (is_played_game(result) && result.date == no_date) {
            throw BadInput(results.place_of(result) + ": ⟨decay⟩ needs the date of every match");
        }
        last = is_played_game(result) ? std::max(last, result.date) : last;
    }
    return last;
}

/// Collects the matches to fit. One that was decided by a shoot-out counts as a tie.
std::vector<Observation> observations_in(const Results& results, ModelFit& fit) {
    const double last = fit.settings.decay > 0 ? last_date(results) : 0;
    std::vector<Observation> matches;
    std::uint64_t without_score = 0;
    for (const Result& result : results.played) {
        const Outcome& outcome = result.outcome;
        if (!(fit.is_goals() ? has_game_score(result) : is_played_game(result))) {
            without_score += is_played_game(result) ? 1U : 0U;
            continue;
        }
        const bool is_level = outcome.scored && outcome.first_score == outcome.second_score;
        const double lost = is_level ? 0.5 : static_cast<double>(outcome.winner) / 2;
        matches.push_back({result.first, result.second, result.first_at_home && !result.neutral,
                           std::exp(-fit.settings.decay * (last - result.date)),
                           fit.is_goals() ? std::array{outcome.first_score, outcome.second_score}
                                          : std::array{1 - lost, lost}});
    }
    if (without_score > 0) {
        fit.warnings.push_back("the fit leaves out " + counted(without_score, "result") +
                               " without the score of a single game");
    }
    if (matches.empty()) {
        throw BadInput(results.source + " has no played match to fit");
    }
    return matches;
}

/// Says for each entrant whether its matches are too few, or too one-sided, to rate it without a
/// prior. It also warns of those entrants.
std::vector<bool> find_poorly_known(const std::vector<std::string>& names,
                                    std::span<const Observation> matches, ModelFit& fit) {
    std::vector<std::array<double, 3>> totals(names.size());  // matches, for and against
    for (const auto& [first, second, at_home, weight, score] : matches) {
        totals[first] = {totals[first][0] + weight, totals[first][1] + score[0],
                         totals[first][2] + score[1]};
        totals[second] = {totals[second][0] + weight, totals[second][1] + score[1],
                          totals[second][2] + score[0]};
    }
    const std::array<std::string, 3> causes{fmt::format("fewer than {} matches{}", few_matches,
                                                        fit.settings.decay > 0 ? " by weight" : ""),
                                            fit.is_goals() ? "no goals scored" : "only losses",
                                            fit.is_goals() ? "no goals let in" : "only wins"};
    std::vector<bool> is_thin(names.size());
    for (std::size_t cause = 0; cause < causes.size(); ++cause) {
        std::vector<Entrant> found;
        for (Entrant entrant = 0; entrant < names.size(); ++entrant) {
            if (!is_thin[entrant] &&
                (cause == 0 ? totals[entrant][0] < few_matches : totals[entrant][cause] == 0)) {
                is_thin[entrant] = true;
                found.push_back(entrant);
            }
        }
        if (!found.empty()) {
            fit.warnings.push_back(fmt::format(
                "{} {} {}, so the fit leans towards the average there", some_names(names, found),
                found.size() == 1 ? "has" : "have", causes[cause]));
        }
    }
    return is_thin;
}

void warn_of_pools(const std::vector<std::string>& names, std::span<const Observation> matches,
                   ModelFit& fit) {
    std::vector<Result> pairs;
    for (const Observation& match : matches) {
        pairs.push_back({match.first, match.second});
    }
    std::vector<Entrant> firsts;
    for (const Pool& pool : pools_of(add_up(names, pairs))) {
        if (pool.members.size() > 1) {
            firsts.push_back(std::ranges::min(pool.members));
        }
    }
    if (firsts.size() > 1) {
        fit.warnings.push_back(fmt::format("there are {} groups that never met, those of {}, so "
                                           "the fit takes them to be equally strong",
                                           with_commas(firsts.size()), some_names(names, firsts)));
    }
}

/// Rounding hides the last bits of the algebra, which may differ between machines.
double to_seven_digits(double number) {
    return parse_number(fmt::format("{:.7g}", number)).value_or(number) + 0.0;
}

template <class Scale> Estimate estimate_of(double value, double variance, const Scale& scale) {
    const double reach = normal_quantile * std::sqrt(variance);
    return {to_seven_digits(scale(value)), to_seven_digits(scale(value - reach)),
            to_seven_digits(scale(value + reach))};
}

/// The log of the mean of a trait's exponentials, over the field.
double log_of_mean(const Posterior& posterior, Eigen::Index trait, Eigen::Index entrants) {
    return std::log(
        posterior.peak.segment(posterior.index(Entrant{0}, trait), entrants).array().exp().mean());
}

/// The log-odds by which the first side of a match is the stronger, in a fit of ratings.
double fitted_gap(const Posterior& posterior, const Observation& match) {
    return posterior.peak[match.first] - posterior.peak[match.second] +
           (match.at_home ? posterior.peak[posterior.index(Posterior::home)] : 0);
}

/// The share of the model's variance that the results have: less than 1 where some are ties.
double dispersion_of(const Posterior& posterior, std::span<const Observation> matches,
                     std::size_t entrants) {
    double information = 0;
    double ties = 0;
    for (const Observation& match : matches) {
        information += match.weight / (2 + (2 * std::cosh(fitted_gap(posterior, match))));
        ties += match.score[0] == 0.5 ? match.weight : 0;
    }
    return dispersion_with_ties(information, ties, entrants);
}

/// Attack and defence are in goals against the field's mean side, so each has `base` as its mean.
void read_figures(const Posterior& posterior, double dispersion, ModelFit& fit) {
    const Eigen::Index level = posterior.index(Posterior::level);
    const Eigen::MatrixXd& covariance = posterior.covariance;
    std::array<double, 2> origins{mean_rating / points_per_log_odds, 0};
    if (fit.is_goals()) {
        const auto size = static_cast<Eigen::Index>(fit.of.size());
        origins = {posterior.peak[level] + log_of_mean(posterior, 1, size),
                   posterior.peak[level] + log_of_mean(posterior, 0, size)};
        fit.base = to_seven_digits(std::exp(origins[0] + origins[1] - posterior.peak[level]));
    }
    const auto scale = [&](double log) {
        return fit.is_goals() ? std::exp(log) : points_per_log_odds * log;
    };
    for (Entrant entrant = 0; entrant < fit.of.size(); ++entrant) {
        for (Eigen::Index trait = 0; trait < posterior.traits(); ++trait) {
            const Eigen::Index unknown = posterior.index(entrant, trait);
            const double share = fit.is_goals() ? 1 : 0;
            const double origin = origins.at(static_cast<std::size_t>(trait));
            const double variance = covariance(unknown, unknown) +
                                    (2 * share * covariance(unknown, level)) +
                                    (share * covariance(level, level));
            fit.of[entrant][static_cast<std::size_t>(trait)] =
                estimate_of(posterior.peak[unknown] + origin, dispersion * variance, scale);
        }
    }
    const Eigen::Index home = posterior.index(Posterior::home);
    fit.home = estimate_of(posterior.peak[home], dispersion * covariance(home, home), scale);
    fit.rho = to_seven_digits(posterior.peak[posterior.index(Posterior::rho)]);
    fit.log_likelihood = std::round(posterior.log_likelihood(posterior.peak) * 1e6) / 1e6;
    fit.order.resize(fit.of.size());
    std::iota(fit.order.begin(), fit.order.end(), Entrant{0});
    std::ranges::stable_sort(fit.order, {}, [&](Entrant entrant) {
        return fit.of[entrant][1].value - fit.of[entrant][0].value;
    });
}

/// The option `ties` at which `elo` expects as many ties as there were.
double share_of_ties(const Posterior& posterior, std::span<const Observation> matches,
                     const FitSettings& settings, bool is_chess) {
    double seen = 0;
    double most = 0;
    for (const Observation& match : matches) {
        seen += match.score[0] == 0.5 ? match.weight : 0;
        most += 2 * match.weight / (1 + std::exp(std::abs(fitted_gap(posterior, match))));
    }
    const bool has_prior = settings.with_priors && (is_chess || seen > 0);
    return to_seven_digits(has_prior ? forecast_ties(seen, most) : std::min(1.0, seen / most));
}

/// Maximum likelihood spreads the entrants further apart than they truly are. So the prior is set
/// to the spread that the field seems to have, which is found by expectation-maximisation.
void learn_prior(Posterior& posterior, bool is_goals) {
    constexpr double imagined_entrants = 4;
    const Eigen::Matrix2d usual = Eigen::Matrix2d::Identity() * (is_goals ? 0.3 * 0.3 : 0.8 * 0.8);
    Eigen::Matrix2d spread = usual;
    for (int round = 0; round < 20; ++round) {
        std::ranges::fill(posterior.precisions, Eigen::Matrix2d(spread.inverse()));
        posterior.maximise();
        const Eigen::Matrix2d next = posterior.spread(usual, imagined_entrants);
        if ((next - std::exchange(spread, next)).norm() < 0.01 * next.norm()) {
            return;
        }
    }
}

/// Converts the posterior to the container's units. The shared level is added to every attack. A
/// mean of goals is the exponential of a sum, and uncertainty would raise it by half the sum's
/// variance, so that half is subtracted.
Uncertainty uncertainty_of(const Posterior& posterior, bool is_goals) {
    const Eigen::Index size = posterior.index(Posterior::home) + 1;
    const Eigen::Index level = posterior.index(Posterior::level);
    const Eigen::Index attacks = is_goals ? posterior.index(Entrant{0}, 1) : 0;
    const double unit = is_goals ? 1 : points_per_log_odds;
    const Eigen::MatrixXd& fitted = posterior.covariance;
    Uncertainty uncertainty{is_goals, {}, {}, posterior.peak[posterior.index(Posterior::rho)]};
    Eigen::MatrixXd covariance(size, size);
    for (Eigen::Index one = 0; one < size; ++one) {
        const double here = one < attacks ? 1 : 0;
        for (Eigen::Index other = 0; other < size; ++other) {
            const double there = other < attacks ? 1 : 0;
            covariance(other, one) =
                unit * unit *
                (fitted(other, one) + (here * fitted(other, level)) + (there * fitted(level, one)) +
                 (here * there * fitted(level, level)));
        }
        uncertainty.means.push_back(
            (unit * (posterior.peak[one] + (here * posterior.peak[level]))) -
            (is_goals ? covariance(one, one) / 2 : 0));
    }
    uncertainty.factor = factor_by_columns(covariance);
    return uncertainty;
}

}  // namespace

std::string ModelFit::container() const {
    return is_goals()
               ? fmt::format("goals:base={:.5g},home={:.4g},rho={:.3f}", base, home.value, rho)
               : fmt::format("elo:home={:.1f},ties={:.3f}", home.value, ties);
}

double forecast_ties(double seen, double most) {
    constexpr double imagined_games = 4;
    return std::clamp((seen + (0.3 * imagined_games)) / (most + imagined_games), 0.001, 1.0);
}

ModelFit fit_model(const std::vector<std::string>& names, const Results& results,
                   const FitSettings& settings) {
    ModelFit fit;
    fit.settings = settings;
    const std::uint32_t most = fit.is_goals() ? ModelFit::most_for_goals : ModelFit::most_for_elo;
    if (names.size() > most) {
        throw BadInput(fmt::format("the limit for this fit is {}, and there are {}",
                                   counted(most, "entrant"), with_commas(names.size())));
    }
    if (const std::string objection = fit.is_goals() ? objection_to_goals(results) : "";
        !objection.empty()) {
        throw BadInput(objection);
    }
    const std::vector matches = observations_in(results, fit);
    fit.matches = matches.size();
    fit.of.resize(names.size());
    Posterior posterior(settings.model, static_cast<std::uint32_t>(names.size()), matches);
    // The weak prior only keeps every figure finite.
    const double thin_precision = fit.is_goals() ? 4 : 1;
    for (Entrant entrant = 0; const bool is_thin : find_poorly_known(names, matches, fit)) {
        posterior.precisions[entrant++] =
            Eigen::Matrix2d::Identity() * (is_thin ? thin_precision : 0.01);
    }
    warn_of_pools(names, matches, fit);
    if (std::ranges::none_of(matches, &Observation::at_home)) {
        posterior.home_precision = 1e18;
    } else if (settings.with_priors) {
        // A side at home scores about 20% more goals, or is worth about 50 points of rating.
        posterior.home_mean = fit.is_goals() ? 0.18 : 0.3;
        posterior.home_precision = fit.is_goals() ? 1 / (0.1 * 0.1) : 1 / (0.25 * 0.25);
    }
    if (settings.with_priors) {
        posterior.rho_precision = 1 / (0.08 * 0.08);
    }
    posterior.maximise();
    read_figures(posterior, fit.is_goals() ? 1 : dispersion_of(posterior, matches, names.size()),
                 fit);
    fit.ties =
        fit.is_goals() ? 0 : share_of_ties(posterior, matches, settings, results.has_colours);
    if (settings.with_doubt) {
        learn_prior(posterior, fit.is_goals());
        fit.uncertainty =
            std::make_shared<const Uncertainty>(uncertainty_of(posterior, fit.is_goals()));
    }
    return fit;
}

}  // namespace tourney
