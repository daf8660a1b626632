#include "simulation/plain/referee.hpp"

#include "rules/match/scorebook.hpp"
#include "simulation/plain/round_context.hpp"

#include <cmath>
#include <utility>

namespace tourney {
namespace {

/// The most fixtures in one call to a plugin, which bounds the working memory.
constexpr std::size_t batch = 4096;

}  // namespace

std::span<const Outcome> Referee::decide(const PluginField& field,
                                         std::span<const Fixture> fixtures, LuckStream& random) {
    begin_round(field, fixtures);
    // A stage uses the scores of all its matches, or of none.
    const MatchRule& rule = (*rules_)[fixtures[0].rule];
    const bool is_scored = rule.scored && (field.has_scores() || rule.counts_games());
    const bool needs_scores =
        is_scored || asks_details_ || plays_every_game_ ||
        (has_aggregates_ && std::ranges::any_of(fixtures, [&](const Fixture& fixture) {
             return must_be_played((*rules_)[fixture.rule], field);
         }));
    if (rule.counts_games() && field.has_odds()) {
        play_by_games(field, fixtures, random);
    } else if (is_scored && tables_->scores && !rule.counts_games() && !asks_details_) {
        look_up_scores(*tables_->scores, fixtures, random);
    } else if (!needs_scores && tables_->odds &&
               std::ranges::all_of(fixtures, &MatchStart::is_ordinary, &Fixture::start)) {
        look_up(*tables_->odds, fixtures, random);
    } else {
        for (std::size_t begin = 0; begin < fixtures.size(); begin += batch) {
            const std::span some =
                fixtures.subspan(begin, std::min(batch, fixtures.size() - begin));
            if (field.has_odds() && !needs_scores) {
                ask(field, some, &outcomes_[begin], random);
            } else {
                play(field, some, &outcomes_[begin], random);
            }
        }
    }
    settle_level_games(field, fixtures, random);
    return std::span(outcomes_).first(fixtures.size());
}

std::span<const Outcome> Referee::decide_in_turn(const PluginField& field, RunField* state,
                                                 RunRatings* ratings, const Progress& progress,
                                                 std::span<const Fixture> fixtures,
                                                 LuckStream& random) {
    state_ = state;
    ratings_ = ratings;
    progress_ = progress;
    begin_round(field, fixtures);
    for (std::size_t index = 0; index < fixtures.size(); ++index) {
        const Fixture& fixture = fixtures[index];
        if (withdrawn_.empty() ||
            (withdrawn_[fixture.left] == 0 && withdrawn_[fixture.right] == 0)) {
            play(field, {&fixture, 1}, &outcomes_[index], random);
        }
    }
    settle_level_games(field, fixtures, random);
    state_ = nullptr;
    ratings_ = nullptr;
    progress_ = {};
    return std::span(outcomes_).first(fixtures.size());
}

std::uint32_t Referee::count_later_games(const PluginField& field,
                                         std::span<const Fixture> fixtures, LuckStream random) {
    std::uint32_t games = 0;
    for (std::size_t index = 0; index < fixtures.size(); ++index) {
        const MatchRule& rule = (*rules_)[fixtures[index].rule];
        const bool is_series = rule.games > 1 && !rule.aggregate;
        if (is_series && lengths_[index] == 0) {
            const Outcome decided = outcomes_[index];
            play(field, fixtures.subspan(index, 1), &outcomes_[index], random);
            outcomes_[index] = decided;
        }
        games += (is_series ? lengths_[index] : rule.games) - 1U;
    }
    return games;
}

void Referee::look_up(const OddsTables& tables, std::span<const Fixture> fixtures,
                      LuckStream& random) {
    LuckStream stream = random;  // a local copy stays in registers
    Outcome* outcome = outcomes_.data();
    for (const Fixture& fixture : fixtures) {
        *outcome++ = {tables.limits(fixture).winner(stream.luck())};
    }
    random = stream;
}

void Referee::look_up_scores(const ScoreTable& table, std::span<const Fixture> fixtures,
                             LuckStream& random) {
    std::ranges::transform(fixtures, outcomes_.begin(), [&](const Fixture& fixture) {
        const std::size_t layer = table.layer(fixture.rule, fixture.start);
        return (*rules_)[fixture.rule].opener == Opener::left
                   ? table.outcome(table.offset(layer, fixture.left, fixture.right), random)
                   : turned(
                         table.outcome(table.offset(layer, fixture.right, fixture.left), random));
    });
}

void Referee::play_by_games(const PluginField& field, std::span<const Fixture> fixtures,
                            LuckStream& random) {
    for (std::size_t index = 0; index < fixtures.size(); ++index) {
        const Fixture& fixture = fixtures[index];
        const SeriesScore score =
            play_series((*rules_)[fixture.rule], fixture.start,
                        series_odds_->limits(field, tables_->games, fixture), random);
        outcomes_[index] = score.games;
        lengths_[index] = static_cast<std::uint8_t>(score.games.first_score +
                                                    score.games.second_score + score.drawn_games);
        if (!drawn_games_.empty()) {
            drawn_games_[index] = score.drawn_games;
        }
    }
}

void Referee::ask(const PluginField& field, std::span<const Fixture> fixtures, Outcome* outcomes,
                  LuckStream& random) {
    for (const Odds& odds : asker_.ask(field, fixtures)) {
        *outcomes++ = {Limits(odds).winner(random.luck())};
    }
}

void Referee::play(const PluginField& field, std::span<const Fixture> fixtures, Outcome* outcomes,
                   LuckStream& random) {
    open_.clear();
    bool any_neutral = false;
    for (std::uint32_t index = 0; index < fixtures.size(); ++index) {
        const MatchRule& rule = (*rules_)[fixtures[index].rule];
        const MatchStart& start = fixtures[index].start;
        const Opener opener = fixtures[index].opener_under(rule);
        const bool is_brief =
            ratings_ != nullptr && ratings_->model().takes_one_luck(fixtures[index], rule);
        const GameLuck luck = is_brief ? GameLuck(random.luck()) : GameLuck(random);
        const bool left_opens =
            opener == Opener::by_lot ? luck.favours_left(GameLuck::opener) : opener == Opener::left;
        // Without scores, a lead of any size is worth one leg.
        const double most = field.has_scores() ? std::abs(double{start.lead}) : start.legs;
        const double lead = std::clamp(double{start.lead}, -most, most);
        open_.push_back({index,
                         luck,
                         luck.sequel(),
                         left_opens,
                         static_cast<std::uint8_t>(start.played()),
                         start.games,
                         {std::max(lead, 0.0), std::max(-lead, 0.0)}});
        any_neutral = any_neutral || start.neutral || rule.has_neutral_game();
    }
    while (!open_.empty()) {
        for (const double share : {1.0, extra_time_share}) {
            if (share == 1 || std::ranges::any_of(open_, &Series::in_extra_time)) {
                play_games(field, fixtures, {.share = share}, outcomes);
                if (any_neutral) {
                    play_games(field, fixtures, {.neutral = true, .share = share}, outcomes);
                }
            }
        }
        std::erase_if(open_, [](const Series& series) { return series.is_over; });
    }
}

/// The rule matters only where games are played one at a time, or in detail.
void Referee::play_batch(const PluginField& field, const MatchRule& rule, Context context) {
    games_.resize(batch_.size());
    game_notes_.resize(notes_.empty() ? 0 : batch_.size());
    add_progress(context, rule, matches_[0]);
    if (ratings_ != nullptr) {
        games_[0] = ratings_->play(matches_[0], streams_[0], context);
        if (asks_details_) {
            game_details_.assign(1, {});
            std::ranges::copy(ratings_->tries(), game_details_[0].counts[0]);
        }
    } else if (asks_details_) {
        context.overtime = rule.goes_on == Decided::overtime;
        game_details_.resize(batch_.size());
        field.play_details(matches_, streams_, games_, game_details_, context, game_notes_);
    } else {
        field.play(matches_, streams_, games_, context, game_notes_);
    }
    if (state_ != nullptr) {
        state_->after_match(matches_[0], to_outcome(games_[0]), context);
    }
}

/// Plays the next game of each series whose next game has this context. On neutral ground a lot
/// says who is first.
void Referee::play_games(const PluginField& field, std::span<const Fixture> fixtures,
                         Context context, Outcome* outcomes) {
    batch_.clear();
    matches_.clear();
    streams_.clear();
    for (std::uint32_t index = 0; index < open_.size(); ++index) {
        const Series& series = open_[index];
        const Fixture& fixture = fixtures[series.fixture];
        const Venue venue =
            fixture.venue((*rules_)[fixture.rule], series.left_opens, series.played);
        if (series.is_over || series.in_extra_time != (context.share < 1) ||
            (venue == Venue::neutral) != context.neutral) {
            continue;
        }
        const bool left_is_first = context.neutral
                                       ? series.luck.favours_left(GameLuck::first_on_neutral_ground)
                                       : venue == Venue::left;
        batch_.push_back({index, left_is_first});
        matches_.push_back(left_is_first ? PluginMatch{fixture.left, fixture.right}
                                         : PluginMatch{fixture.right, fixture.left});
        streams_.push_back(series.luck.stream);
    }
    if (batch_.empty()) {
        return;
    }
    play_batch(field, (*rules_)[fixtures[0].rule], context);
    for (std::size_t index = 0; index < batch_.size(); ++index) {
        Series& series = open_[batch_[index].series];
        const MatchRule& rule = (*rules_)[fixtures[series.fixture].rule];
        const Outcome game = to_outcome(games_[index]);
        const auto in_round =
            static_cast<std::size_t>(&outcomes[series.fixture] - outcomes_.data());
        keep_note(index, in_round);
        if (asks_details_ && rule.detailed) {
            keep_details(index, in_round);
        }
        if (const std::optional whole =
                count_game(series, rule, batch_[index].left_is_first ? game : turned(game),
                           rule.extra_time && field.plays_part())) {
            outcomes[series.fixture] = *whole;
            series.is_over = true;
            keep_ending(
                series, in_round,
                rule.games == 1 && game.winner == Winner::tie && whole->winner != Winner::tie);
        } else {
            series.luck = GameLuck(series.sequel);
        }
    }
}

void Referee::keep_ending(const Series& series, std::size_t index, bool was_tossed) {
    if (plays_every_game_) {
        tossed_[index] = was_tossed;
    }
    if (has_series_) {
        lengths_[index] = series.played;
    }
    if (!drawn_games_.empty()) {
        drawn_games_[index] =
            static_cast<std::uint8_t>(series.played - series.wins[0] - series.wins[1]);
    }
}

/// A container that heeds any of this plays one game at a time.
void Referee::add_progress(Context& context, const MatchRule& rule, PluginMatch match) {
    context.round = progress_.context.round;
    context.stage = progress_.context.stage;
    context.stage_name = progress_.context.stage_name;
    context.rounds_left = progress_.context.rounds_left;
    context.needs_winner = needs_winner(rule);
    if (const Scorebook* book = progress_.book) {
        points_ = {book->points(match.first) / double{one_point},
                   book->points(match.second) / double{one_point}};
        context.points = {points_};
    }
}

/// Keeps the note on one game in the batch, for the round's fixture `index`.
void Referee::keep_note(std::size_t game, std::size_t index) {
    if (!game_notes_.empty() && !game_notes_[game].empty()) {
        notes_[index].append(notes_[index].empty() ? "" : "; ").append(game_notes_[game]);
    }
}

/// Returns the match's outcome, if this game ends it. A series is told in games won.
std::optional<Outcome> Referee::count_game(Series& series, const MatchRule& rule, Outcome game,
                                           bool has_extra_time) {
    if (rule.aggregate || series.in_extra_time) {
        if (game.scored) {
            series.score = {series.score[0] + game.first_score,
                            series.score[1] + game.second_score};
        } else if (game.winner != Winner::tie) {
            ++series.score[game.winner == Winner::first ? 0 : 1];
        }
        if (rule.aggregate && series.played + 1 < rule.games) {
            ++series.played;
            return std::nullopt;
        }
        const Outcome total = higher_wins(series.score[0], series.score[1]);
        game = game.scored ? total : Outcome{total.winner};
    }
    if (game.winner == Winner::tie && rule.decisive) {
        if (has_extra_time && !std::exchange(series.in_extra_time, true)) {
            series.score = {game.first_score, game.second_score};
            return std::nullopt;
        }
        game.winner = series.luck.favours_left(GameLuck::toss) ? Winner::first : Winner::second;
    }
    if (rule.games == 1 || rule.aggregate) {
        return game;
    }
    series.in_extra_time = false;
    ++series.played;
    if (game.winner != Winner::tie) {
        ++series.wins[static_cast<std::size_t>(game.winner == Winner::second)];
    }
    if (std::ranges::max(series.wins) <= rule.games / 2 && series.played < rule.games) {
        return std::nullopt;
    }
    return higher_wins(series.wins[0], series.wins[1]);
}

}  // namespace tourney
