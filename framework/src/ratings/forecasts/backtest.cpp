#include "ratings/forecasts/backtest.hpp"

#include <algorithm>
#include <cmath>

namespace tourney {
namespace {

std::array<double, 3> chances_in(const Odds& odds) {
    return {odds.first_wins, odds.tie, odds.second_wins};
}

/// A model of goals predicts the score before overtime, as bookmakers do.
Winner winner_under(MatchModel model, const PastMatch& match) {
    return has_two_traits(model) && match.had_overtime ? Winner::tie : match.winner;
}

/// Each outcome starts with one imagined match. Where nobody is at home, the sides are alike.
class BaseRates {
public:
    void add(const PastMatch& match) {
        for (const MatchModel model : {MatchModel::elo, MatchModel::poisson}) {
            ++counts_[index_of(model, match)][static_cast<std::size_t>(winner_under(model, match))];
        }
    }

    [[nodiscard]] Odds odds(MatchModel model, const Matchup& match) const {
        const auto [wins, ties, losses] = counts_[index_of(model, match)];
        const double total = wins + ties + losses + 3;
        const double first = (match.at_home ? wins : (wins + losses) / 2) + 1;
        return {first / total, (ties + 1) / total, (total - first - ties - 1) / total};
    }

private:
    static std::size_t index_of(MatchModel model, const Matchup& match) {
        return (has_two_traits(model) ? 2U : 0U) + (match.at_home ? 1U : 0U);
    }

    std::array<std::array<double, 3>, 4> counts_{};
};

std::vector<CalibrationBin> calibration_of(std::span<const Prediction> predictions) {
    constexpr std::size_t count = 10;
    std::vector<CalibrationBin> bins;
    bins.reserve(count);
    for (std::size_t bin = 0; bin < count; ++bin) {
        bins.push_back({static_cast<double>(bin) / count, static_cast<double>(bin + 1) / count});
    }
    for (const Prediction& prediction : predictions) {
        for (int outcome = 0; const double chance : chances_in(prediction.odds.odds)) {
            const bool happened = prediction.winner == static_cast<Winner>(outcome++);
            if (chance > 0 || happened) {
                CalibrationBin& bin =
                    bins[std::min(count - 1, static_cast<std::size_t>(chance * count))];
                bin.predicted += (chance - bin.predicted) / static_cast<double>(++bin.count);
                bin.happened += happened ? 1 : 0;
            }
        }
    }
    std::erase_if(bins, [](const CalibrationBin& bin) { return bin.count == 0; });
    return bins;
}

}  // namespace

/// The first tie in a sport that had none would cost without limit, so a chance has a floor.
void PredictionScores::add(const Odds& odds, Winner winner) {
    constexpr double least_chance = 1e-4;
    const double first_miss = odds.first_wins - (winner == Winner::first ? 1 : 0);
    const double second_miss = odds.second_wins - (winner == Winner::second ? 1 : 0);
    ++matches_;
    squares_ += ((first_miss * first_miss) + (second_miss * second_miss)) / 2;
    losses_ -= std::log(std::max(chances_in(odds)[static_cast<std::size_t>(winner)], least_chance));
}

Backtest run_backtest(const MatchHistory& history, Forecaster& forecaster, std::int32_t from,
                      const std::function<void(std::size_t)>& on_day) {
    Backtest test;
    BaseRates rates;
    for (std::size_t count = 0; count < history.matches.size();) {
        const PastMatches day = first_occasion(PastMatches(history.matches).subspan(count));
        for (const PastMatch& match : day) {
            if (match.is_background || match.when.day < from) {
                continue;
            }
            Tracker& tracker = forecaster.after(count);
            const MatchModel model = test.last_model = tracker.dynamics().model;
            const Winner winner = winner_under(model, match);
            // Before the first result, nothing tells whether the sport has ties.
            const MatchOdds odds =
                count == 0 ? MatchOdds{rates.odds(model, match), {}} : tracker.predict(match);
            test.predictions.push_back({match.first, match.second, match.when.day, odds, winner});
            test.model.add(odds.odds, winner);
            test.base_rates.add(rates.odds(model, match), winner);
            if (match.market) {
                test.market.add(match.market->chances, winner);
            }
        }
        for (const PastMatch& match : day) {
            rates.add(match);
        }
        count += day.size();
        on_day(count);
    }
    test.calibration = calibration_of(test.predictions);
    return test;
}

std::vector<Prediction> predict_fixtures(const MatchHistory& history, Forecaster& forecaster) {
    Tracker& tracker = forecaster.after(history.matches.size());
    std::vector<Prediction> predictions;
    predictions.reserve(history.fixtures.size());
    for (const ComingMatch& fixture : history.fixtures) {
        predictions.push_back(
            {fixture.first, fixture.second, fixture.date, tracker.predict(fixture)});
    }
    return predictions;
}

}  // namespace tourney
