#include "simulation/plain/likely_scores.hpp"

#include "simulation/odds/chances.hpp"

namespace tourney {

void ScoreFiller::start_run(const Design& design, std::uint64_t run) {
    can_fill_ = design.contest().field->has_score_odds() && !design.varies() &&
                design.contest().field_draw() == nullptr;
    random_ = keyed_stream(design.key().of_stage((2 * design.competition().stages.size()) + 1), run,
                           Purpose::matches);
}

std::optional<Venue> ScoreFiller::fill(const PluginField& field, const MatchRule& rule,
                                       const Fixture& fixture, Result& result) {
    const std::optional venue = fixture.next_venue(rule);
    if (!can_fill_ || result.outcome.scored || result.kind != Result::Kind::played ||
        rule.games > 1 || rule.extra_time || rule.goes_on != Decided::regulation) {
        return venue;
    }
    score_odds_at(field, fixture.left, fixture.right, venue.value_or(Venue::left), scores_);
    const std::size_t at_home = scores_.size();
    if (!venue) {
        score_odds_at(field, fixture.left, fixture.right, Venue::right, away_scores_);
        scores_.insert(scores_.end(), away_scores_.begin(), away_scores_.end());
    }
    weights_.clear();
    for (const auto& [first, second, chance] : scores_) {
        const Winner winner = higher_wins(first, second).winner;
        const double by_coin = rule.decisive && winner == Winner::tie ? chance / 2 : 0;
        weights_.push_back(winner == result.outcome.winner ? chance : by_coin);
    }
    if (std::ranges::max(weights_) <= 0) {
        return venue;  // the odds of scores leave out a tail
    }
    const auto chosen = static_cast<std::size_t>(random_.weighted(weights_));
    result.outcome = {result.outcome.winner, true, scores_[chosen].first_score,
                      scores_[chosen].second_score};
    return venue.value_or(chosen < at_home ? Venue::left : Venue::right);
}

}  // namespace tourney
