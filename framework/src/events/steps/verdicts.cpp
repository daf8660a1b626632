#include "events/steps/verdicts.hpp"

#include "competitions/results_check.hpp"
#include "core/text.hpp"
#include "events/progress.hpp"
#include "events/steps/corrections.hpp"
#include "rules/match/series.hpp"

#include <fmt/core.h>

namespace tourney::events {
namespace {

/// How to give a score: as the result after a number, and as an option after names.
std::string score_wanted(const Verdict& verdict) {
    return verdict.is_numbered ? "a score, such as 2-2" : "⟨score A-B⟩";
}

void check_score(const Verdict& verdict, bool needs_winner) {
    if (!verdict.score) {
        return;
    }
    const auto [won, lost] = *verdict.score;
    const std::string text = score_text(*verdict.score);
    if (verdict.tie && won != lost) {
        throw BadInput("⟨tie⟩ does not go with the score " + text);
    }
    if (won < lost) {
        throw BadInput("⟨score⟩ " + text + " favours the loser; give the winner's score first");
    }
    if (won == lost && !verdict.tie && !needs_winner) {
        throw BadInput("⟨score⟩ " + text + " is level; add ⟨tie⟩");
    }
}

/// The verdict as a row of results, with the match's sides.
Result row_of(const Verdict& verdict, const Match& match) {
    Result row{verdict.winner, verdict.loser, {verdict.tie ? Winner::tie : Winner::first}};
    set_score(row, verdict.score);
    if (verdict.shootout_score) {
        set_penalties(row, *verdict.shootout_score);
    }
    if (verdict.shootout != no_one) {
        row.shootout = verdict.shootout == verdict.winner ? Winner::first : Winner::second;
    }
    row.counts = verdict.counts;
    row = row.first == match.first ? row : turned(row);
    row.counts = verdict.is_numbered ? verdict.counts : row.counts;
    row.drawn_games = verdict.drawn_games;
    row.no_result = verdict.no_result;
    row.is_void = verdict.is_void;
    if (verdict.decided != Decided::shootout || row.how_decided() != Decided::shootout) {
        row.decided = verdict.decided;
    } else if (!row.shootout) {
        row.shootout = row.outcome.winner;
    }
    row.penalised = verdict.penalised;
    if (verdict.forfeit) {
        row.kind = verdict.tie ? Result::Kind::both_absent : Result::Kind::forfeit;
        row.outcome.winner = verdict.tie ? Winner::first : row.outcome.winner;
    }
    return row;
}

/// After a single game, whoever wins the shoot-out wins the game.
void take_shootout(Result& row) {
    if (!row.shootout) {
        return;
    }
    if (!row.outcome.scored || row.outcome.first_score != row.outcome.second_score ||
        is_forfeit(row)) {
        throw BadInput("a shoot-out needs a level score");
    }
    row.outcome.winner = *row.shootout;
}

/// Holds the verdict's counts to those that the stage names and reads.
void check_counts(const Verdict& verdict, const StageRules& rules) {
    std::vector<std::string> known;
    if (rules.has_table()) {
        known = rules.table->counts;
        known.emplace_back(bonus_count);
    }
    for (const NamedCounts::Count& count : verdict.counts.all()) {
        if (std::ranges::count(known, count.name) == 0) {
            throw BadInput(fmt::format(
                "this stage does not count {}; {}", quote(count.name),
                known.empty() ? "only a table has counts" : "it counts " + list_of(known, "and")));
        }
        if (verdict.is_void ||
            ((verdict.no_result || verdict.forfeit) && count.name != bonus_count)) {
            throw BadInput("a match that was not played out has no " + count.name);
        }
    }
    if (!rules.has_table() || verdict.forfeit || verdict.no_result) {
        return;
    }
    if (!verdict.score && rules.table->bonus_reads({Quantity::Kind::score})) {
        throw BadInput("the bonus points go by the score, so this match needs " +
                       score_wanted(verdict));
    }
    for (const std::string& name : counts_read_by(*rules.table)) {
        if (!verdict.counts.find(name)) {
            throw BadInput(fmt::format("the rules count {}; add ⟨count {}⟩, with the {}'s first",
                                       name, for_shell(name + "=A-B"),
                                       verdict.is_numbered ? "first side" : "winner"));
        }
    }
}

void check_ending(const Verdict& verdict, const Result& row, const StageRules& rules) {
    const bool has_no_tie =
        !rules.has_table() || (rules.rounds != nullptr && rules.rounds->by_record());
    if (verdict.no_result && (has_no_tie || (verdict.is_void && rules.pairs_by_standings()))) {
        throw BadInput(verdict.is_void
                           ? "only a league or a group can leave a match out"
                           : "a match in this format needs a winner, so it must be played again");
    }
    if (row.decided == Decided::shootout && row.outcome.winner == Winner::tie) {
        throw BadInput("a shoot-out has a winner; give the score with its goal, as in 3-2 SO");
    }
    if (verdict.decided != Decided::regulation && verdict.forfeit) {
        throw BadInput("a forfeit has no overtime");
    }
    if (verdict.decided != Decided::regulation && rules.takes_start_points() &&
        leaves_overtime_open(*rules.table)) {
        throw BadInput("the format does not say what overtime is worth, as overtime=2/1 would; "
                       "give the score alone to count the match as any other");
    }
}

/// The outcome of a match that is decided at once.
Result whole_outcome(const Verdict& verdict, const Match& match, const StageRules& rules) {
    if (verdict.game) {
        throw BadInput(verdict.forfeit ? "⟨forfeit⟩ decides the whole match, so it takes no ⟨game⟩"
                                       : "⟨game⟩ is for a series, and this match is none");
    }
    Result row = row_of(verdict, match);
    check_ending(verdict, row, rules);
    check_counts(verdict, rules);
    if (verdict.no_result) {
        return row;
    }
    if (row.shootout && !rules.needs_winner) {
        throw BadInput("a match of this stage may end level, so it has no shoot-out; give the "
                       "result without one");
    }
    take_shootout(row);
    if (row.outcome.winner == Winner::tie && rules.needs_winner) {
        throw BadInput(
            "a match in this format needs a winner, so it cannot be a tie" +
            std::string(verdict.score ? "; after a shoot-out, add ⟨shootout NAME⟩" : ""));
    }
    check_score(verdict, rules.needs_winner);
    if (!verdict.score && !verdict.forfeit && rules.has_table() && rules.table->by_score) {
        throw BadInput("in this format a match's points are its score, so it needs " +
                       score_wanted(verdict));
    }
    return row;
}

/// Whether a score without ⟨game⟩ is that of the series. Throws BadInput where it may be a slip.
bool is_series_score(const Change& change, const Match& match, const Verdict& verdict,
                     const Result& row) {
    if (!verdict.score) {
        throw BadInput("the series is under way; add ⟨game⟩ for one game, or give the series' "
                       "⟨score⟩");
    }
    const MatchRule& rule = change.state.rule_of(match);
    switch (meaning_of_score(row.outcome, match, match.games, rule, change.state.has_goals())) {
        case ScoreMeaning::game:
            return false;
        case ScoreMeaning::either:
            throw BadInput("that score could be one game or the whole series; add ⟨game⟩ for a "
                           "game");
        case ScoreMeaning::too_many_games:
            throw BadInput(fmt::format("a best-of-{} ends at {} wins, so it cannot stand at {}; "
                                       "add ⟨game⟩ if that is the score of one game",
                                       rule.games, (rule.games / 2) + 1,
                                       score_text(*verdict.score)));
        case ScoreMeaning::backwards:
            throw BadInput(fmt::format(
                "the series stands at {}, counted from this result's winner, so that cannot be its "
                "next score; add ⟨game⟩ for one game",
                score_text(score_of(match.first == verdict.winner ? Result(match) : turned(match))
                               .value_or(Score{}))));
        case ScoreMeaning::series:
            break;
    }
    if ((*verdict.score)[0] == (*verdict.score)[1] && !verdict.tie) {
        throw BadInput("that score is level; add ⟨tie⟩ for the series, or ⟨game⟩ for a game "
                       "that went to a shoot-out");
    }
    return true;
}

std::string tell_fault(SeriesFault fault, const Verdict& verdict, const Match& match,
                       const Result& row) {
    const std::string advice =
        verdict.shootout == no_one ? "a level leg needs ⟨tie⟩" : "give the leg without one";
    switch (fault) {
        case SeriesFault::leg_without_score:
            return "this match goes by the aggregate, so a leg needs " + score_wanted(verdict);
        case SeriesFault::early_shootout:
            return "only the last leg can have a shoot-out; " + advice;
        case SeriesFault::level_on_aggregate:
            return fmt::format(
                "that makes it {0}-{0} on aggregate; say who went through with ⟨shootout NAME⟩",
                to_text(match.outcome.first_score + row.outcome.first_score));
        case SeriesFault::needless_shootout:
            return "the two are not level on aggregate, so there is no shoot-out; " + advice;
        default:
            return "a game of a series needs a winner, so it cannot be a tie";
    }
}

void add_step(Change& change, Match& match, const Verdict& verdict) {
    const MatchRule& rule = change.state.rule_of(match);
    check_score(verdict, true);
    if (!verdict.counts.empty()) {
        throw BadInput("⟨count⟩ is for a match of one game");
    }
    Result row = row_of(verdict, match);
    row.game = next_game;
    if (!rule.aggregate) {
        take_shootout(row);
        if (!verdict.game && !row.went_on() && is_series_score(change, match, verdict, row)) {
            row.game = 0;
        }
    }
    std::optional fault = add_to_series(match, row, rule);
    if (!fault && rule.aggregate && row.shootout && !match.shootout) {
        fault = SeriesFault::needless_shootout;
    }
    if (fault) {
        throw BadInput(tell_fault(*fault, verdict, match, row));
    }
    if (match.games.empty() && is_tied_series(row, rule)) {
        match.kind = Result::Kind::played;
    }
    // A series that is given by its final score alone has no steps.
    if (row.game != 0 || match.is_open() || !match.games.empty()) {
        match.games.push_back(as_game(row, rule));
    }
    if (row.game != 0) {
        change.say(tell_last_game(change.names, match));
    }
}

}  // namespace

bool is_penalty(const Score& score) {
    return score == Score{0, 0} || score == Score{0.5, 0} || score == Score{0, 0.5};
}

void report_open(Change& change, Match match, const Verdict& verdict) {
    if (verdict.shootout != no_one && !match.has(verdict.shootout)) {
        throw BadInput(change.names.quoted(verdict.shootout) + " is not in this match");
    }
    const bool names_winner_alone = !verdict.game && !verdict.score && match.games.empty();
    if (change.state.rule_of(match).games == 1 || verdict.forfeit || verdict.no_result ||
        names_winner_alone) {
        take_outcome(match, whole_outcome(verdict, match, change.state.rules(match.stage)));
    } else {
        add_step(change, match, verdict);
    }
    match.time = match.is_open() ? "" : change.time;
    change.say(tell_which(change.state, match));
    record(change, match);
}

bool correct_score(Change& change, const Match& match, const Verdict& verdict) {
    if (!verdict.score || verdict.game || !match.games.empty() ||
        (verdict.shootout != no_one && verdict.shootout != verdict.winner)) {
        return false;
    }
    Result row = row_of(verdict, match);
    row.outcome.winner = row.shootout.value_or(row.outcome.winner);
    if (status_of(row) != status_of(match) || match.no_result) {
        return false;
    }
    Match corrected = match;
    take_outcome(corrected, whole_outcome(verdict, match, change.state.rules(match.stage)));
    corrected.time = change.time;
    if (!verdict.shootout_score && (*verdict.score)[0] == (*verdict.score)[1] && match.shootout) {
        corrected.shootout = match.shootout;
        corrected.shootout_score = match.shootout_score;
    }
    if (corrected.outcome == match.outcome && penalties_of(corrected) == penalties_of(match) &&
        decided_of(corrected) == decided_of(match) &&
        stored_counts(corrected) == stored_counts(match)) {
        return false;
    }
    const MatchRule& rule = change.state.rule_of(match);
    if (!verdict.forfeit && !is_final_score(corrected, rule)) {
        throw BadInput(fmt::format("{} cannot be the final score of a best-of-{}",
                                   score_text(*verdict.score), rule.games));
    }
    change.say(fmt::format("Corrected: {}; it was that {}", tell_which(change.state, corrected),
                           change.names.tell(match)));
    correct(change, corrected);
    return true;
}

std::string tell_last_game(const Names& names, const Match& match) {
    const Result& game = match.games.back();
    if (game.game == 0) {
        return names.tell(match);
    }
    return fmt::format("{} {}: {}", game.legs > 0 ? "Leg" : "Game", games_played(match),
                       names.tell(game));
}

}  // namespace tourney::events
