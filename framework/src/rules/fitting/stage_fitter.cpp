#include "rules/fitting/stage_fitter.hpp"

#include "rules/machine/wiring.hpp"

#include <fmt/core.h>

namespace tourney {
namespace {

bool is_for_lack_of_winner(std::string_view why) {
    return why == needs_a_winner || why == needs_a_shootout;
}

}  // namespace

bool lacks_winner(const Fit& fit) {
    return fit.misfit && is_for_lack_of_winner(fit.misfit->why);
}

Result won_by(Result row, Winner winner) {
    row.shootout = winner;
    row.outcome.winner = row.outcome.winner == Winner::tie ? winner : row.outcome.winner;
    return row;
}

StageFitter::StageFitter(Stage& stage, const Competition& competition, std::size_t index,
                         std::span<const Result> rows, Fit& fit)
    : stage_(&stage),
      competition_(&competition),
      index_(index),
      rows_(rows),
      fit_(&fit),
      series_(stage, competition.match_rules, competition.rules(index).match_rules),
      latest_(stage.book() == nullptr ? competition.entrants() : 0, Fit::no_row) {}

RowList StageFitter::take_rows(RowList waiting, const FitOptions& options) {
    const PairedRounds* rounds = competition_->rules(index_).rounds;
    if (rounds == nullptr) {
        cancels_unlisted_ = options.cancels_unlisted;
        return take_in_any_order(std::move(waiting));
    }
    const bool goes_on =
        rounds->by_record() || (options.extra_rounds && index_ + 1 == competition_->stages.size());
    most_rounds_ = goes_on ? rounds->most : stage_->rounds_planned();
    left_over_has_bye_ = options.left_over_has_bye;
    return take_by_round(std::move(waiting));
}

/// A result that must wait for others is offered again, for as long as any is taken. Fixtures
/// come last, so that none takes the place of a result.
RowList StageFitter::take_in_any_order(RowList waiting) {
    for (std::size_t before = 0; waiting.size() != before && !is_final_;) {
        before = waiting.size();
        fit_->misfit.reset();
        std::erase_if(waiting, [&](std::size_t row) {
            return !is_final_ && rows_[row].is_decided() && offer(row);
        });
        before += waiting.size() == before && before > 0 && give_walkovers() ? 1U : 0U;
    }
    std::erase_if(waiting, [&](std::size_t row) {
        return !is_final_ && rows_[row].kind == Result::Kind::fixture && offer(row);
    });
    return waiting;
}

/// A table seldom lists the walkover that follows a bracket's match which both sides missed.
/// Returns whether it has added one.
bool StageFitter::give_walkovers() {
    std::set<Entrant> absent;
    for (const Result& result : fit_->history.stages[index_].results) {
        if (result.kind == Result::Kind::both_absent && competition_->rules(index_).knocks_out()) {
            absent.insert({result.first, result.second});
        }
    }
    bool has_given = false;
    for (const ListedMatch& match :
         absent.empty() ? std::vector<ListedMatch>() : stage_->matches()) {
        const auto [left, right] = match.sides;
        std::optional forfeit = walkover(match.fixture(), absent.contains(left.entrant),
                                         absent.contains(right.entrant));
        if (forfeit && match.can_be_played()) {
            forfeit->match = no_match;
            has_given = !take(Fit::no_row, *forfeit, 0) || has_given;
        }
    }
    return has_given;
}

/// Call it when a row finds no room in a list of fixtures, and so may belong to the next stage.
void StageFitter::cancel_unlisted() {
    const MatchId first = stage_->first_made_up();
    for (const ListedMatch& match : stage_->matches()) {
        if (match.id >= first) {
            Result cancelled{match.sides[0].entrant, match.sides[1].entrant, {Winner::tie}};
            cancelled.no_result = cancelled.is_void = true;
            take(Fit::no_row, cancelled, 0);
        }
    }
}

/// Gives the stage a row, and adds it to the fit. With a `round` of 0, the row keeps its own round.
std::optional<Refusal> StageFitter::take(std::size_t row, const Result& given,
                                         std::uint32_t round) {
    std::vector<Result>& results = fit_->history.stages[index_].results;
    auto [refusal, result, continues, is_series, game] = series_.take(given, results.size());
    if (refusal) {
        return std::move(refusal);
    }
    if (is_series) {
        fit_->series_rows.push_back(row);
    }
    if (game) {
        fit_->games[index_][continues.value_or(results.size())].push_back(*game);
    }
    if (continues) {
        result.round = results[*continues].round;
        results[*continues] = result;
        fit_->game_rows[index_].push_back(std::exchange(fit_->rows[index_][*continues], row));
    } else {
        result.round = round != 0 ? round : result.round;
        results.push_back(result);
        fit_->rows[index_].push_back(row);
    }
    return std::nullopt;
}

bool StageFitter::offer(std::size_t row) {
    const Result& result = rows_[row];
    std::optional refusal = take(row, result, 0);
    if (refusal && is_for_lack_of_winner(refusal->why)) {
        if (const std::optional winner = went_through(row)) {
            refusal = take(row, won_by(result, *winner), 0);
        }
    }
    if (refusal && refusal->for_now && std::exchange(cancels_unlisted_, false)) {
        cancel_unlisted();
    }
    if (!refusal) {
        note_order(row);
    } else if (!result.is_decided()) {
        refused_fixtures_.push_back({row, refusal->why});
    } else {
        is_final_ = !refusal->for_now && !stage_->is_over();
        if (is_final_ || !fit_->misfit) {
            fit_->misfit = {row, refusal->why};
        }
    }
    return !refusal;
}

/// Checks that a bracket's result stands after those that lead to it, both in the rows and by date.
void StageFitter::note_order(std::size_t row) {
    const Result& result = rows_[row];
    if (latest_.empty() || result.kind != Result::Kind::played) {
        return;
    }
    for (const Entrant side : {result.first, result.second}) {
        const std::size_t before = std::exchange(latest_[side], row);
        if (before == Fit::no_row) {
            continue;
        }
        fit_->is_in_order = fit_->is_in_order && before < row;
        if (result.date != no_date && result.date < rows_[before].date && !against_dates_) {
            against_dates_ = {row,
                              "in this draw, {0} and {1} meet only after a match of {2} that has a "
                              "later date: check the draw and the dates",
                              side};
        }
    }
}

/// The winner of a level match whose loser is out: the only side that has a further match among the
/// rows.
std::optional<Winner> StageFitter::went_through(std::size_t row) const {
    const Result& level = rows_[row];
    std::set<std::pair<Entrant, Entrant>> met{std::minmax(level.first, level.second)};
    std::vector<bool> is_taken(rows_.size());
    for (const std::size_t taken : fit_->rows_taken()) {
        is_taken[taken] = true;
        met.insert(std::minmax(rows_[taken].first, rows_[taken].second));
    }
    std::array<bool, 2> plays_again{};
    for (std::size_t other = 0; other < rows_.size(); ++other) {
        const Result& next = rows_[other];
        // A fixture may only repeat a match that has been played.
        const bool is_new = next.is_decided() ? !is_taken[other] && other != row
                                              : !met.contains(std::minmax(next.first, next.second));
        for (const Entrant side : {next.first, next.second}) {
            if (is_new && next.second != bye && (side == level.first || side == level.second)) {
                plays_again.at(side == level.first ? 0 : 1) = true;
            }
        }
    }
    if (plays_again[0] == plays_again[1] || loser_plays_on(level)) {
        return std::nullopt;
    }
    return plays_again[0] ? Winner::first : Winner::second;
}

bool StageFitter::loser_plays_on(const Result& row) const {
    const Wiring wiring = wiring_of(*stage_).value_or(Wiring());
    const auto played = std::ranges::find_if(wiring.matches, [&](const Fixture& match) {
        return std::minmax(match.left, match.right) == std::minmax(row.first, row.second);
    });
    const auto has_loser = [&](const Fixture& match) {
        return match.left == played->right || match.right == played->right;
    };
    if (played == wiring.matches.end() ||
        std::any_of(played + 1, wiring.matches.end(), has_loser)) {
        return true;
    }
    const auto is_loser = [&](const Source& source) {
        return source.stage == index_ && wiring.order.at(source.place) == played->right;
    };
    return std::ranges::any_of(competition_->stages, [&](const Competition::Node& later) {
        return std::ranges::any_of(later.entry.sources, is_loser);
    });
}

/// A round ends with the first row that it has no room for. A last round that lacks several rows
/// stays open, for the rest to be paired.
RowList StageFitter::take_by_round(RowList waiting) {
    has_ended_ = has_ended();
    for (const std::size_t row : waiting) {
        const bool is_paired = rows_[row].kind != Result::Kind::requested_bye;
        last_paired_ = std::max(last_paired_, is_paired ? rows_[row].round : 0);
    }
    auto next = waiting.begin();
    while (next != waiting.end() && take_in_its_round(*next)) {
        ++next;
    }
    if (has_match_ && (!left_over_has_bye_ || stage_->unpaired().size() <= 1)) {
        close_round();
    }
    // Nobody joins a Swiss by wins and losses late, or leaves it early.
    if (!is_final_ && competition_->rules(index_).lets_leave()) {
        check_inferred_byes();
    }
    return {next, waiting.end()};
}

bool StageFitter::take_in_its_round(std::size_t row) {
    Result result = rows_[row];
    // A later stage's rounds may be numbered from its own start, or from that of the event.
    const std::uint32_t given = index_ == 0 ? result.round : 0;
    const bool is_booked = given > last_paired_ + 1;
    while (!has_ended_ && stage_->rounds_closed() + 1 < (is_booked ? last_paired_ + 1 : given)) {
        close_round();
    }
    if (is_booked && given <= most_rounds_ && !take(row, result, given)) {
        return true;
    }
    while (!has_ended_) {
        result.round = given;
        const std::optional refusal = take_in_open_round(row, result);
        if (!refusal) {
            return true;
        }
        if (given != 0 || !has_pair_ || !refusal->for_now) {
            fit_->misfit = {row, refusal->why};
            is_final_ = true;
            return false;
        }
        close_round();
    }
    fit_->misfit = {row, fmt::format("the Swiss ends with round {}, and has no room for {{0}} "
                                     "and {{1}}",
                                     stage_->rounds_closed())};
    if (result.kind == Result::Kind::fixture) {
        refused_fixtures_.push_back(*fit_->misfit);
    }
    return false;
}

std::optional<Refusal> StageFitter::take_in_open_round(std::size_t row, const Result& result) {
    std::optional refusal = take(row, result, stage_->rounds_closed() + 1);
    if (!refusal) {
        has_pair_ = has_pair_ || result.second != bye;
        has_match_ = has_match_ || result.kind != Result::Kind::requested_bye;
        has_bye_ = has_bye_ || result.kind == Result::Kind::pairing_bye;
    }
    return refusal;
}

void StageFitter::close_round() {
    std::vector<Entrant> left = stage_->unpaired();
    if (left.size() == 1 && left_over_has_bye_ && !has_bye_) {
        take_in_open_round(Fit::no_row,
                           {.first = left[0], .second = bye, .kind = Result::Kind::pairing_bye});
    } else if (!left.empty()) {
        fit_->absences.push_back({index_, stage_->rounds_closed() + 1, std::move(left)});
    }
    stage_->close_round();
    fit_->history.stages[index_].rounds_closed = stage_->rounds_closed();
    has_pair_ = has_match_ = has_bye_ = false;
    has_ended_ = has_ended();
}

/// A Swiss gives nobody a second bye, so one who lacks a row again has more likely joined late or
/// left early. Only a row can say which round scored.
void StageFitter::check_inferred_byes() {
    const std::vector<Result>& results = fit_->history.stages[index_].results;
    const RowList& rows = fit_->rows[index_];
    std::map<Entrant, std::size_t> first_bye;
    for (std::size_t again = 0; again < results.size(); ++again) {
        if (results[again].kind != Result::Kind::pairing_bye) {
            continue;
        }
        const std::size_t first = first_bye.emplace(results[again].first, again).first->second;
        const std::size_t inferred = rows[again] == Fit::no_row ? again : first;
        if (first != again && rows[inferred] == Fit::no_row) {
            const auto before =
                std::find_if(rows.rend() - static_cast<std::ptrdiff_t>(inferred), rows.rend(),
                             [](std::size_t row) { return row != Fit::no_row; });
            fit_->misfit = {
                before != rows.rend() ? *before : 0,
                fmt::format("round {} has no row for {{2}}, who would then have a bye in both "
                            "rounds {} and {}: for each round that {{2}} missed, add a row against "
                            "'bye' with the score 0-0 for an absence, or 1-0 for a bye",
                            results[inferred].round, results[first].round, results[again].round),
                results[again].first};
            is_final_ = true;
            return;
        }
    }
}

bool StageFitter::has_ended() const {
    return stage_->rounds_closed() >= most_rounds_ || stage_->unpaired().empty();
}

}  // namespace tourney
