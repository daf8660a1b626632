#include "commands/jobs/studies/totals.hpp"

#include "core/text.hpp"
#include "tables/layout/header.hpp"

#include <fmt/core.h>

namespace tourney::commands {

Totals totals_by(const Roster& roster, const std::string& column) {
    const Table& table = roster.table();
    std::optional<std::size_t> index;
    if (std::ranges::count(table.headers(), header_key(column), header_key) > 0) {
        index = table.require_titled(column, table.headers().size());
    } else if (!column.empty()) {
        index = table.find_sole(column);
    }
    if (!index) {
        throw BadInput(fmt::format("⟨total-by⟩ names {}, which is no column of {}; {}",
                                   quote(column), table.source(),
                                   suggest(column, table.headers())));
    }
    const Labels labels = roster.labels_in(*index);
    if (labels.names.empty()) {
        throw BadInput(fmt::format("⟨total-by⟩ names {}, which is empty in {}", quote(column),
                                   table.source()));
    }
    Totals totals{table.headers()[*index], std::vector<Totals::Line>(labels.names.size() + 1)};
    for (std::size_t line = 0; line < labels.names.size(); ++line) {
        totals.lines[line].value = labels.names[line];
    }
    for (Entrant entrant = 0; entrant < roster.size(); ++entrant) {
        const std::uint32_t number = labels.numbers[entrant];
        totals.lines[number == 0 ? labels.names.size() : number - 1].entrants.push_back(entrant);
    }
    if (totals.lines.back().entrants.empty()) {
        totals.lines.pop_back();
    }
    return totals;
}

KindsPointer kinds_of(const Totals& totals, std::uint32_t entrants) {
    Kinds kinds{0, std::vector<std::uint32_t>(entrants)};
    for (; kinds.count < totals.lines.size(); ++kinds.count) {
        for (const Entrant entrant : totals.lines[kinds.count].entrants) {
            kinds.of_entrant[entrant] = kinds.count;
        }
    }
    return kinds.count <= max_kinds ? std::make_shared<const Kinds>(std::move(kinds)) : nullptr;
}

}  // namespace tourney::commands
