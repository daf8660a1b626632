#include "rules/match/series.hpp"

#include <fmt/core.h>

#include <cmath>

namespace tourney {
namespace {

std::optional<Refusal> out_of_turn(std::uint32_t game, double played) {
    if (game == 0 || game == next_game || game == played + 1) {
        return std::nullopt;
    }
    return Refusal{
        fmt::format("this is game {} of {{0}} and {{1}}, but their series has come to game {}",
                    game, played + 1),
        true};
}

double wins_needed(const MatchRule& rule) {
    return std::ceil(rule.games / 2.0);
}

/// Whether a series that stands at one score can come to the other.
bool follows(const Outcome& score, const Outcome& before) {
    const double played = before.first_score + before.second_score;
    return score.first_score >= before.first_score && score.second_score >= before.second_score &&
           (played == 0 || score.first_score + score.second_score > played);
}

bool has_enough_wins(const Outcome& games, const MatchRule& rule) {
    return std::max(games.first_score, games.second_score) == wins_needed(rule);
}

/// Whether a row's score is the last word on its series, however few games it has.
bool is_out_of_time(const Result& row, const MatchRule& rule) {
    return rule.has_drawn_games() || (rule.may_end_level && row.drawn_games > 0);
}

std::optional<SeriesFault> add_series_game(Result& match, Winner winner, const MatchRule& rule) {
    if (winner == Winner::tie && rule.decisive) {
        return SeriesFault::level_game;
    }
    match.outcome = higher_wins(match.outcome.first_score + (winner == Winner::first ? 1 : 0),
                                match.outcome.second_score + (winner == Winner::second ? 1 : 0));
    if (winner == Winner::tie) {
        ++match.drawn_games;
    }
    if (has_enough_wins(match.outcome, rule) || games_played(match) == rule.games) {
        match.kind = Result::Kind::played;
    }
    return std::nullopt;
}

std::optional<SeriesFault> add_series_score(Result& match, const Result& row,
                                            const MatchRule& rule) {
    const Outcome& games = row.outcome;
    if (games.winner == Winner::tie && games.first_score >= wins_needed(rule)) {
        return rule.may_end_level ? SeriesFault::impossible_score : SeriesFault::level_series;
    }
    const bool ends = is_out_of_time(row, rule) || has_enough_wins(games, rule);
    if (!could_be_in_games(games, wins_needed(rule)) ||
        !(follows(games, match.outcome) || (ends && games == match.outcome))) {
        return SeriesFault::impossible_score;
    }
    match.outcome = higher_wins(games.first_score, games.second_score);
    if (ends) {
        match.kind = Result::Kind::played;
        match.drawn_games = std::max(match.drawn_games, row.drawn_games);
    }
    return std::nullopt;
}

std::optional<SeriesFault> add_leg(Result& match, const Result& row, const MatchRule& rule) {
    const Outcome& leg = row.outcome;
    if (!leg.scored) {
        return SeriesFault::leg_without_score;
    }
    const bool names_winner = leg.first_score == leg.second_score && leg.winner != Winner::tie;
    const std::optional named = names_winner && !row.shootout ? leg.winner : row.shootout;
    const Outcome total = higher_wins(match.outcome.first_score + leg.first_score,
                                      match.outcome.second_score + leg.second_score);
    const bool is_last = match.legs + 1 == rule.games;
    if (!is_last && named) {
        return SeriesFault::early_shootout;
    }
    if (is_last && total.winner == Winner::tie && !named) {
        return SeriesFault::level_on_aggregate;
    }
    if (is_last && total.winner != Winner::tie && named && *named != total.winner) {
        return SeriesFault::needless_shootout;
    }
    ++match.legs;
    match.outcome = total;
    match.kind = is_last ? Result::Kind::played : match.kind;
    if (is_last && total.winner == Winner::tie) {
        match.outcome.winner = named.value_or(Winner::tie);
        match.shootout = named;
        match.shootout_score = row.shootout_score;
    }
    return std::nullopt;
}

std::string tell_fault(SeriesFault fault, const MatchRule& rule) {
    switch (fault) {
        case SeriesFault::level_series:
            return "{0} and {1} are level, but a series needs a winner";
        case SeriesFault::level_game:
            return std::string("{0} and {1} are level, but a game of a series needs a winner") +
                   (rule.may_end_level ? "; level=tie in the format lets a game be drawn" : "");
        case SeriesFault::leg_without_score:
            return "a leg of {0} and {1} needs its score";
        case SeriesFault::early_shootout:
            return "this is not the last leg of {0} and {1}, so it can have no shoot-out";
        case SeriesFault::level_on_aggregate:
            return needs_a_shootout;
        case SeriesFault::needless_shootout:
            return "{0} and {1} are not level on aggregate, so they can have no shoot-out";
        default:
            return fmt::format("the best-of-{} of {{0}} and {{1}} cannot come to this score, and "
                               "the rows do not show that they are single games: correct it, or "
                               "number the single games in a column called game",
                               rule.games);
    }
}

}  // namespace

bool could_be_in_games(const Outcome& score, double needed) {
    const auto [fewer, more] = std::minmax(score.first_score, score.second_score);
    const bool has_shootout = fewer == more && score.winner != Winner::tie;
    return score.scored && fewer >= 0 && fewer < needed && more <= needed && !has_shootout &&
           fewer == std::floor(fewer) && more == std::floor(more);
}

bool is_final_score(const Result& row, const MatchRule& rule) {
    return rule.games == 1 ||
           (!rule.aggregate && could_be_in_games(row.outcome, wins_needed(rule)) &&
            (has_enough_wins(row.outcome, rule) || is_out_of_time(row, rule) ||
             is_tied_series(row, rule)));
}

bool is_tied_series(const Result& row, const MatchRule& rule) {
    const double each = wins_needed(rule) - 1;
    return rule.may_end_level && row.game == 0 && row.outcome.first_score == each &&
           row.outcome.second_score == each;
}

std::uint32_t games_played(const Result& match) {
    const double won = match.outcome.first_score + match.outcome.second_score;
    return match.legs > 0 ? match.legs : static_cast<std::uint32_t>(won) + match.drawn_games;
}

std::optional<SeriesFault> add_to_series(Result& match, const Result& row, const MatchRule& rule) {
    if (rule.games == 1 || (row.game == 0 && !row.outcome.scored)) {
        match.kind = row.kind;
        match.outcome = row.outcome;
        match.shootout = row.shootout;
        match.shootout_score = row.shootout_score;
        match.decided = row.decided;
        match.no_result = row.no_result;
        match.is_void = row.is_void;
        match.counts = row.counts;
        return std::nullopt;
    }
    if (rule.aggregate) {
        return add_leg(match, row, rule);
    }
    return row.game != 0 ? add_series_game(match, row.outcome.winner, rule)
                         : add_series_score(match, row, rule);
}

Result as_game(Result row, const MatchRule& rule) {
    row.game = rule.aggregate || row.game != 0 ? next_game : 0;
    row.kind = Result::Kind::played;
    if (rule.aggregate) {
        row.legs = 1;
        row.outcome = higher_wins(row.outcome.first_score, row.outcome.second_score);
        row.shootout.reset();
    }
    return row;
}

bool games_add_up(const Result& match, std::span<const Result> games, const MatchRule& rule) {
    Result total{.kind = Result::Kind::fixture};
    for (Result game : games) {
        if (game.legs > 0 && total.legs + 1 == rule.games) {
            game.shootout = match.outcome.winner;
        }
        if (rule.games == 1 || total.kind != Result::Kind::fixture ||
            game.kind != Result::Kind::played || (game.legs > 0) != rule.aggregate ||
            (game.game == 0 && !game.outcome.scored) || add_to_series(total, game, rule)) {
            return false;
        }
    }
    if (total.kind == Result::Kind::fixture) {
        total.outcome.winner = match.outcome.winner;
        return match.kind == total.kind ? match.outcome == total.outcome
                                        : match.kind != Result::Kind::played;
    }
    return match.kind == total.kind && match.outcome == total.outcome;
}

ScoreMeaning meaning_of_score(Outcome score, const Result& match, std::span<const Result> games,
                              const MatchRule& rule, bool has_goals) {
    const bool scores_games = has_goals || std::ranges::any_of(games, [](const Result& game) {
                                  return game.game != 0 && game.outcome.scored;
                              });
    score = higher_wins(score.first_score, score.second_score);
    const double total = score.first_score + score.second_score;
    if (!could_be_in_games(score, wins_needed(rule))) {
        const bool fits_longer_series =
            score.winner != Winner::tie && could_be_in_games(score, rule.games);
        return fits_longer_series && !scores_games ? ScoreMeaning::too_many_games
                                                   : ScoreMeaning::game;
    }
    const bool is_called_off = rule.has_drawn_games() && (total == 0 || score == match.outcome) &&
                               score.first_score >= match.outcome.first_score &&
                               score.second_score >= match.outcome.second_score;
    if (!is_called_off && (total == 0 || !follows(score, match.outcome))) {
        return scores_games ? ScoreMeaning::game : ScoreMeaning::backwards;
    }
    if (!scores_games) {
        return ScoreMeaning::series;
    }
    // An opening 1-0 comes to the same either way.
    return total == 1 && rule.decisive ? ScoreMeaning::game : ScoreMeaning::either;
}

SeriesReader::SeriesReader(Stage& stage, const MatchRules& rules, std::span<const RuleIndex> used)
    : stage_(&stage), rules_(&rules), has_series_(std::ranges::any_of(used, [&](RuleIndex rule) {
          return rules[rule].games > 1;
      })) {}

/// `row` has its sides as the series has them.
std::optional<Refusal> SeriesReader::add(Series& series, const Result& row) {
    const MatchRule& rule = (*rules_)[series.fixture.rule];
    if (std::optional refusal =
            rule.games > 1 ? out_of_turn(row.game, games_played(series.so_far)) : std::nullopt) {
        return refusal;
    }
    Result whole = series.so_far;
    if (const std::optional fault = add_to_series(whole, row, rule)) {
        return Refusal{tell_fault(*fault, rule)};
    }
    if (games_played(series.so_far) == 0 && is_tied_series(row, rule)) {
        whole.kind = Result::Kind::played;
    }
    Result told = whole;
    if (!whole.is_decided()) {
        told = series.fixture.result(series.fixture.left == whole.first ? whole.outcome
                                                                        : turned(whole.outcome));
        told.kind = Result::Kind::fixture;
        told.legs = whole.legs;
        told.drawn_games = whole.drawn_games;
    }
    std::optional refusal = stage_->take(told).refusal;
    series.so_far = refusal ? series.so_far : whole;
    return refusal;
}

SeriesReader::Reading SeriesReader::take(Result row, std::size_t entry) {
    const std::pair<Entrant, Entrant> pair = std::minmax(row.first, row.second);
    auto found = under_way_.find(pair);
    if (found != under_way_.end() && row.first != found->second.so_far.first) {
        row = turned(row);
    }
    // Where neither side came, a bracket sends the first on, to forfeit its next match.
    if (row.kind == Result::Kind::both_absent) {
        row.outcome = {Winner::first};
    }
    if (found == under_way_.end()) {
        if (!has_series_ || !row.is_decided() ||
            (row.game == 0 && row.kind != Result::Kind::played)) {
            Receipt receipt = stage_->take(row);
            // In a bracket, further fixtures of the pair are the later games of this match.
            if (has_series_ && !receipt.refusal && row.kind == Result::Kind::fixture &&
                stage_->book() == nullptr) {
                under_way_.emplace(pair, Series{row, stage_->fixture(receipt.match), entry});
            }
            return {std::move(receipt.refusal), row, std::nullopt};
        }
        Result announcement = row;
        announcement.kind = Result::Kind::fixture;
        announcement.outcome = {Winner::first};
        announcement.shootout.reset();
        announcement.drawn_games = 0;
        const std::optional early = out_of_turn(row.game, 0);
        Receipt receipt = early ? Receipt{no_match, early} : stage_->take(announcement);
        if (receipt.refusal) {
            return {std::move(receipt.refusal), row, std::nullopt};
        }
        found =
            under_way_.emplace(pair, Series{announcement, stage_->fixture(receipt.match)}).first;
    }
    Series& series = found->second;
    const MatchRule& rule = (*rules_)[series.fixture.rule];
    Reading reading{
        row.is_decided() ? add(series, row) : std::optional<Refusal>(), series.so_far, series.entry,
        row.kind == Result::Kind::played && row.game == 0 && rule.games > 1 && !rule.aggregate};
    if (row.is_decided() && rule.games > 1 && (row.game != 0 || row.outcome.scored)) {
        reading.game = as_game(row, rule);
    }
    if (reading.result.is_decided()) {
        under_way_.erase(found);
    } else if (!reading.refusal) {
        series.entry = series.entry.value_or(entry);
    }
    return reading;
}

}  // namespace tourney
