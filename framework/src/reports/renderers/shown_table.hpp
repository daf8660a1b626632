/// The rows and columns of a table that people see, as the text and HTML renderers share them.
#pragma once

#include "reports/table.hpp"

namespace tourney {

struct ShownColumn {
    const TypedColumn* source;  // null for the numbers of the rows
    std::string heading;
    bool is_right;
    std::vector<std::string> texts = {};  // not yet safe to show
};

struct ShownTable {
    explicit ShownTable(const TypedTable& table, std::size_t most_rows = SIZE_MAX,
                        std::size_t most_columns = SIZE_MAX);

    TypedTable::RowNumbers rows;
    std::vector<ShownColumn> columns;
    std::size_t rows_left_out = 0;
    std::size_t columns_left_out = 0;
};

inline TypedCell shown_cell(const TypedColumn& column, std::size_t row) {
    return column.shown ? column.shown(row) : column.cell(row);
}

}  // namespace tourney
