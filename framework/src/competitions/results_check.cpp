#include "competitions/results_check.hpp"

#include "rules/match/scorebook.hpp"
#include "rules/match/series.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tourney {
namespace {

/// Whether the row's own bonus is just what the rules give it, and so most likely the same one.
bool repeats_bonus(const Result& result, const TableRules& table) {
    const std::optional given = result.counts.find(bonus_count);
    if (!given || table.bonuses.empty()) {
        return false;
    }
    TableRules without = table;
    without.bonuses.clear();
    Result plain = result;
    plain.counts.set(std::string(bonus_count), {0, 0});
    return Scorebook(table, 0).points_for(plain) == Scorebook(without, 0).points_for(result);
}

std::string lacking_count(const Result& result, const TableRules& table) {
    if (result.kind != Result::Kind::played || result.no_result) {
        return "";
    }
    if (!result.outcome.scored && table.bonus_reads({Quantity::Kind::score})) {
        return "the bonus points go by the score, and this match has none; fill it in";
    }
    for (std::string name : counts_read_by(table)) {
        if (!result.counts.find(name)) {
            const std::string count = name;
            std::ranges::replace(name, ' ', '_');
            return fmt::format("the rules count {0}, and this match has no number of them for each "
                               "side; give those in the columns home_{1} and away_{1}",
                               count, name);
        }
    }
    return "";
}

std::string unclear_points(const Results& results, const Result& result, const TableRules& table) {
    if (const auto why = results.unread_points.find(result.sequence);
        why != results.unread_points.end()) {
        return why->second;
    }
    if (result.went_on() && results.overtime_may_score && leaves_overtime_open(table)) {
        return "this match went to overtime, and the format does not say what that is worth; give "
               "it the points for such a win and loss, as in overtime=2/1, or add ⟨column "
               "overtime=⟩ to count it as any other";
    }
    return repeats_bonus(result, table)
               ? "the format gives this match the very bonus that its row has, which would count "
                 "twice; add ⟨column bonus=⟩ to go by the format alone"
               : "";
}

}  // namespace

void require_answers(const Results& results, const Competition& competition) {
    results.require(Question::event);
    results.require(Question::ground);
    if (const auto left_out = std::ranges::find_if(results.played, &Result::is_void);
        left_out != results.played.end() &&
        (!competition.rules(0).has_table() || competition.rules(0).pairs_by_standings())) {
        results.refuse({left_out->file, left_out->line,
                        "only a league or a group can leave a match out; make its status Postponed "
                        "if it will be played, or give it a result"});
    }
    if (competition.has_series()) {
        results.require(Question::series);
    }
    if (std::ranges::any_of(competition.stages,
                            [](const auto& stage) { return stage.rules->pairs_by_standings(); })) {
        results.require(Question::order_of_rounds);
    }
    if (competition.stages.size() > 1 || !competition.rules(0).has_points() ||
        competition.has_series()) {
        results.require(Question::order_of_meetings);
    }
}

std::vector<Result> rows_for(const Results& results, const Competition& competition) {
    std::vector rows = in_order_of_play(results);
    const bool has_series = std::ranges::any_of(competition.match_rules, [](const MatchRule& rule) {
        return rule.games > 1 && !rule.aggregate;
    });
    for (Result& row : rows) {
        if (has_series && row.game == 0 && row.outcome.scored && row.went_on()) {
            row.game = next_game;
        }
    }
    return rows;
}

bool leaves_overtime_open(const TableRules& table) {
    return !table.reads_endings() && table.best_of == 1 && !table.by_score &&
           (!table.by_share || table.points[0] != one_point);
}

std::vector<std::string> counts_read_by(const TableRules& table) {
    std::vector<std::string> names;
    for (std::uint8_t slot = 0; const std::string& name : table.counts) {
        const Quantity count{.kind = Quantity::Kind::count, .slot = slot++};
        if (table.bonus_reads(count) || table.step_reads(count)) {
            names.push_back(name);
        }
    }
    return names;
}

std::vector<std::string> counts_named_by(const Competition& competition) {
    std::vector<std::string> names;
    for (const Competition::Node& stage : competition.stages) {
        if (const TableRules* table = stage.rules->table) {
            names.insert(names.end(), table->counts.begin(), table->counts.end());
        }
    }
    return names;
}

/// Where two meet in a table and in a bracket, the table comes first.
void refuse_unclear_points(const Results& results, const Competition& competition,
                           const History& history) {
    const auto has_extras = [](const Result& one) { return one.went_on() || !one.counts.empty(); };
    const auto reads_more = [](const Competition::Node& stage) {
        const TableRules* table = stage.rules->table;
        return table != nullptr && (!table->counts.empty() || !table->bonuses.empty());
    };
    if (results.unread_points.empty() && std::ranges::none_of(results.played, has_extras) &&
        std::ranges::none_of(competition.stages, reads_more)) {
        return;
    }
    std::multimap<std::pair<Entrant, Entrant>, const StageRules*> in_tables;
    for (std::size_t stage = 0; stage < history.stages.size(); ++stage) {
        for (const Result& result : history.stages[stage].results) {
            if (competition.rules(stage).has_table() && result.is_decided()) {
                in_tables.emplace(std::minmax(result.first, result.second),
                                  &competition.rules(stage));
            }
        }
    }
    for (const Result& result : in_order_of_play(results)) {
        const auto [meeting, end] = in_tables.equal_range(std::minmax(result.first, result.second));
        if (!result.is_decided() || meeting == end) {
            continue;
        }
        const StageRules& rules = *meeting->second;
        in_tables.erase(meeting);
        std::string why = lacking_count(result, *rules.table);
        if (why.empty() && rules.takes_start_points()) {
            why = unclear_points(results, result, *rules.table);
        }
        if (!why.empty()) {
            results.refuse({result.file, result.line, why});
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
