#include "simulation/odds/chances.hpp"

#include "simulation/answers/aggregate.hpp"

#include <array>
#include <numeric>

namespace tourney {
namespace {

/// The chance that the left side wins most of the games. Playing out the games that no longer
/// matter changes nothing.
double series_chance(const MatchRule& rule, const Fixture& fixture, const GameOdds& odds,
                     bool left_opens) {
    const auto chance_in = [&](std::size_t game) {
        const auto venue = static_cast<std::size_t>(fixture.venue(rule, left_opens, game));
        return odds.whole[venue].first_wins + (odds.whole[venue].tie * odds.after_tie[venue]);
    };
    if (rule.games == 1) {
        return chance_in(0);
    }
    const std::size_t needed = (rule.games + 1U) / 2;
    std::array<double, 51> with_wins{};  // the last that is used stands for "enough"
    with_wins[std::min<std::size_t>(fixture.start.games[0], needed)] = 1;
    for (std::size_t game = fixture.start.played(); game < rule.games; ++game) {
        const double win = chance_in(game);
        for (std::size_t wins = needed; wins > 0; --wins) {
            with_wins[wins] += with_wins[wins - 1] * win;
            with_wins[wins - 1] *= 1 - win;
        }
    }
    return with_wins[needed];
}

/// The left side's odds in a series whose games may be drawn, from the chance of each lead.
Odds level_series_odds(const MatchRule& rule, const Fixture& fixture, const GameOdds& odds,
                       bool left_opens) {
    const std::size_t level = rule.games;
    std::vector<double> with_lead((2 * level) + 1);
    with_lead[level + fixture.start.games[0] - fixture.start.games[1]] = 1;
    for (std::size_t game = fixture.start.played(); game < rule.games; ++game) {
        const Odds& next =
            odds.whole[static_cast<std::size_t>(fixture.venue(rule, left_opens, game))];
        double below = 0;
        for (std::size_t lead = 0; lead < with_lead.size(); ++lead) {
            const double above = lead < 2 * level ? with_lead[lead + 1] : 0;
            const double before = with_lead[lead];
            with_lead[lead] =
                (below * next.first_wins) + (before * next.tie) + (above * next.second_wins);
            below = before;
        }
    }
    const auto middle = with_lead.begin() + rule.games;
    return {std::min(1.0, std::accumulate(middle + 1, with_lead.end(), 0.0)), *middle,
            std::min(1.0, std::accumulate(with_lead.begin(), middle, 0.0))};
}

/// Averages over who opens, if a lot decides that. `chance(left_opens)` is the left side's chance
/// to win.
template <class Chance> Odds by_opener(Opener opener, const Chance& chance) {
    const double opens = opener == Opener::right ? 0 : chance(true);
    const double replies = opener == Opener::left ? 0 : chance(false);
    const double wins = std::min(1.0, (opens + replies) / (opener == Opener::by_lot ? 2 : 1));
    return {wins, 0, 1 - wins};
}

Odds mean_of(const Odds& one, const Odds& other) {
    return {(one.first_wins + other.first_wins) / 2, (one.tie + other.tie) / 2,
            (one.second_wins + other.second_wins) / 2};
}

}  // namespace

Odds fold_odds(const MatchRule& rule, const Fixture& fixture, const GameOdds& game) {
    const Opener opener = fixture.opener_under(rule);
    if (rule.has_drawn_games()) {
        return level_series_odds(rule, fixture, game, opener == Opener::left);
    }
    if (!rule.decisive) {
        return game.whole[static_cast<std::size_t>(fixture.venue(rule, opener == Opener::left, 0))];
    }
    return by_opener(
        opener, [&](bool left_opens) { return series_chance(rule, fixture, game, left_opens); });
}

void score_odds_at(const PluginField& field, Entrant left, Entrant right, Venue venue,
                   std::vector<ScoreOdds>& scores) {
    if (venue == Venue::left || (venue == Venue::neutral && field.knows_neutral())) {
        field.score_odds({left, right}, scores, {.neutral = venue == Venue::neutral});
        return;
    }
    field.score_odds({right, left}, scores);
    for (ScoreOdds& score : scores) {
        std::swap(score.first_score, score.second_score);
    }
    if (venue == Venue::neutral) {
        std::vector<ScoreOdds> at_home;
        field.score_odds({left, right}, at_home);
        scores.insert(scores.end(), at_home.begin(), at_home.end());
        for (ScoreOdds& score : scores) {
            score.probability /= 2;
        }
    }
}

Odds overtime_odds(const PluginField& field, const MatchRule& rule, const Fixture& fixture,
                   Context context) {
    if (!field.plays_part()) {
        return {0.5, 0, 0.5};
    }
    const Venue venue = fixture.venue(rule, true, 0);
    context.neutral = venue == Venue::neutral;
    context.share = extra_time_share;
    const std::array points{context.points[0], context.points[1], context.points[0]};
    const auto with_first = [&](Entrant first, Entrant second) {
        const PluginMatch match{first, second};
        Odds odds{};
        context.points = {std::span(points).subspan(first == fixture.left ? 0 : 1, 2)};
        field.odds({&match, 1}, {&odds, 1}, context);
        return first == fixture.left ? odds : from_the_other_side(odds);
    };
    if (venue == Venue::neutral) {
        return mean_of(with_first(fixture.left, fixture.right),
                       with_first(fixture.right, fixture.left));
    }
    return venue == Venue::left ? with_first(fixture.left, fixture.right)
                                : with_first(fixture.right, fixture.left);
}

void OddsAsker::ask_games(const PluginField& field, const Context& context) {
    field.odds(matches_, answers_, context);
    for (std::size_t index = 0; index < games_.size(); ++index) {
        const auto keep = [&](Venue venue, const Odds& odds) {
            const auto at = static_cast<std::size_t>(venue);
            if (context.share < 1) {
                games_[index].after_tie[at] = odds.first_wins + (odds.tie / 2);
            } else {
                games_[index].whole[at] = odds;
            }
        };
        const Odds& first = answers_[2 * index];
        const Odds second = from_the_other_side(answers_[(2 * index) + 1]);
        if (context.neutral) {
            keep(Venue::neutral, mean_of(first, second));
        } else {
            keep(Venue::left, first);
            keep(Venue::right, second);
        }
    }
}

std::span<const Odds> OddsAsker::ask(const PluginField& field, std::span<const Fixture> fixtures) {
    matches_.resize(2 * fixtures.size());
    answers_.resize(matches_.size());
    folded_.resize(fixtures.size());
    bool is_usual = withdrawn_.empty();
    for (std::size_t index = 0; index < fixtures.size(); ++index) {
        const Fixture& fixture = fixtures[index];
        matches_[2 * index] = {fixture.left, fixture.right};
        matches_[(2 * index) + 1] = {fixture.right, fixture.left};
        is_usual = is_usual && fixture.rule == fixtures[0].rule &&
                   fixture.start.opener == Opener::by_lot && !fixture.start.neutral;
    }
    if (fixtures.empty() || !is_usual || !is_a_toss_up((*rules_)[fixtures[0].rule])) {
        fold_each(field, fixtures);
        return folded_;
    }
    field.odds(matches_, answers_);
    for (std::size_t index = 0; index < fixtures.size(); ++index) {
        const double wins = chance_by_lot(answers_[2 * index], answers_[(2 * index) + 1]);
        folded_[index].first_wins = wins;
        folded_[index].tie = 0;
        folded_[index].second_wins = 1 - wins;
    }
    return folded_;
}

void OddsAsker::fold_each(const PluginField& field, std::span<const Fixture> fixtures) {
    games_.resize(fixtures.size());
    bool any_neutral = false;
    bool any_extra_time = false;
    for (const Fixture& fixture : fixtures) {
        const MatchRule& rule = (*rules_)[fixture.rule];
        any_neutral = any_neutral || fixture.start.neutral || rule.has_neutral_game();
        any_extra_time = any_extra_time || (rule.extra_time && field.plays_part());
    }
    for (int ground = 0; ground < (any_neutral ? 2 : 1); ++ground) {
        ask_games(field, {.neutral = ground == 1});
        if (any_extra_time) {
            ask_games(field, {.neutral = ground == 1, .share = extra_time_share});
        }
    }
    for (std::size_t index = 0; index < fixtures.size(); ++index) {
        const Fixture& fixture = fixtures[index];
        const MatchRule& rule = (*rules_)[fixture.rule];
        GameOdds& game = games_[index];
        if (!rule.extra_time || !any_extra_time) {
            game.after_tie = GameOdds().after_tie;
        }
        if (rule.aggregate) {
            Aggregate aggregate(field, rule, fixture, game);
            folded_[index] = by_opener(fixture.opener_under(rule), [&](bool left_opens) {
                return aggregate.chance(left_opens);
            });
        } else {
            folded_[index] = fold_odds(rule, fixture, game);
        }
        const Entrant left = fixture.left;
        const Entrant right = fixture.right;
        if (!withdrawn_.empty() && (withdrawn_[left] != 0 || withdrawn_[right] != 0)) {
            folded_[index] = withdrawn_[right] != 0 ? Odds{1, 0, 0} : Odds{0, 0, 1};
        }
    }
}

}  // namespace tourney
