/// One renderer for each form. Only they make users' text safe for a terminal, a spreadsheet or a
/// browser.
#pragma once

#include "reports/document.hpp"
#include "reports/pictures/page.hpp"

#include <nlohmann/json_fwd.hpp>

namespace tourney {

// Text

void write_text(const Output& output, const Document& document);
void write_text(const Output& output, const TypedTable& table);

// CSV. It is written row by row, and so is JSON. Both give up once the stream has failed.

void write_csv(std::ostream& stream, const TypedTable& table);
std::vector<std::string> csv_header(const TypedTable& table);

/// Calls `take` with a row's cell under each of those headers.
void for_each_csv_cell(const TypedTable& table, std::size_t row,
                       const std::function<void(const TypedCell&)>& take);

// JSON

void write_json(std::ostream& stream, const TypedCell::Record& members);
nlohmann::ordered_json json_value(const TypedCell::Record& members);

/// The table's CSV with its types: a list for each column, which begins with its header.
nlohmann::ordered_json json_columns(const TypedTable& table);

// HTML

/// A table that is too wide for paper is cut into blocks that each repeat the names.
pictures::Section html_section(const TypedTable& table);

/// The same, with a drawing of the table in one piece.
pictures::IllustratedSection html_section_with_drawing(const TypedTable& table);

/// About how many of its cells a page shows.
std::size_t html_cells(const TypedTable& table);

}  // namespace tourney
