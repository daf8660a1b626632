#include "competitions/roster_facts.hpp"

#include "core/spec.hpp"
#include "core/text.hpp"
#include "tables/layout/columns.hpp"

#include <fmt/core.h>

namespace tourney {
namespace {

/// `read(row, column)` for each cell that is not empty.
template <class Value, class Read>
std::vector<Value> cells_of(const Table& table, std::string_view name, const Read& read) {
    const std::optional column = table.find(name);
    std::vector<Value> values(column ? table.size() : 0);
    for (std::size_t row = 0; column && row < values.size(); ++row) {
        values[row] = table.cell(row, *column).empty() ? Value() : read(row, *column);
    }
    return values;
}

}  // namespace

FieldFacts facts_of(const std::shared_ptr<const Roster>& roster,
                    std::function<std::vector<double>()> strengths) {
    FieldFacts facts(roster->size());
    facts.strengths = std::move(strengths);
    facts.numbers = [roster](std::string_view name) {
        const Table& table = roster->table();
        return cells_of<double>(table, name, [&](std::size_t row, std::size_t column) {
            return table.number(row, column);
        });
    };
    facts.ratings = [numbers = facts.numbers] { return numbers(columns::rating); };
    facts.flags = [roster](std::string_view name) {
        const Table& table = roster->table();
        return cells_of<std::uint8_t>(table, name, [&](std::size_t row, std::size_t column) {
            const std::optional flag = parse_flag(table.cell(row, column));
            if (!flag) {
                table.refuse(row, fmt::format("{} must be 1 or 0, or yes or no, not {}", name,
                                              quote(table.cell(row, column))));
            }
            return static_cast<std::uint8_t>(*flag);
        });
    };
    facts.division = [roster](std::string_view name) {
        Labels labels = roster->labels(name);
        return Division{std::move(labels.names), std::move(labels.numbers)};
    };
    return facts;
}

}  // namespace tourney
