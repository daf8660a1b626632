#include "reports/renderers/renderers.hpp"
#include "tables/csv_writer.hpp"

namespace tourney {
namespace {

/// Hands over one part of a cell. A cell that lacks the part, as an empty one does, gives an empty
/// cell.
void take_part(const TypedCell& cell, std::size_t part, const auto& take) {
    static const TypedCell empty;
    if (const auto* list = cell.get<TypedCell::List>()) {
        take(list->at(part));
    } else if (const auto* record = cell.get<TypedCell::Record>()) {
        take(record->at(part).cell);
    } else if (const Estimate* estimate = cell.estimate()) {
        take(std::array{estimate->value, estimate->low, estimate->high}.at(part));
    } else {
        take(part == 0 ? cell : empty);
    }
}

}  // namespace

std::vector<std::string> csv_header(const TypedTable& table) {
    std::vector<std::string> header;
    for (const TypedColumn& column : table.columns) {
        header.insert(header.end(), column.headers.begin(), column.headers.end());
    }
    return header;
}

void for_each_csv_cell(const TypedTable& table, std::size_t row,
                       const std::function<void(const TypedCell&)>& take) {
    for (const TypedColumn& column : table.columns) {
        if (column.headers.size() == 1) {
            take(column.cell(row));
        } else if (!column.headers.empty()) {
            const TypedCell cell = column.cell(row);
            for (std::size_t part = 0; part < column.headers.size(); ++part) {
                take_part(cell, part, take);
            }
        }
    }
}

void write_csv(std::ostream& stream, const TypedTable& table) {
    CsvWriter csv([&](std::string_view rows) { stream << rows; });
    const std::function<void(const TypedCell&)> write_cell = [&](const TypedCell& cell) {
        if (const auto* text = cell.get<std::string>()) {
            csv.text(*text);
        } else if (const auto* count = cell.get<std::uint64_t>()) {
            csv.count(*count);
        } else if (cell.get<std::monostate>() != nullptr) {
            csv.text("");
        } else if (const std::optional number = cell.number();
                   number && cell.get<Amount>() == nullptr) {
            csv.number(*number);
        } else {
            csv.text(cell.text());
        }
    };
    csv.row(csv_header(table));
    for (std::size_t row = 0; row < table.size && stream; ++row) {
        for_each_csv_cell(table, row, write_cell);
        csv.end_row();
    }
    csv.flush();
}

}  // namespace tourney
