/// The referee's part in a table that reads more than outcomes: overtime, counts and drawn games.
#include "simulation/plain/referee.hpp"

#include <utility>

namespace tourney {

void Referee::begin_round(const PluginField& field, std::span<const Fixture> fixtures) {
    if (outcomes_.size() < fixtures.size()) {
        outcomes_.resize(fixtures.size());
    }
    tossed_.assign(plays_every_game_ ? fixtures.size() : 0, false);
    notes_.assign(keeps_notes_ && field.has_notes() ? fixtures.size() : 0, {});
    is_detailed_ = has_detailed_rules_ && std::ranges::any_of(fixtures, [&](const Fixture& one) {
                       return (*rules_)[one.rule].detailed;
                   });
    asks_details_ =
        is_detailed_ && field.has_details() && (ratings_ == nullptr || ratings_->counts_tries());
    if (is_detailed_) {
        details_.assign(fixtures.size(), {});
    }
    if (has_series_) {
        lengths_.assign(fixtures.size(), 0);
    }
    const MatchRule& rule = (*rules_)[fixtures[0].rule];
    drawn_games_.resize(rule.counts_games() && rule.has_drawn_games() ? fixtures.size() : 0);
    if (asks_details_ && !counts_ && !field.count_names().empty()) {
        counts_ = std::make_shared<std::vector<NamedCounts::Count>>();
        for (const std::string& name : field.count_names()) {
            counts_->push_back({name, {}});
        }
    }
}

/// Keeps the details of one game in the batch, for the round's fixture `index`.
void Referee::keep_details(std::size_t game, std::size_t index) {
    details_[index] = game_details_[game];
    if (!batch_[game].left_is_first) {
        for (auto& sides : details_[index].counts) {
            std::swap(sides[0], sides[1]);
        }
    }
}

/// After the round's own words, each match that may go on takes one more, level or not, which keeps
/// vector lanes in step. Its top 31 bits decide the overtime, and its lowest the shoot-out. Where
/// there is overtime, the winner gets one more goal either way, as in ice hockey.
void Referee::settle_level_games(const PluginField& field, std::span<const Fixture> fixtures,
                                 LuckStream& random) {
    for (std::size_t index = 0; is_detailed_ && index < fixtures.size(); ++index) {
        const Decided goes_on = (*rules_)[fixtures[index].rule].goes_on;
        const std::uint32_t word = goes_on != Decided::regulation ? random.word() : 0;
        Outcome& outcome = outcomes_[index];
        if (goes_on == Decided::regulation || outcome.winner != Winner::tie) {
            continue;
        }
        Fixture by_opener = fixtures[index];
        const bool is_turned = (*rules_)[by_opener.rule].opener == Opener::right;
        if (is_turned) {
            std::swap(by_opener.left, by_opener.right);
        }
        std::uint32_t& decided = details_[index].decided;
        if (goes_on == Decided::overtime && decided == TOURNEY_REGULATION) {
            outcome.winner = play_overtime(field, by_opener, word);
        }
        decided = outcome.winner == Winner::tie ? TOURNEY_SHOOTOUT : TOURNEY_OVERTIME;
        const bool opener_wins =
            outcome.winner == Winner::tie ? (word & 1U) == 0 : outcome.winner == Winner::first;
        outcome.winner = opener_wins != is_turned ? Winner::first : Winner::second;
        if (goes_on == Decided::overtime && outcome.scored) {
            ++(outcome.winner == Winner::first ? outcome.first_score : outcome.second_score);
        }
    }
}

/// The fixture's left side is the one that opened.
Winner Referee::play_overtime(const PluginField& field, const Fixture& fixture,
                              std::uint32_t word) {
    const MatchRule& rule = (*rules_)[fixture.rule];
    Context context{.share = extra_time_share};
    if (!field.plays_part() || (ratings_ == nullptr && field.has_odds())) {
        add_progress(context, rule, {fixture.left, fixture.right});
        return Limits(overtime_odds(field, rule, fixture, context)).winner(luck_of(word));
    }
    Random source(word);
    GameLuck luck(source);
    const Venue venue = fixture.venue(rule, true, 0);
    const bool is_turned = venue == Venue::neutral
                               ? !luck.favours_left(GameLuck::first_on_neutral_ground)
                               : venue == Venue::right;
    const PluginMatch match = is_turned ? PluginMatch{fixture.right, fixture.left}
                                        : PluginMatch{fixture.left, fixture.right};
    context.neutral = venue == Venue::neutral;
    add_progress(context, rule, match);
    tourney_outcome game{};
    if (ratings_ != nullptr) {
        game = ratings_->play(match, luck.stream, context);
    } else {
        field.play({&match, 1}, {&luck.stream, 1}, {&game, 1}, context);
    }
    return (is_turned ? turned(to_outcome(game)) : to_outcome(game)).winner;
}

void Referee::add_details(std::size_t index, Result& result) {
    if (!drawn_games_.empty()) {
        result.drawn_games = drawn_games_[index];
        return;
    }
    result.decided = static_cast<Decided>(details_[index].decided);
    if (!asks_details_ || !counts_) {
        return;
    }
    if (counts_.use_count() > 1) {
        counts_ = std::make_shared<std::vector<NamedCounts::Count>>(*counts_);
    }
    for (std::size_t slot = 0; slot < counts_->size(); ++slot) {
        (*counts_)[slot].amounts = std::to_array(details_[index].counts[slot]);
    }
    result.counts = NamedCounts(counts_);
}

}  // namespace tourney
