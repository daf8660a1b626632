#include "competitions/results_check.hpp"

#include "rules/match/series.hpp"

#include "rules/match/table_rules.hpp"

#include <algorithm>
#include <set>

namespace tourney {

void require_answers(const Results& results, const Competition& competition) {
    results.require(Question::event);
    results.require(Question::ground);
    if (competition.has_series()) {
        results.require(Question::series);
    }
    if (std::ranges::any_of(competition.stages,
                            [](const auto& stage) { return stage.rules->pairs_by_standings(); })) {
        results.require(Question::order_of_rounds);
    }
    if (competition.stages.size() > 1 || !competition.rules(0).has_table() ||
        competition.has_series()) {
        results.require(Question::order_of_meetings);
    }
}

/// Where two meet in a table and in a bracket, the table comes first.
std::vector<Result> rows_for(const Results& results, const Competition& competition) {
    std::vector rows = in_order_of_play(results);
    const bool has_series = std::ranges::any_of(competition.match_rules, [](const MatchRule& rule) {
        return rule.games > 1 && !rule.aggregate;
    });
    for (Result& row : rows) {
        if (has_series && row.game == 0 && row.outcome.scored &&
            results.unread_points.contains(row.sequence)) {
            row.game = next_game;
        }
    }
    return rows;
}

void refuse_unread_points(const Results& results, const Competition& competition,
                          const History& history) {
    if (results.unread_points.empty()) {
        return;
    }
    std::multiset<std::pair<Entrant, Entrant>> in_tables;
    for (std::size_t stage = 0; stage < history.stages.size(); ++stage) {
        for (const Result& result : history.stages[stage].results) {
            if (competition.rules(stage).takes_start_points() && result.is_decided()) {
                in_tables.insert(std::minmax(result.first, result.second));
            }
        }
    }
    for (const Result& result : in_order_of_play(results)) {
        const auto meeting = in_tables.find(std::minmax(result.first, result.second));
        if (!result.is_decided() || meeting == in_tables.end()) {
            continue;
        }
        in_tables.erase(meeting);
        if (const auto why = results.unread_points.find(result.sequence);
            why != results.unread_points.end()) {
            results.refuse({result.file, result.line, why->second});
        }
    }
}

bool has_own_scores(const Results& results) {
    return std::ranges::any_of(results.played, [](const Result& result) {
        const Outcome& outcome = result.outcome;
        return outcome.scored && outcome.first_score + outcome.second_score != 1;
    });
}

std::string assumed_points(const Results& results, const Competition& competition) {
    const StageRules& rules = competition.rules(0);
    const bool is_default =
        !rules.sets_points && rules.takes_start_points() && rules.table->best_of == 1;
    return is_default && has_own_scores(results) ? "A win, a tie and a loss score 1/0.5/0; a "
                                                   "format can set others, as in points=3/1/0"
                                                 : "";
}

}  // namespace tourney
