#include "ratings/forecasts/tracker.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tourney {
namespace {

constexpr double days_a_year = 365.25;

// These are in units of the dynamics.
constexpr Normal usual_home{0.15, 0.085 * 0.085};
constexpr double shared_drift = 0.03;

double years_between(std::int32_t earlier, std::int32_t later) {
    return earlier == no_date || later <= earlier ? 0 : (later - earlier) / days_a_year;
}

/// Newton's method for the peak of a normal prior times one likelihood.
double peak_of(Normal prior, Likelihood likelihood, const Observation& seen) {
    double sum = prior.mean;
    for (int round = 0; round < 50; ++round) {
        const auto [slope, curvature] = derivatives_at(sum, likelihood, seen);
        const double step =
            ((prior.variance * slope) - (sum - prior.mean)) / (1 + (prior.variance * curvature));
        if (likelihood == Likelihood::normal || std::abs(step) < 0.02) {
            return sum + step;
        }
        sum += std::clamp(step, -1.0, 1.0);
    }
    return sum;
}

}  // namespace

Tracker::Tracker(const Dynamics& dynamics, std::size_t entrants, Care care)
    : dynamics_(dynamics),
      care_(care),
      traits_(has_two_traits(dynamics.model) ? 2 : 1),
      belief_(care == Care::joint ? shared_count + (traits_ * entrants) : traits_),
      states_(entrants) {
    belief_.grow(shared_count);
    if (traits_ == 2) {
        belief_.transform(level, 1, std::log(dynamics.mean_score));
        belief_.widen(level, level, 0.1 * dynamics.unit * dynamics.unit);
        belief_.widen(market_level, market_level, 0.1);
    }
    belief_.transform(home, 1, usual_home.mean * dynamics.unit);
    belief_.widen(home, home, usual_home.variance * dynamics.unit * dynamics.unit);
}

/// Adds `share` of a random change to an entrant's strength. For goals, attack and defence share
/// that change, and a smaller one moves them apart.
void Tracker::widen(const EntrantState& state, double deviation, double share) {
    const double common = share * deviation * deviation * trait_unit() * trait_unit();
    const double apart = traits_ == 2 ? common * dynamics_.style * dynamics_.style : 0;
    belief_.widen(state.unknown, state.unknown, common + apart);
    if (traits_ == 2) {
        belief_.widen(state.unknown + 1, state.unknown + 1, common + apart);
        belief_.widen(state.unknown, state.unknown + 1, common - apart);
    }
}

/// Those who played in the last season move towards their average, and the others towards a
/// newcomer's strength.
void Tracker::begin_season() {
    std::array<double, 2> totals{};
    double count = 0;
    for (const EntrantState& state : states_) {
        for (std::size_t trait = 0; state.season == now_.season && trait < traits_; ++trait) {
            totals[trait] += belief_.mean(state.unknown + trait);
        }
        count += state.season == now_.season ? 1 : 0;
    }
    if (count == 0) {
        return;
    }
    average_ = {totals[0] / count, totals[1] / count};
    is_established_ = true;
    for (const EntrantState& state : states_) {
        if (state.unknown == 0) {
            continue;
        }
        const bool has_played = state.season == now_.season;
        const double kept = std::exp(has_played ? -dynamics_.fade : -dynamics_.absence);
        const double aim = has_played ? 0 : dynamics_.newcomer * trait_unit();
        for (std::size_t trait = 0; trait < traits_; ++trait) {
            belief_.transform(state.unknown + trait, kept, (1 - kept) * (average_[trait] + aim));
        }
        if (has_played) {
            widen(state, dynamics_.shake);
        } else {
            widen(state, dynamics_.newcomer_spread, 1 - (kept * kept));
        }
    }
}

void Tracker::move_to(Occasion when) {
    if (!start_) {
        start_ = now_ = when;
    }
    if (when.season > now_.season) {
        begin_season();
        now_.season = when.season;
    }
    const double change = dynamics_.drift > 0 ? shared_drift * dynamics_.unit : 0;
    const double variance = change * change * years_between(now_.day, when.day);
    belief_.widen(home, home, variance);
    belief_.widen(level, level, traits_ == 2 ? variance : 0);
    now_.day = std::max(now_.day, when.day);
    // Some sports have no break between their seasons.
    is_established_ = is_established_ || years_between(start_.value_or(when).day, when.day) > 1;
}

