#include "simulation/answers/aggregate.hpp"

#include <cmath>
#include <utility>

namespace tourney {

void Aggregate::add(Margins& margins, Margin margin) {
    const auto place = std::ranges::lower_bound(margins, margin.lead, {}, &Margin::lead);
    if (place != margins.end() && place->lead == margin.lead) {
        place->chance += margin.chance;
    } else {
        margins.insert(place, margin);
    }
}

const Aggregate::Margins& Aggregate::leg_at(Venue venue) {
    Margins& margins = legs_.at(static_cast<std::size_t>(venue));
    if (margins.empty() && field_->has_score_odds()) {
        std::vector<ScoreOdds> scores;
        score_odds_at(*field_, fixture_->left, fixture_->right, venue, scores);
        for (const ScoreOdds& score : scores) {
            add(margins, {score.first_score - score.second_score, score.probability});
        }
    } else if (margins.empty()) {
        const Odds& odds = game_->whole.at(static_cast<std::size_t>(venue));
        margins = {{-1, odds.second_wins}, {0, odds.tie}, {1, odds.first_wins}};
    }
    return margins;
}

/// Extra time is played where the last leg is.
double Aggregate::chance(bool left_opens) {
    // Without scores, a lead of any size is worth one leg.
    const double lead = fixture_->start.lead;
    const double most = field_->has_score_odds() ? std::abs(lead) : fixture_->start.legs;
    Margins total{{std::clamp(lead, -most, most), 1}};
    const std::size_t last = rule_->games - 1U;
    for (std::size_t leg = fixture_->start.legs; leg < last; ++leg) {
        const Margins before = std::exchange(total, {});
        for (const Margin& margin : leg_at(fixture_->venue(*rule_, left_opens, leg))) {
            for (const Margin& earlier : before) {
                add(total, {earlier.lead + margin.lead, earlier.chance * margin.chance});
            }
        }
    }
    const Venue venue = fixture_->venue(*rule_, left_opens, last);
    const double after_tie = game_->after_tie.at(static_cast<std::size_t>(venue));
    double wins = 0;
    double all = 0;
    for (const Margin& margin : leg_at(venue)) {
        for (const Margin& earlier : total) {
            const double sum = earlier.lead + margin.lead;
            const double both = earlier.chance * margin.chance;
            wins += (sum > 0 ? both : 0) + (sum == 0 ? both * after_tie : 0);
            all += both;
        }
    }
    return wins / all;
}

}  // namespace tourney
