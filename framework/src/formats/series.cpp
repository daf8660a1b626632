#include "formats/series.hpp"

#include <fmt/core.h>

#include <cmath>

namespace tourney {
namespace {

Refusal out_of_turn(std::uint32_t game, double played) {
    return {fmt::format("this is game {} of {{0}} and {{1}}, but their series has come to game {}",
                        game, played + 1),
            true};
}

}  // namespace

bool could_be_in_games(const Outcome& score, double needed) {
    const auto [fewer, more] = std::minmax(score.first_score, score.second_score);
    const bool has_shootout = fewer == more && score.winner != Winner::tie;
    return score.scored && fewer >= 0 && fewer < needed && more <= needed && !has_shootout &&
           fewer == std::floor(fewer) && more == std::floor(more);
}

SeriesReader::SeriesReader(Stage& stage, const MatchRules& rules, std::span<const RuleIndex> used)
    : stage_(&stage), rules_(&rules), has_series_(std::ranges::any_of(used, [&](RuleIndex rule) {
          return rules[rule].games > 1;
      })) {}

/// `row` has its sides as the series has them.
std::optional<Refusal> SeriesReader::count(Outcome& games, const Result& row,
                                           const Series& series) const {
    const Outcome& score = row.outcome;
    const double played = games.first_score + games.second_score;
    if (row.game > 0 && row.game != played + 1) {
        return out_of_turn(row.game, played);
    }
    const int needed = ((*rules_)[series.fixture.rule].games / 2) + 1;
    const bool is_in_games = row.game == 0 && could_be_in_games(score, needed);
    if (is_in_games && !series.has_begun) {
        games = score;
        return std::nullopt;
    }
    Outcome after = games;
    (score.winner == Winner::first ? after.first_score : after.second_score) += 1;
    const bool could_go_on = is_in_games && score.first_score >= games.first_score &&
                             score.second_score >= games.second_score &&
                             score.first_score + score.second_score > played;
    if (could_go_on && (score.winner == Winner::tie || score.first_score != after.first_score ||
                        score.second_score != after.second_score)) {
        return Refusal{"{0} and {1} have a series under way, and this score could be one game or "
                       "the series so far: number the games in a column called game, or keep only "
                       "the latest score of the series"};
    }
    if (score.winner == Winner::tie) {
        return Refusal{"{0} and {1} are level, but a game of a series needs a winner"};
    }
    games = after;
    return std::nullopt;
}

std::optional<Refusal> SeriesReader::tell_progress(const Series& series) {
    const Result& whole = series.so_far;
    Result progress = series.fixture.result(
        series.fixture.left == whole.first ? whole.outcome : turned(whole.outcome));
    progress.kind = Result::Kind::fixture;
    progress.legs = whole.legs;
    return stage_->take(progress).refusal;
}

/// `row` has its sides as the series has them.
std::optional<Refusal> SeriesReader::add_leg(Series& series, const Result& row) {
    Result whole = series.so_far;
    if (row.game > 0 && row.game != whole.legs + 1U) {
        return out_of_turn(row.game, whole.legs);
    }
    const Outcome& leg = row.outcome;
    const bool names_winner = leg.first_score == leg.second_score && leg.winner != Winner::tie;
    const std::optional named = names_winner && !row.shootout ? leg.winner : row.shootout;
    whole.outcome = higher_wins(whole.outcome.first_score + leg.first_score,
                                whole.outcome.second_score + leg.second_score);
    if (++whole.legs < (*rules_)[series.fixture.rule].games) {
        if (named) {
            return Refusal{"this is not the last leg of {0} and {1}, so it can have no shoot-out"};
        }
        series.so_far = whole;
        return tell_progress(series);
    }
    if (whole.outcome.winner == Winner::tie && !named) {
        return Refusal{"{0} and {1} are level on aggregate: name who went through in a column "
                       "called shootout_winner"};
    }
    if (whole.outcome.winner != Winner::tie && named && *named != whole.outcome.winner) {
        return Refusal{"{0} and {1} are not level on aggregate, so they can have no shoot-out"};
    }
    whole.outcome.winner = named.value_or(whole.outcome.winner);
    whole.kind = Result::Kind::played;
    series.so_far = whole;
    return stage_->take(whole).refusal;
}

std::optional<Refusal> SeriesReader::add(Series& series, const Result& row) {
    Result& whole = series.so_far;
    Result own = row;
    own.outcome = row.first == whole.first ? row.outcome : turned(row.outcome);
    if (row.shootout && row.first != whole.first) {
        own.shootout = turned({*row.shootout}).winner;
    }
    const MatchRule& rule = (*rules_)[series.fixture.rule];
    const int games = rule.games;
    if (games == 1 || (row.game == 0 && !row.outcome.scored)) {
        whole.kind = row.kind;
        whole.outcome = own.outcome;
        return stage_->take(whole).refusal;
    }
    if (rule.aggregate) {
        return row.outcome.scored ? add_leg(series, own)
                                  : Refusal{"a leg of {0} and {1} needs its score"};
    }
    if (std::optional refusal = count(whole.outcome, own, series)) {
        return refusal;
    }
    series.has_begun = true;
    whole.outcome = higher_wins(whole.outcome.first_score, whole.outcome.second_score);
    if (2 * std::max(whole.outcome.first_score, whole.outcome.second_score) > games) {
        whole.kind = Result::Kind::played;
        return stage_->take(whole).refusal;
    }
    return tell_progress(series);
}

SeriesReader::Reading SeriesReader::offer(const Result& row, std::size_t entry) {
    const std::pair<Entrant, Entrant> pair = std::minmax(row.first, row.second);
    auto found = under_way_.find(pair);
    const bool is_new = found == under_way_.end();
    if (is_new) {
        const bool may_be_part =
            row.is_decided() &&
            (row.game > 0 || (row.outcome.scored && row.kind == Result::Kind::played));
        if (!has_series_ || !may_be_part) {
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
        Receipt receipt =
            row.game > 1 ? Receipt{no_match, out_of_turn(row.game, 0)} : stage_->take(announcement);
        if (receipt.refusal) {
            return {std::move(receipt.refusal), row, std::nullopt};
        }
        found =
            under_way_.emplace(pair, Series{announcement, stage_->fixture(receipt.match), entry})
                .first;
    }
    Series& series = found->second;
    Reading reading{row.is_decided() ? add(series, row) : std::optional<Refusal>(), series.so_far,
                    is_new ? std::nullopt : std::optional(series.entry)};
    if (reading.result.is_decided()) {
        under_way_.erase(found);
    }
    return reading;
}

SeriesReader::Reading SeriesReader::take(const Result& row, std::size_t entry) {
    Reading reading = offer(row, entry);
    if (!has_series_ || row.game > 0 || !row.is_decided()) {
        return reading;
    }
    const std::pair<Entrant, Entrant> pair = std::minmax(row.first, row.second);
    if (reading.refusal && ended_at_once_.contains(pair)) {
        reading.refusal->why = "another row of {0} and {1} counts as their whole series, and the "
                               "format has no further match for them here: if each row is one "
                               "game, number the games in a column called game";
    } else if (!reading.refusal && !reading.continues && reading.result.is_decided()) {
        ended_at_once_.insert(pair);
    }
    return reading;
}

}  // namespace tourney