void Tracker::bring_to(Occasion when, Entrant entrant) {
    if (!start_ || when != now_) {
        move_to(when);
    }
    EntrantState& state = states_[entrant];
    if (state.unknown == 0) {
        state.unknown = belief_.grow(traits_);
        for (std::size_t trait = 0; is_established_ && trait < traits_; ++trait) {
            belief_.transform(state.unknown + trait, 1,
                              average_[trait] + (dynamics_.newcomer * trait_unit()));
        }
        widen(state, is_established_ ? dynamics_.newcomer_spread : dynamics_.spread);
        state.joined = is_established_ ? std::optional(now_.season) : std::nullopt;
    }
    widen(state, dynamics_.drift, years_between(state.day, when.day));
    state.day = std::max(state.day, when.day);
}

bool Tracker::is_newcomer(Entrant entrant) const {
    return states_[entrant].joined == now_.season;
}

/// The log of one side's mean goals.
WeightedSum Tracker::sum_for(const Matchup& match, std::size_t side) const {
    WeightedSum sum;
    sum.add(unknown_of(side == 0 ? match.first : match.second), 1)
        .add(unknown_of(side == 0 ? match.second : match.first) + 1, -1)
        .add(level, 1);
    return side == 0 && match.at_home && knows_home_ ? sum.add(home, 1) : sum;
}

WeightedSum Tracker::gap_of(const Matchup& match) const {
    WeightedSum gap;
    for (std::size_t trait = 0; trait < traits_; ++trait) {
        gap.add(unknown_of(match.first) + trait, 1).add(unknown_of(match.second) + trait, -1);
    }
    return match.at_home && knows_home_ ? gap.add(home, 1) : gap;
}

/// The mean of the logs of both sides' mean goals, as odds show it.
WeightedSum Tracker::openness_of(const Matchup& match) const {
    WeightedSum sum;
    for (const Entrant side : {match.first, match.second}) {
        sum.add(unknown_of(side), 0.5).add(unknown_of(side) + 1, -0.5);
    }
    return sum.add(level, 1).add(market_level, 1).add(home, match.at_home ? 0.5 : 0);
}

MatchOdds Tracker::predict(const Matchup& match) {
    bring_to(match.when, match.first);
    bring_to(match.when, match.second);
    if (traits_ == 1) {
        return odds_by_gap(dynamics_.model, belief_.of(gap_of(match)), shape());
    }
    const std::array sums{sum_for(match, 0), sum_for(match, 1)};
    return odds_by_counts({belief_.of(sums[0]), belief_.of(sums[1])},
                          belief_.covariance(sums[0], sums[1]), shape());
}

/// Takes in one reading at the peak of its own posterior, which is Laplace's method.
void Tracker::take_in(const Reading& reading) {
    const Normal prior = belief_.of(reading.sum);
    const double peak = peak_of(prior, reading.likelihood, reading.seen);
    const Derivatives there = derivatives_at(peak, reading.likelihood, reading.seen);
    if (reading.is_result) {
        const double miss = peak - prior.mean;
        log_evidence_ += log_likelihood_at(peak, reading.likelihood, reading.seen) -
                         (miss * miss / prior.variance / 2) -
                         (std::log(1 + (prior.variance * there.curvature)) / 2);
    }
    belief_.update_at(reading.sum, prior, peak, there);
    if (care_ == Care::joint) {
        readings_.push_back(reading);
    }
}

void Tracker::read(const PastMatch& match) {
    if (match.heat) {
        read_heat(match);
        return;
    }
    const Likelihood likelihood = likelihood_of(dynamics_.model);
    const auto seen = [](double value, double weight) {
        return Observation{.weight = weight, .total = weight * value};
    };
    if (const std::optional score = score_under(dynamics_.model, match)) {
        const auto [first, second] = *score;
        if (likelihood == Likelihood::poisson) {
            take_in({sum_for(match, 0), likelihood, seen(first, match.weight), true});
            take_in({sum_for(match, 1), likelihood, seen(second, match.weight), true});
        } else if (likelihood == Likelihood::logistic) {
            take_in({gap_of(match), likelihood, seen(first, match.weight), true});
        } else {
            const double deviation = dynamics_.luck * dynamics_.unit;
            take_in({gap_of(match), likelihood,
                     seen(first - second, match.weight / deviation / deviation), true});
        }
    }
    if (match.market && dynamics_.reads_market) {
        read_market(match, *match.market);
    }
}

