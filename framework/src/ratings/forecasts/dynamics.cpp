#include "ratings/forecasts/dynamics.hpp"

#include "ratings/forecasts/tracker.hpp"

#include <algorithm>
#include <cmath>

namespace tourney {
namespace {

/// A setting to estimate, with the standard deviation of its prior. That is on the scale of
/// logarithms, unless the setting may have either sign.
struct OpenSetting {
    double Dynamics::* value;
    double deviation;
    bool is_signed = false;
};

constexpr std::array open_settings{OpenSetting{&Dynamics::luck, 0.3},
                                   OpenSetting{&Dynamics::spread, 0.5},
                                   OpenSetting{&Dynamics::drift, 0.5},
                                   OpenSetting{&Dynamics::shake, 0.5},
                                   OpenSetting{&Dynamics::fade, 0.8},
                                   OpenSetting{&Dynamics::newcomer, 0.2, true},
                                   OpenSetting{&Dynamics::newcomer_spread, 0.5},
                                   OpenSetting{&Dynamics::absence, 1},
                                   OpenSetting{&Dynamics::style, 0.4},
                                   OpenSetting{&Dynamics::market_error, 0.5},
                                   OpenSetting{&Dynamics::market_scale, 0.1}};

/// How far each setting is from its usual value, in standard deviations of its prior.
using Departures = std::array<double, open_settings.size()>;

Dynamics departing_from(Dynamics dynamics, const Departures& departures) {
    for (std::size_t index = 0; index < departures.size(); ++index) {
        const auto [member, deviation, is_signed] = open_settings[index];
        const double change = departures[index] * deviation;
        double& value = dynamics.*member;
        value = is_signed ? value + change : value * std::exp(change);
    }
    return dynamics;
}

/// Climbs along one setting at a time, to the top of the parabola through three heights.
class SettingSearch {
public:
    SettingSearch(const Dynamics& usual, PastMatches matches, std::size_t entrants)
        : usual_(usual), matches_(matches), entrants_(entrants), evidence_(evidence_at({})) {}

    Dynamics run() {
        std::array<bool, open_settings.size()> is_settled{};
        for (int round = 0; round < 4; ++round) {
            for (std::size_t index = 0; index < best_.size(); ++index) {
                is_settled[index] = is_settled[index] || std::abs(climb(index)) < 0.2;
            }
        }
        return departing_from(usual_, best_);
    }

private:
    [[nodiscard]] double evidence_at(const Departures& departures) const {
        Tracker tracker(departing_from(usual_, departures), entrants_, Tracker::Care::trial);
        tracker.learn(matches_);
        return tracker.log_evidence();
    }

    /// Returns how far the setting has moved.
    double climb(std::size_t index) {
        constexpr double probe = 0.5;
        constexpr double longest_step = 2;
        const double start = best_[index];
        const double start_evidence = evidence_;
        const auto height = [](double at, double evidence) { return evidence - (at * at / 2); };
        const auto visit = [&](double at) {
            Departures trial = best_;
            trial[index] = at;
            const double evidence = evidence_at(trial);
            if (height(at, evidence) > height(best_[index], evidence_)) {
                best_ = trial;
                evidence_ = evidence;
            }
            return evidence;
        };
        const double evidence_above = visit(start + probe);
        if (evidence_above == start_evidence) {
            return 0;  // the matches do not depend on it
        }
        const double above = height(start + probe, evidence_above);
        const double below = height(start - probe, visit(start - probe));
        const double bend = (2 * height(start, start_evidence)) - above - below;
        const double step = probe * (above - below) / (2 * std::max(bend, probe * probe));
        if (std::isfinite(step)) {
            visit(start + std::clamp(step, -longest_step, longest_step));
        }
        return best_[index] - start;
    }

    Dynamics usual_;
    PastMatches matches_;
    std::size_t entrants_;
    Departures best_{};
    double evidence_;
};

/// The values for goals suit football, and those for margins suit American football.
Dynamics usual_dynamics(const ForecastSettings& settings, PastMatches matches) {
    const MatchModel model = settings.model;
    double count = 0;
    double total = 0;
    double squared_margins = 0;
    for (const PastMatch& match : matches) {
        if (const std::optional score = score_under(model, match)) {
            const auto [first, second] = *score;
            ++count;
            total += (first + second) / 2;
            squared_margins += (first - second) * (first - second);
        }
    }
    Dynamics usual{settings};
    if (has_two_traits(model)) {
        constexpr double football_goals = 1.4;
        usual.mean_score = (total + football_goals) / (count + 1);
        usual.unit = std::sqrt(2 / std::max(usual.mean_score, football_goals));
        return usual;
    }
    usual.drift = 0.25;
    usual.shake = 0.2;
    usual.newcomer_spread = 0.3;
    if (model == MatchModel::margin) {
        usual.mean_score = total / std::max(count, 1.0);
        // One imagined match keeps a few close ones from making the unit tiny.
        usual.unit =
            std::sqrt((squared_margins + 1 + (4 * std::abs(usual.mean_score))) / (count + 1));
        usual.fade = 0.3;
    } else {
        usual.unit = 1.8;
        usual.fade = 0.1;
    }
    return usual;
}

}  // namespace

Dynamics estimate_dynamics(const ForecastSettings& settings, PastMatches matches,
                           std::size_t entrants) {
    // More matches would make the search slower, and hardly better.
    const std::size_t most = std::clamp<std::size_t>(20 * entrants, 4000, 20000);
    matches = matches.last(std::min(most, matches.size()));
    while (matches.size() > 1 && pairs_in(matches) > 5 * most) {
        matches = matches.last(matches.size() * 3 / 4);
    }
    Dynamics usual = usual_dynamics(settings, matches);
    if (!settings.drifts) {
        usual.drift = usual.shake = usual.fade = 0;
    }
    return SettingSearch(usual, matches, entrants).run();
}

}  // namespace tourney
