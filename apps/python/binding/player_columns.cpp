#include "player_columns.hpp"

#include <pybind11/stl.h>
#include <tourney/sdk/input.hpp>

#include <map>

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

/// A number with a zero in front, or with more digits than a double holds, is some kind of code.
bool is_code(std::string_view text) {
    constexpr std::size_t most_exact_digits = 15;
    return text.size() > 1 && text.find_first_not_of("0123456789") == std::string_view::npos &&
           (text[0] == '0' || text.size() > most_exact_digits);
}

void read_column(const Rows& rows, PlayerColumn& column) {
    static const std::map<std::string, bool> truths{{"true", true},   {"True", true},
                                                    {"TRUE", true},   {"false", false},
                                                    {"False", false}, {"FALSE", false}};
    read_cells(rows, column, &Row::text);
    bool are_truths = true;
    bool has_code = false;
    for (const auto& cell : column.cells) {
        if (const auto* text = std::get_if<std::string>(&cell)) {
            are_truths = are_truths && truths.contains(*text);
            has_code = has_code || is_code(*text);
        }
    }
    if (are_truths) {
        for (auto& cell : column.cells) {
            if (const auto* text = std::get_if<std::string>(&cell)) {
                cell = truths.at(*text);
            }
        }
    } else if (!has_code && !read_cells<int>(rows, column, &Row::integer) &&
               !read_cells<double>(rows, column, &Row::number)) {
        read_cells(rows, column, &Row::text);
    }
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
        read_column(table, columns.emplace_back(PlayerColumn{header, {}}));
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
