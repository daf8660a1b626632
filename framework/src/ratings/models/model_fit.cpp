#include "ratings/models/model_fit.hpp"

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "ratings/models/bradley_terry.hpp"
#include "ratings/models/model_choice.hpp"
#include "ratings/models/peak.hpp"
#include "ratings/models/ratings.hpp"
#include "ratings/pools.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numeric>

namespace tourney {
namespace {

/// Rank goes by the score as it stands, overtime included.
std::vector<PastMatch> matches_to_fit(const Results& results, const FitSettings& settings) {
    if (settings.decay > 0) {
        require_dates(results, "⟨decay⟩");
    }
    std::vector<PastMatch> matches;
    for (const Result& result : results.played) {
        if (shows_strength(result)) {
            matches.push_back(past_match_of(result, results));
            matches.back().had_overtime = false;
        }
    }
    apply_decay(settings.decay, matches);
    return matches;
}

FitProblem problem_for(MatchModel model, PastMatches matches) {
    FitProblem problem;
    problem.likelihood = likelihood_of(model);
    problem.centred_traits = has_two_traits(model) ? 2 : 1;
    problem.fits_rho = model == MatchModel::dixon_coles;
    for (const PastMatch& match : matches) {
        const std::optional score = score_under(model, match);
        const double weight = match.weight;
        if (score && has_two_traits(model)) {
            problem.observations.push_back({2 * match.first, (2 * match.second) + 1, weight,
                                            weight * (*score)[0], match.at_home});
            problem.observations.push_back(
                {2 * match.second, (2 * match.first) + 1, weight, weight * (*score)[1]});
        } else if (score) {
            problem.observations.push_back(
                {match.first, match.second, weight, weight * (*score)[0], match.at_home});
        }
    }
    return problem;
}

/// Says for each entrant whether its matches are too few, or too one-sided, to rate it without a
/// prior. It also warns of those entrants.
std::vector<bool> find_poorly_known(const std::vector<std::string>& names, PastMatches matches,
                                    ModelFit& fit) {
    std::vector<std::array<double, 3>> totals(names.size());  // matches, for and against
    for (const PastMatch& match : matches) {
        const std::optional score = score_under(fit.settings.model, match);
        for (std::size_t side = 0; score && side < 2; ++side) {
            std::array<double, 3>& total = totals[side == 0 ? match.first : match.second];
            total = {total[0] + match.weight, total[1] + (*score)[side],
                     total[2] + (*score)[1 - side]};
        }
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

/// Sets the option `ties` at which `elo` expects as many ties as there were. Returns the share of
/// the model's variance that the results have, which is less than 1 where some are ties.
double fit_ties(const FitPoint& peak, const FitProblem& problem, ModelFit& fit) {
    double information = 0;
    double ties = 0;
    double most_ties = 0;
    for (const Observation& match : problem.observations) {
        const double gap = peak.sum_for(match);
        information += derivatives_at(gap, problem.likelihood, match).curvature;
        ties += 2 * match.total == match.weight ? match.weight : 0;
        most_ties += 2 * match.weight / (1 + std::exp(std::abs(gap)));
    }
    fit.ties = to_seven_digits(std::min(1.0, ties / most_ties));
    return dispersion_with_ties(information, ties, problem.precisions.size());
}

FittedUnknowns unknowns_at(const FitPoint& peak, const FitProblem& problem, double dispersion) {
    const std::vector variances = variances_at(peak, problem);
    const std::size_t traits = problem.centred_traits;
    FittedUnknowns unknowns{{}, peak.shared(FitPoint::level), {}};
    unknowns.traits.resize(problem.precisions.size() / traits);
    for (std::size_t unknown = 0; unknown < problem.precisions.size(); ++unknown) {
        unknowns.traits[unknown / traits][unknown % traits] = {peak.values[unknown],
                                                               dispersion * variances[unknown]};
    }
    if (std::ranges::any_of(problem.observations, &Observation::at_home)) {
        unknowns.home = {peak.shared(FitPoint::home), dispersion * variances.back()};
    }
    return unknowns;
}

}  // namespace

std::string ModelFit::container() const {
    switch (settings.model) {
        case MatchModel::elo:
            return fmt::format("elo:home={:.1f},ties={:.3f}", home.value, ties);
        case MatchModel::margin:
            return fmt::format("margin:sd={:.4g},home={:.3g},ties={:.3f},base={:.4g}", deviation,
                               home.value, ties, base);
        case MatchModel::tries:
            return fmt::format("rugby:base={:.4g},home={:.4g},kicks={:.3g}", base, home.value,
                               kicks);
        default:
            return fmt::format("goals:base={:.5g},home={:.4g},rho={:.3f}", base, home.value, rho);
    }
}

double to_seven_digits(double number) {
    return parse_number(fmt::format("{:.7g}", number)).value_or(number) + 0.0;
}

/// Attack and defence are in goals against the field's mean side, so each has `base` as its mean.
void set_figures(const FittedUnknowns& unknowns, ModelFit& fit) {
    const bool is_elo = fit.settings.model == MatchModel::elo;
    const auto scaled = [&](double value) {
        return fit.is_goals() ? std::exp(value) : value * (is_elo ? points_per_log_odds : 1);
    };
    const auto estimate_of = [&](double value, double variance) {
        const double reach = normal_quantile * std::sqrt(std::max(variance, 0.0));
        return Estimate{to_seven_digits(scaled(value)), to_seven_digits(scaled(value - reach)),
                        to_seven_digits(scaled(value + reach))};
    };
    std::array<double, 2> means{};
    for (const auto& [first, second] : unknowns.traits) {
        const auto size = static_cast<double>(unknowns.traits.size());
        means[0] += (fit.is_goals() ? std::exp(first.mean) : first.mean) / size;
        means[1] += std::exp(-second.mean) / size;
    }
    for (const auto& [first, second] : unknowns.traits) {
        if (fit.is_goals()) {
            fit.of.push_back(
                {estimate_of(unknowns.level + first.mean + std::log(means[1]), first.variance),
                 estimate_of(unknowns.level - second.mean + std::log(means[0]), second.variance)});
        } else {
            const double origin = is_elo ? mean_rating / points_per_log_odds : 0;
            fit.of.push_back({estimate_of(origin + first.mean - means[0], first.variance), {}});
        }
    }
    if (fit.is_goals()) {
        fit.base = to_seven_digits(std::exp(unknowns.level) * means[0] * means[1]);
    }
    fit.home = estimate_of(unknowns.home.mean, unknowns.home.variance);
    fit.order.resize(fit.of.size());
    std::iota(fit.order.begin(), fit.order.end(), Entrant{0});
    std::ranges::stable_sort(fit.order, {}, [&](Entrant entrant) {
        return fit.of[entrant][1].value - fit.of[entrant][0].value;
    });
}

void warn_of_gaps(const std::vector<std::string>& names, PastMatches matches, ModelFit& fit) {
    std::vector<Result> pairs;
    fit.matches = 0;
    for (const PastMatch& match : matches) {
        if (!score_under(fit.settings.model, match)) {
            continue;
        }
        ++fit.matches;
        match.for_each_side([&](Entrant side) {
            if (side != match.first) {
                pairs.push_back({match.first, side});
            }
        });
    }
    if (fit.matches < matches.size()) {
        fit.warnings.push_back(fmt::format(
            "the fit leaves out {} without {}", counted(matches.size() - fit.matches, "result"),
            fit.settings.model == MatchModel::tries ? "tries" : "the score of a single game"));
    }
    std::vector<Entrant> firsts;
    for (const Pool& pool : pools_of(add_up(names, pairs))) {
        if (pool.members.size() > 1 && std::ranges::min(pool.members) < fit.of.size()) {
            firsts.push_back(std::ranges::min(pool.members));
        }
    }
    if (firsts.size() > 1) {
        fit.warnings.push_back(fmt::format("there are {} groups that never met, those of {}, so "
                                           "the fit takes them to be equally strong",
                                           with_commas(firsts.size()), some_names(names, firsts)));
    }
}

ModelFit fit_model(const std::vector<std::string>& names, const Results& results,
                   const FitSettings& settings) {
    ModelFit fit;
    fit.settings = settings;
    // The intervals take a time that grows as the cube of the unknowns.
    const std::uint32_t most = fit.is_goals() ? 1000 : 2000;
    if (names.size() > most) {
        throw BadInput(fmt::format("the limit for this fit is {}, and there are {}",
                                   counted(most, "entrant"), with_commas(names.size())));
    }
    if (fit.is_goals()) {
        require_goals(results);
    }
    const std::vector matches = matches_to_fit(results, settings);
    FitProblem problem = problem_for(settings.model, matches);
    // The weak prior only keeps every figure finite.
    const double thin_precision = fit.is_goals() ? 4 : 1;
    for (const bool is_thin : find_poorly_known(names, matches, fit)) {
        problem.precisions.insert(problem.precisions.end(), problem.centred_traits,
                                  is_thin ? thin_precision : 0.01);
    }
    const FitPoint peak = find_peak(problem);
    set_figures(unknowns_at(peak, problem, fit.is_goals() ? 1 : fit_ties(peak, problem, fit)), fit);
    warn_of_gaps(names, matches, fit);
    fit.rho = to_seven_digits(peak.shared(FitPoint::rho));
    fit.log_likelihood = std::round(log_likelihood_at(peak, problem) * 1e6) / 1e6;
    return fit;
}

}  // namespace tourney
