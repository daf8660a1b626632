#include "ratings/forecasts/forecaster.hpp"

#include "core/text.hpp"
#include "ratings/models/model_choice.hpp"
#include "ratings/models/ratings.hpp"

#include <fmt/core.h>
#include <Eigen/Cholesky>

namespace tourney {
namespace {

/// A joint belief costs the square of its unknowns for each observation, and for each run.
Tracker::Care affordable_care(MatchModel model, std::size_t entrants, PastMatches matches) {
    const std::size_t traits = has_two_traits(model) ? 2 : 1;
    const std::size_t unknowns = traits * entrants;
    const bool is_cheap =
        (unknowns <= 100 && std::ranges::none_of(matches, is_heat)) ||
        (unknowns <= 420 && traits * pairs_in(matches) * unknowns * unknowns <= 1'000'000'000);
    return is_cheap ? Tracker::Care::joint : Tracker::Care::by_entrant;
}

/// A run keeps its strengths to the end. The mean of a random walk over some time has the variance
/// of its value after a third of that time, so that is the day to rate the field for.
Occasion occasion_to_rate(const MatchHistory& history) {
    const std::int32_t last = history.matches.back().when.day;
    std::vector<std::int32_t> days;
    for (const ComingMatch& fixture : history.fixtures) {
        if (fixture.when.season == history.season && fixture.date != no_date) {
            days.push_back(std::max(fixture.date, last));
        }
    }
    if (last == no_date || days.empty()) {
        constexpr std::int32_t usual_days = 60;
        return {last == no_date ? no_date : last + usual_days, history.season};
    }
    const auto [first_day, last_day] = std::ranges::minmax(days);
    return {first_day + ((last_day - first_day) / 3), history.season};
}

/// Each variance is that of the difference from the field's mean. For goals, the mean is that of
/// the other trait, with the level.
FittedUnknowns unknowns_in(const Tracker& tracker, std::uint32_t size, std::size_t traits) {
    const Belief& belief = tracker.belief();
    const auto with_mean = [&](const WeightedSum& sum, std::size_t trait) {
        double total = 0;
        for (Entrant entrant = 0; tracker.is_joint() && entrant < size; ++entrant) {
            total +=
                belief.covariance(sum, WeightedSum().add(tracker.unknown_of(entrant) + trait, 1));
        }
        return total / size;
    };
    FittedUnknowns unknowns{
        std::vector<std::array<Normal, 2>>(size), belief.mean(Tracker::level), {}};
    for (std::size_t trait = 0; trait < traits; ++trait) {
        const std::size_t other = traits - 1 - trait;
        double of_mean = 0;
        for (Entrant entrant = 0; entrant < size; ++entrant) {
            of_mean +=
                with_mean(WeightedSum().add(tracker.unknown_of(entrant) + other, 1), other) / size;
        }
        for (Entrant entrant = 0; entrant < size; ++entrant) {
            const std::size_t unknown = tracker.unknown_of(entrant) + trait;
            WeightedSum sum;
            sum.add(unknown, 1).add(Tracker::level, trait == 0 ? 1 : -1);
            unknowns.traits[entrant][trait] = {
                belief.mean(unknown),
                belief.of(sum).variance - (2 * with_mean(sum, other)) + of_mean};
        }
    }
    if (tracker.knows_home()) {
        unknowns.home = belief.of(WeightedSum().add(Tracker::home, 1));
    }
    return unknowns;
}

/// The sums that are the numbers of an Uncertainty.
std::vector<WeightedSum> sums_to_draw(const Tracker& tracker, std::uint32_t size) {
    const MatchModel model = tracker.dynamics().model;
    const double unit = model == MatchModel::elo ? points_per_log_odds : 1;
    std::vector<WeightedSum> sums;
    for (Entrant entrant = 0; entrant < size; ++entrant) {
        sums.emplace_back().add(tracker.unknown_of(entrant), unit).add(Tracker::level, 1);
    }
    for (Entrant entrant = 0; has_two_traits(model) && entrant < size; ++entrant) {
        sums.emplace_back().add(tracker.unknown_of(entrant) + 1, -1);
    }
    sums.emplace_back().add(Tracker::home, tracker.knows_home() ? unit : 0);
    return sums;
}

/// Cholesky's factor of the covariance among the sums that lie a multiple of `stride` apart.
std::vector<double> factor_of(std::span<const WeightedSum> sums, std::size_t stride,
                              const Belief& belief) {
    std::vector<Eigen::MatrixXd> factors;
    for (std::size_t first = 0; first < stride; ++first) {
        const auto size = static_cast<Eigen::Index>((sums.size() - first + stride - 1) / stride);
        const auto sum = [&](Eigen::Index index) {
            return sums[first + (static_cast<std::size_t>(index) * stride)];
        };
        Eigen::MatrixXd covariance = 1e-14 * Eigen::MatrixXd::Identity(size, size);
        for (Eigen::Index column = 0; column < size; ++column) {
            for (Eigen::Index row = column; row < size; ++row) {
                covariance(row, column) += belief.covariance(sum(row), sum(column));
            }
        }
        factors.push_back(covariance.llt().matrixLLT());
    }
    std::vector<double> columns;
    for (Eigen::Index column = 0; column < std::ssize(sums); ++column) {
        for (const Eigen::MatrixXd& factor : factors) {
            for (Eigen::Index row = column; row < factor.rows(); ++row) {
                columns.push_back(factor(row, column));
            }
        }
    }
    return columns;
}

/// A mean of goals is the exponential of a sum, and doubt would raise it by half the sum's
/// variance, so that half is subtracted.
Uncertainty uncertainty_of(const Tracker& tracker, std::uint32_t size, const ModelFit& fit) {
    const std::vector sums = sums_to_draw(tracker, size);
    Uncertainty uncertainty;
    uncertainty.rule = {.play = fit.is_goals() ? RatedPlay::goals : RatedPlay::gap, .rho = fit.rho};
    if (fit.settings.model == MatchModel::margin) {
        uncertainty.rule = {.play = RatedPlay::margin,
                            .deviation = fit.deviation,
                            .ties = fit.ties,
                            .base = fit.base};
    } else if (fit.settings.model == MatchModel::tries) {
        uncertainty.rule = {.play = RatedPlay::tries, .kicks = fit.kicks};
    }
    for (const WeightedSum& sum : sums) {
        const Normal normal = tracker.belief().of(sum);
        const bool is_raised = fit.is_goals() && fit.settings.with_doubt;
        uncertainty.means.push_back(normal.mean - (is_raised ? normal.variance / 2 : 0));
    }
    if (fit.settings.with_doubt) {
        uncertainty.stride = tracker.is_joint() ? 1 : size;
        uncertainty.factor = factor_of(sums, uncertainty.stride, tracker.belief());
    }
    return uncertainty;
}

/// Names the entrants that are rated mostly by their prior.
void warn_of_priors(const MatchHistory& history, const Tracker& tracker, ModelFit& fit) {
    std::vector<int> matches(history.names.size());
    for (const PastMatch& match : history.matches) {
        match.for_each_side([&](Entrant side) { ++matches[side]; });
    }
    std::vector<Entrant> newcomers;
    std::vector<Entrant> little_known;
    for (Entrant entrant = 0; entrant < history.field_size; ++entrant) {
        if (tracker.is_newcomer(entrant)) {
            newcomers.push_back(entrant);
        } else if (matches[entrant] < few_matches) {
            little_known.push_back(entrant);
        }
    }
    if (!newcomers.empty()) {
        fit.warnings.push_back(
            fmt::format("{} {} in no earlier season, and start{}",
                        some_names(history.names, newcomers), newcomers.size() == 1 ? "is" : "are",
                        newcomers.size() == 1 ? "s as a newcomer" : " as newcomers"));
    }
    if (!little_known.empty()) {
        fit.warnings.push_back(fmt::format(
            "{} {} fewer than {} {}, so the fit leans towards the average there",
            some_names(history.names, little_known), little_known.size() == 1 ? "has" : "have",
            few_matches, is_heat(history.matches.back()) ? "heats" : "matches"));
    }
}

/// In rating points, in points of margin, or in the log of the ratio of goals.
std::vector<std::pair<std::string, double>> shown_dynamics(const Dynamics& dynamics) {
    const double unit =
        dynamics.unit * (dynamics.model == MatchModel::elo ? points_per_log_odds : 1);
    return {{"spread", to_seven_digits(unit * dynamics.spread)},
            {"drift", to_seven_digits(unit * dynamics.drift)},
            {"between_seasons", to_seven_digits(unit * dynamics.shake)},
            {"kept", to_seven_digits(std::exp(-dynamics.fade))},
            {"newcomer", to_seven_digits(unit * dynamics.newcomer)},
            {"newcomer_spread", to_seven_digits(unit * dynamics.newcomer_spread)}};
}

}  // namespace

Tracker& Forecaster::after(std::size_t count) {
    const PastMatches matches = PastMatches(history_->matches).first(count);
    const std::size_t entrants = history_->names.size();
    const std::size_t before = reviewed_;
    for (std::size_t end = learnt_; end < count;) {
        end += first_occasion(matches.subspan(end)).size();
        reviewed_ = 7 * end > 8 * reviewed_ ? end : reviewed_;
    }
    if (!tracker_ || reviewed_ != before) {
        const PastMatches known = matches.first(reviewed_);
        if (chooses_model_) {
            ModelChoice choice = choose_model(known, entrants);
            settings_.model = choice.model;
            reason_ = std::move(choice.reason);
        }
        tracker_.emplace(estimate_dynamics(settings_, known, entrants), entrants,
                         affordable_care(settings_.model, entrants, known));
        learnt_ = 0;
    }
    tracker_->learn(matches.subspan(std::exchange(learnt_, count)));
    return *tracker_;
}

ModelFit fit_field(const MatchHistory& history, Forecaster& forecaster, FitSettings settings) {
    Tracker& tracker = forecaster.after(history.matches.size());
    const Occasion when = occasion_to_rate(history);
    for (Entrant entrant = 0; entrant < history.field_size; ++entrant) {
        tracker.bring_to(when, entrant);
    }
    ModelFit fit;
    settings.model = tracker.dynamics().model;
    fit.settings = settings;
    const MatchShape shape = tracker.shape();
    fit.base = to_seven_digits(shape.mean_score);
    set_figures(unknowns_in(tracker, history.field_size, fit.is_goals() ? 2 : 1), fit);
    fit.rho = to_seven_digits(shape.rho);
    fit.ties = to_seven_digits(shape.ties);
    fit.deviation = to_seven_digits(shape.deviation);
    fit.kicks = to_seven_digits(shape.kicks);
    fit.log_likelihood = to_seven_digits(tracker.log_evidence());
    fit.dynamics = shown_dynamics(tracker.dynamics());
    warn_of_priors(history, tracker, fit);
    warn_of_gaps(history.names, history.matches, fit);
    fit.uncertainty =
        std::make_shared<const Uncertainty>(uncertainty_of(tracker, history.field_size, fit));
    return fit;
}

}  // namespace tourney
