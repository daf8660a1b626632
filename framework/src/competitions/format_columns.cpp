#include "competitions/format_columns.hpp"

#include "competitions/read/description.hpp"
#include "core/text.hpp"
#include "rules/match/table_rules.hpp"

#include <set>

namespace tourney {
namespace {

/// Adds NAME for each column:NAME or column:-NAME in a setting.
void add_ranking_columns(std::string_view text, std::set<std::string>& columns) {
    constexpr std::string_view prefix = "column:";
    for (std::size_t at = 0; (at = text.find(prefix)) != std::string_view::npos;) {
        text.remove_prefix(at + prefix.size());
        const std::string_view name = trim(text.substr(0, text.find('/')));
        columns.emplace(name.substr(name.starts_with('-') ? 1 : 0));
    }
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
