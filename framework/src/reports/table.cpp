#include "reports/table.hpp"

#include <algorithm>

namespace tourney {

TypedColumn& TypedColumn::with_interval() {
    interval_key = key + "_interval";
    return in_csv({key, key + "_low", key + "_high"});
}

TypedColumn& TypedColumn::as_part(decltype(part) which, std::string header, std::string intervals) {
    part = std::move(which);
    interval_key = std::move(intervals);
    return in_csv({std::move(header)});
}

TypedColumn& TypedTable::add(const std::string& name, std::string heading, CellOf cell) {
    TypedColumn& column = show(std::move(heading), std::move(cell));
    column.key = name;
    return column.in_csv({name});
}

TypedColumn& TypedTable::data(const std::string& name, CellOf cell) {
    return add(name, "", std::move(cell)).shown_if(false);
}

TypedColumn& TypedTable::show(std::string heading, CellOf cell) {
    columns.push_back({.cell = std::move(cell), .heading = std::move(heading)});
    return columns.back().shown_if(true);
}

TypedTable TypedTable::showing(std::initializer_list<std::string_view> keys) const {
    TypedTable copy = *this;
    for (TypedColumn& column : copy.columns) {
        const auto* found = std::ranges::find(keys, column.key);
        column.shown_if(found != keys.end()).at(static_cast<int>(found - keys.begin()));
    }
    return copy;
}

TypedTable table_of_rows(std::string key, const std::vector<std::string>& keys,
                         std::vector<TypedCell::List> rows,
                         const std::vector<std::string>& headings) {
    TypedTable table{std::move(key)};
    const auto of = cells_of(table.keep(std::move(rows)));
    for (std::size_t index = 0; index < keys.size(); ++index) {
        table.add(keys[index], (headings.empty() ? keys : headings)[index],
                  of([index](const TypedCell::List& row) { return row[index]; }));
    }
    return table;
}

}  // namespace tourney