/// Odds are a noisy view of the gap. For goals, those of a tie also show how many are expected.
void Tracker::read_market(const PastMatch& match, const MarketView& market) {
    const auto observe = [&](const WeightedSum& sum, double value, double error) {
        const double weight = match.weight / error / error;
        take_in({sum, Likelihood::normal, {.weight = weight, .total = weight * value}, false});
    };
    double gap = market.lead * dynamics_.luck * dynamics_.unit;
    if (dynamics_.model == MatchModel::elo) {
        const double expected = market.chances.first_wins + (market.chances.tie / 2);
        gap = std::log(expected / (1 - expected));
    } else if (traits_ == 2) {
        // The square root of a Poisson count is about normal, with a standard deviation of a half.
        const double logs = belief_.mean(sum_for(match, 0)) + belief_.mean(sum_for(match, 1));
        gap = 4 * std::asinh(market.lead / (2 * std::numbers::sqrt2 * std::exp(logs / 4)));
        // A tie is a difference of less than half a goal.
        const double width = market.level * std::cosh(gap / 4);
        if (width > 0 && dynamics_.model != MatchModel::tries) {
            observe(openness_of(match), -std::log(8 * width * width), 0.1);
        }
    }
    observe(gap_of(match), gap * dynamics_.market_scale, dynamics_.market_error * dynamics_.unit);
}

/// Takes the occasion's readings in again, each at the belief's last mean. Those are the steps of
/// Newton's method to the joint peak, which does not depend on the order of the matches.
void Tracker::refine(const Belief& before) {
    double longest_step = 1;
    for (int round = 0; round < 8 && longest_step > 1e-3; ++round) {
        const Belief last = std::exchange(belief_, before);
        for (const auto& [sum, likelihood, seen, is_result] : readings_) {
            const double at = last.mean(sum);
            belief_.update_at(sum, belief_.of(sum), at, derivatives_at(at, likelihood, seen));
        }
        for (const PastMatch& match : heats_) {
            take_in_pairs(match, strengths_in(*match.heat, last));
        }
        longest_step = 0;
        for (const PastMatch& match : heats_) {
            for (const Entrant entrant : match.heat->entrants) {
                const std::size_t unknown = unknown_of(entrant);
                longest_step =
                    std::max(longest_step, std::abs(belief_.mean(unknown) - last.mean(unknown)));
            }
        }
        for (const Reading& reading : readings_) {
            longest_step = std::max(longest_step,
                                    std::abs(belief_.mean(reading.sum) - last.mean(reading.sum)));
        }
    }
}

void Tracker::learn_occasion(PastMatches matches) {
    std::uint32_t most_matches = 0;
    for (const PastMatch& match : matches) {
        match.for_each_side([&](Entrant side) {
            bring_to(match.when, side);
            EntrantState& state = states_[side];
            state.season = now_.season;
            most_matches = std::max(most_matches, ++state.matches_now);
        });
        knows_home_ = knows_home_ || match.at_home;
    }
    // Results without dates have a whole season as one occasion.
    const bool is_refined =
        care_ == Care::joint && most_matches > 1 && dynamics_.model != MatchModel::margin;
    const std::optional before = is_refined ? std::optional(belief_) : std::nullopt;
    readings_.clear();
    heats_.clear();
    for (const PastMatch& match : matches) {
        read(match);
        match.for_each_side([&](Entrant side) { states_[side].matches_now = 0; });
    }
    if (before) {
        refine(*before);
    }
    for (const PastMatch& match : matches.first(care_ == Care::trial ? 0 : matches.size())) {
        count_shape(match);
    }
}

void Tracker::learn(PastMatches matches) {
    while (!matches.empty()) {
        const PastMatches some = first_occasion(matches);
        learn_occasion(some);
        matches = matches.subspan(some.size());
    }
}

void Tracker::count_shape(const PastMatch& match) {
    const std::optional score = score_under(dynamics_.model, match);
    if (!score || match.heat) {
        return;
    }
    if (traits_ == 2) {
        counts_.add_counts(
            match, *score,
            {std::exp(belief_.mean(sum_for(match, 0))), std::exp(belief_.mean(sum_for(match, 1)))});
    } else {
        counts_.add_gap(match, dynamics_, belief_.mean(gap_of(match)));
    }
}

MatchShape Tracker::shape() const {
    return counts_.shape(dynamics_);
}

}  // namespace tourney
