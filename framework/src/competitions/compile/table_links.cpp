#include "competitions/compile/table_links.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

namespace tourney {

std::uint32_t TableLinks::table_of(std::span<const Source> sources) const {
    const std::uint32_t table = sources.empty() ? nobody : tables_[sources[0].stage];
    const auto is_from_it = [&](const Source& source) { return tables_[source.stage] == table; };
    return std::ranges::all_of(sources, is_from_it) ? table : nobody;
}

void TableLinks::add(const std::shared_ptr<StageRules>& rules, Entry& entry, const Word& name) {
    const std::uint32_t table = table_of(entry.sources);
    if (rules->has_table() && rules->table->carry != TableRules::Carry::nothing) {
        if (table == nobody) {
            name.refuse("this stage carries points, so its entrants must all come from one table");
        }
        entry.carried_from = table;
    }
    for (const Source& source : rules->plays_heats() ? entry.sources : std::vector<Source>()) {
        if (const HeatRules* earlier = rules_[source.stage]->heats;
            earlier != nullptr && earlier->is_open_ended()) {
            name.refuse("heats that other heats follow need rounds=N, to tell where they end");
        }
    }
    // No later stage can read the points of heats, or reach past them to an earlier table.
    const std::uint32_t behind = rules->plays_heats() ? nobody : table;
    tables_.push_back(rules->has_table() ? static_cast<std::uint32_t>(rules_.size()) : behind);
    rules_.push_back(rules);
    for (std::uint32_t earlier = entry.carried_from; earlier != nobody;
         earlier = competition_->stages[earlier].entry.carried_from) {
        maker_->keep_records(*rules_[earlier], rules->table->tiebreaks, name);
    }
}

void TableLinks::read_tables(const StageText& stage, Entry& entry) {
    const Word& word = stage.order[0];
    for (const Source& source : entry.sources) {
        const std::uint32_t table = tables_[source.stage];
        if (table == nobody) {
            word.refuse(fmt::format(
                "this order reads a table, but those from {} have not all played in one",
                quote(competition_->stages[source.stage].name)));
        }
        for (std::uint32_t earlier = std::ranges::count(entry.tables, table) == 0 ? table : nobody;
             earlier != nobody; earlier = competition_->stages[earlier].entry.carried_from) {
            maker_->keep_records(*rules_[earlier], entry.ranking, stage.name);
        }
        entry.tables.push_back(table);
    }
    if (table_of(entry.sources) == nobody &&
        std::ranges::any_of(entry.ranking, &TieBreak::reads_the_level)) {
        word.refuse(
            "this order compares those who are level, so they must all come from one table");
    }
    const auto is_by_group = [&](const Source& source) {
        return source.stage == entry.tables[0] && source.group != no_group;
    };
    if (entry.ranks_by(Measure::Kind::best_of_group) &&
        !std::ranges::all_of(entry.sources, is_by_group)) {
        word.refuse(
            "'best of each group' needs entrants by their places in a table's groups, as in "
            "\"season.*.2-4\"");
    }
}

void TableLinks::follow(const StageText& stage, const TieBreak& step, Entry& entry,
                        const std::string& group) const {
    const auto is_followed = [&](const Competition::Node& node) {
        return fold(node.name) == step.reads && node.rules->plays_nothing() &&
               (node.groups.empty() || node.groups == std::vector{group});
    };
    const auto node = std::ranges::find_if(competition_->stages, is_followed);
    const auto is_like = [](const TieBreak& one) { return one.is(Measure::Kind::like_ranking); };
    if (node == competition_->stages.end() || table_of(entry.sources) == nobody ||
        table_of(node->entry.sources) != table_of(entry.sources) ||
        std::ranges::count_if(entry.ranking, is_like) > 1) {
        stage.order[0].refuse(fmt::format("{} must be the only such step, and name a ranking with "
                                          "the same `by`, whose entrants come from the same table",
                                          quote(step.name)));
    }
    entry.seeded_by = static_cast<std::uint32_t>(node - competition_->stages.begin());
}

void TableLinks::add_ranking(const StageText& stage, Entry& entry, const std::string& group,
                             const Entry* first) {
    // A count has its number from its table, so it can be named only if all the tables agree.
    const auto rules_of = [&](const Source& source) -> const TableRules* {
        const std::uint32_t table = tables_[source.stage];
        return table != nobody ? rules_[table]->table : nullptr;
    };
    const TableRules* const table = rules_of(entry.sources[0]);
    const bool all_agree = std::ranges::all_of(entry.sources, [&](const Source& source) {
        const TableRules* const other = rules_of(source);
        return table != nullptr && other != nullptr && other->counts == table->counts &&
               other->tiebreaks == table->tiebreaks;
    });
    entry.ranking = first != nullptr ? first->ranking
                                     : maker_->ranking_steps(stage, all_agree ? table : nullptr);
    if (const StageText::Setting* procedure = stage.setting("procedure")) {
        entry.procedure =
            at_line_of(procedure->key, [&] { return parse_procedure(procedure->value); });
    }
    if (std::ranges::any_of(entry.ranking, [](const TieBreak& step) {
            return step.reads_table() || step.measure.kind > Measure::Kind::lot;
        })) {
        read_tables(stage, entry);
    }
    for (const TieBreak& step : entry.ranking) {
        if (step.is(Measure::Kind::like_ranking)) {
            follow(stage, step, entry, group);
        }
    }
}

}  // namespace tourney
