#include "competitions/format_columns.hpp"

#include "competitions/read/description.hpp"
#include "core/text.hpp"
#include "rules/match/table_rules.hpp"

#include <set>

namespace tourney {
namespace {

void add_ranking_columns(std::string_view tiebreaks, std::set<std::string>& columns) {
    std::ranges::move(columns_named_in(tiebreaks), std::inserter(columns, columns.end()));
}

void add_stage_columns(const StageText& stage, std::set<std::string>& columns) {
    const bool has_first_groups = stage.groups > 1 && stage.entrants.empty();
    columns.insert(stage.by.text.empty() && has_first_groups ? "group" : stage.by.text);
    columns.insert(stage.match ? stage.match->hosts.text : "");
    for (const auto& [rounds, rule] : stage.last_rounds) {
        columns.insert(rule.hosts.text);
    }
    for (const MatchText& match : stage.matches) {
        columns.insert(match.rule ? match.rule->hosts.text : "");
    }
    for (const StageText::Setting& setting : stage.settings) {
        add_ranking_columns(setting.value, columns);
    }
    for (const Word& criterion : stage.order) {
        add_ranking_columns(criterion.text, columns);
    }
}

}  // namespace

std::vector<std::string> columns_of_format(const Format& format) {
    std::set<std::string> columns{std::string(start_points_column)};
    for (const StageText& stage : description_of(format).stages) {
        add_stage_columns(stage, columns);
    }
    columns.erase("");
    return {columns.begin(), columns.end()};
}

}  // namespace tourney
