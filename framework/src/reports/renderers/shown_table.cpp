#include "reports/renderers/shown_table.hpp"

#include "core/text.hpp"
#include "reports/figures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tourney {
namespace {

std::string chance_text(const Chance& chance, NumberStyle style, int decimals) {
    if (style == NumberStyle::interval) {
        const bool is_proven = chance.known == 0 || chance.known == 1;
        return is_proven ? "none" : interval_text(chance.estimate, decimals);
    }
    return style == NumberStyle::margin ? as_chance(chance.estimate, chance.runs)
                                        : percent(chance.known, decimals, chance.runs);
}

std::string shown_text(const TypedCell& cell, const TypedColumn& column) {
    const int decimals = column.decimals.value_or(1);
    const auto rounded = [&](double number) {
        return decimals == 0 ? std::to_string(std::llround(number))
                             : fmt::format("{:.{}f}", number, decimals);
    };
    if (const auto* chance = cell.get<Chance>()) {
        return chance_text(*chance, column.style, decimals);
    }
    if (const auto* estimate = cell.get<Estimate>();
        estimate != nullptr && column.style != NumberStyle::plain) {
        return column.style == NumberStyle::margin
                   ? with_margin(*estimate)
                   : fmt::format("{} to {:>4}", rounded(estimate->low), rounded(estimate->high));
    }
    if (const auto* count = cell.get<std::uint64_t>();
        count != nullptr && column.style == NumberStyle::commas) {
        return with_commas(*count);
    }
    const std::optional number = cell.number();
    return number && column.decimals ? rounded(*number) : cell.text();
}

ShownColumn shown_column(const TypedColumn& source, const TypedTable::RowNumbers& rows) {
    ShownColumn column{&source, source.heading, source.is_right};
    column.texts.reserve(rows.size());
    for (const std::uint32_t row : rows) {
        const TypedCell cell = shown_cell(source, row);
        column.is_right = column.is_right || cell.number() || cell.get<std::uint64_t>() != nullptr;
        column.texts.push_back(shown_text(cell, source));
    }
    return column;
}

}  // namespace

ShownTable::ShownTable(const TypedTable& table, std::size_t most_rows, std::size_t most_columns) {
    if (table.shown_rows) {
        rows = table.shown_rows();
    } else {
        rows.resize(table.size);
        std::iota(rows.begin(), rows.end(), 0U);
    }
    rows_left_out = rows.size() - std::min({rows.size(), most_rows, table.most_rows});
    rows.resize(rows.size() - rows_left_out);
    if (table.is_numbered) {
        columns.push_back({nullptr, "", true});
        for (std::size_t number = 1; number <= rows.size(); ++number) {
            columns[0].texts.push_back(std::to_string(number));
        }
    }
    std::vector<const TypedColumn*> sources;
    for (const TypedColumn& column : table.columns) {
        if (column.is_shown) {
            sources.push_back(&column);
        }
    }
    std::ranges::stable_sort(sources, {}, &TypedColumn::position);
    for (const TypedColumn* source : sources) {
        if (columns.size() == most_columns) {
            ++columns_left_out;
        } else if (ShownColumn column = shown_column(*source, rows);
                   source->is_kept || rows.empty() ||
                   !std::ranges::all_of(column.texts, &std::string::empty)) {
            columns.push_back(std::move(column));
        }
    }
}

}  // namespace tourney
