#include "player_columns.hpp"

#include <pybind11/stl.h>
#include <tourney/sdk/input.hpp>

namespace tourney::python {
namespace {

/// False if a cell is not of that kind.
template <class Cell>
bool read_cells(const Rows& rows, PlayerColumn& column, Cell (Row::*read)(const char*) const) try {
    column.cells.assign(rows.size(), {});
    for (Entrant row = 0; row < rows.size(); ++row) {
        if (rows[row].has(column.header.c_str())) {
            column.cells[row] = (rows[row].*read)(column.header.c_str());
        }
    }
    return true;
} catch (const BadInput&) {
    return false;
}

}  // namespace

std::vector<PlayerColumn> read_columns(const tourney_rows& rows,
                                       const std::vector<std::string>& headers) {
    const Rows table(rows);
    std::vector<PlayerColumn> columns{{"name", {}}};
    for (Entrant row = 0; row < table.size(); ++row) {
        columns[0].cells.emplace_back(table[row].name());
    }
    for (const std::string& header : headers) {
        // The host would take a slash for "or".
        if (header.empty() || header == "name" || header.find('/') != std::string::npos) {
            continue;
        }
        PlayerColumn& column = columns.emplace_back(PlayerColumn{header, {}});
        if (!read_cells<int>(table, column, &Row::integer) &&
            !read_cells<double>(table, column, &Row::number)) {
            read_cells(table, column, &Row::text);
        }
    }
    return columns;
}

pybind11::list as_dicts(std::span<const PlayerColumn> columns) {
    pybind11::list rows;
    for (std::size_t row = 0; row < columns[0].cells.size(); ++row) {
        const pybind11::dict entrant;
        for (const auto& [header, cells] : columns) {
            entrant[header.c_str()] = cells[row];
        }
        rows.append(entrant);
    }
    return rows;
}

}  // namespace tourney::python
