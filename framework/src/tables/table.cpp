#include "tables/table.hpp"

#include "core/text.hpp"
#include "tables/layout/columns.hpp"
#include "tables/layout/header.hpp"
#include "tables/read/cell_numbers.hpp"
#include "tables/read/records.hpp"
#include "tables/results/cell_dates.hpp"

#include <fmt/core.h>
#include <tourney/sdk/field.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace tourney {
namespace {

/// A table that was copied from a Markdown page ends with such a line.
bool closes_code_block(const TextRow& record) {
    return record.cells.size() == 1 && trim(record.cells[0]) == "```";
}

/// Recognises errors such as #REF!, #DIV/0!, #NAME? and #N/A, in any spreadsheet's language.
bool is_formula_error(std::string_view cell) {
    if (cell.starts_with("Err:")) {
        return is_digits(cell.substr(4));
    }
    if (!cell.starts_with('#') || cell.size() < 3 ||
        cell.find_first_of(" abcdefghijklmnopqrstuvwxyz") != std::string_view::npos) {
        return false;
    }
    return cell.ends_with('!') || cell.ends_with('?') || cell.starts_with("#N/") || cell == "#NV" ||
           cell.starts_with("###");
}

/// A spreadsheet may show a date without its year, as in 03-Jan.
bool is_written_as_date(std::string_view cell) {
    if (cell.size() < 5 || !is_digits(cell.substr(0, 1)) || is_digits(cell)) {
        return false;
    }
    const bool lacks_year =
        cell.size() < 8 && cell[cell.size() - 4] == '-' && !is_digits(cell.substr(cell.size() - 1));
    return (cell.size() >= 8 || lacks_year) &&
           std::ranges::count(read_cell_date(std::string(cell) + (lacks_year ? "-2000" : "")),
                              no_moment) < 3;
}

bool is_number(std::string_view cell) {
    const auto [with_point, with_comma] = read_cell_number(cell);
    return with_point || with_comma;
}

}  // namespace

Table::Table(std::string source, const std::vector<std::string>& headers,
             const std::vector<std::vector<std::string>>& rows)
    : source_(std::move(source)), options_{{}, DecimalMark::point}, header_line_(1) {
    take_header({headers, header_line_});
    for (const std::vector<std::string>& cells : rows) {
        take_row({cells, static_cast<std::uint32_t>(size() + 2)}, max_rows);
    }
}

Table Table::parse(std::string_view text, std::string source,
                   const std::vector<std::string>& expected, TableOptions options,
                   std::size_t most_rows) {
    const bool holds_players = std::ranges::count(expected, name_column) > 0;
    std::vector<std::string> sought = expected;
    for (const auto& [ours, theirs] : options.renamed) {
        sought.push_back(theirs);
    }
    std::erase(sought, "");
    if (holds_players) {
        sought.insert(sought.end(), {columns::given_name, columns::surname});
    }
    const HeaderPlace header = find_header(text, sought);
    if (header.line == 0) {
        throw BadInput(source + " is empty: a table needs a header and rows");
    }
    Table table;
    table.source_ = std::move(source);
    table.options_ = std::move(options);
    table.holds_players_ = holds_players;
    table.separator_ = header.separator;
    table.header_line_ = header.line;
    if (header.earlier_line != 0) {
        table.refuse_line(
            header.line,
            fmt::format(
                "this header differs from that on line {}; make the two tables one, or delete one",
                header.earlier_line));
    }
    TextRow above;
    for_each_record(text, header.separator, [&](const TextRow& record) {
        if (record.cells.size() > max_columns) {
            table.refuse_line(record.line, "the limit is " + counted(max_columns, "column"));
        }
        if (record.broken_quotes) {
            table.refuse_line(record.line, "a quote (\") opens here and is not closed in its cell");
        }
        if (record.line < header.line) {
            above = record;
        } else if (record.line == header.line) {
            table.take_header(record);
        } else if (!table.repeats_header(record) && !closes_code_block(record)) {
            table.take_row(record, most_rows);
        }
        return true;
    });
    table.refuse_row_above(above);
    if (holds_players) {
        table.join_names();
    }
    table.check_cells(expected);
    return table;
}

/// Sorting a sheet can move its header down among the rows. This refuses a row just above the
/// header that looks like data, since it would otherwise be skipped as a title.
void Table::refuse_row_above(const TextRow& above) const {
    if (above.line + 1 != header_line_ || size() == 0 || headers_.size() < 2 ||
        above.cells.size() != headers_.size() || trim(above.cells[0]).ends_with(':')) {
        return;
    }
    bool shows_data = false;
    for (std::size_t column = 0; column < headers_.size(); ++column) {
        const std::string_view value = trim(above.cells[column]);
        if (!cell(0, column).empty() &&
            (value.empty() || is_number(value) != is_number(cell(0, column)))) {
            return;
        }
        for (std::size_t row = 0; row < size() && !value.empty() && !shows_data; ++row) {
            shows_data = is_number(value) || value == cell(row, 0) || value == cell(row, 1);
        }
    }
    if (shows_data) {
        refuse_line(above.line, "this looks like a row of the table, but stands above the header; "
                                "move it below or, if it is a title, put an empty row after it");
    }
}

/// Joins first and last names into a column `name`. A column `team` is then no longer taken for the
/// names.
void Table::join_names() {
    std::vector<std::size_t> parts;
    for (const char* names : {columns::given_name, columns::surname}) {
        std::ranges::copy(find_all(names), std::back_inserter(parts));
    }
    if (const std::optional first = find_sole("first"), last = find_sole("last");
        parts.empty() && first && last && size() > 0 && !is_number(cell(0, *first))) {
        parts = {*first, *last};
    }
    if (parts.empty() || is_renamed(name_column)) {
        return;
    }
    if (const std::vector named = find_all("name/player/player_name/full_name"); !named.empty()) {
        // With the columns Name and Surname, Name is the whole name if it contains the surname in
        // some row. Otherwise it is the first name.
        bool is_whole = parts.size() > 1;
        for (std::size_t row = 0; row < size() && !is_whole; ++row) {
            const std::string part = fold(cell(row, parts[0]));
            is_whole = !part.empty() &&
                       (" " + fold(cell(row, named[0]))).find(" " + part) != std::string::npos;
        }
        if (is_whole) {
            return;
        }
        parts.insert(find_all(columns::surname).empty() ? parts.end() : parts.begin(), named[0]);
    }
    std::vector<std::string> names(size());
    for (std::size_t row = 0; row < size(); ++row) {
        for (const std::size_t column : parts) {
            if (!cell(row, column).empty()) {
                names[row].append(names[row].empty() ? "" : " ").append(text(row, column));
            }
        }
    }
    *this = with_column("name", names);
}

/// Refuses what a spreadsheet has put in the place of a value, in the columns that are read.
void Table::check_cells(const std::vector<std::string>& expected) const {
    using namespace columns;
    constexpr std::array<std::string_view, 7> never_dates{
        name_column, "group", winner, loser, home, away, columns::round};
    for (const std::string& names : expected) {
        const std::optional column = find_sole(names);
        const bool takes_no_date = std::ranges::count(never_dates, names) > 0;
        for (std::size_t row = 0; column && row < size(); ++row) {
            const std::string_view value = cell(row, *column).empty() ? "" : text(row, *column);
            if (takes_no_date && is_written_as_date(value)) {
                refuse(row,
                       fmt::format("{} under {} is a date. If a spreadsheet has turned it into "
                                   "one, format the column as text and type it again; if the "
                                   "column holds dates, call it date",
                                   quote(value), quote(headers_[*column])));
            }
        }
    }
}

void Table::take_header(const TextRow& record) {
    for (const std::string& cell : record.cells) {
        columns_.emplace(header_key(cell), headers_.size());
        headers_.push_back(tidy(cell));
    }
}

/// Cells past the header mean that a separator has split a cell, and shifted those after it.
void Table::check_width(const TextRow& record) const {
    const std::vector<std::string>& cells = record.cells;
    const auto split_number = [&](std::size_t index) {
        return separator_ == ',' && index > 0 && is_digits(cells[index - 1]) &&
               is_digits(cells[index]);
    };
    bool shifted = false;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (index >= headers_.size()) {
            shifted = shifted || !trim(cells[index]).empty();
        } else if (headers_[index].empty() && index + 1 == headers_.size()) {
            shifted = shifted || split_number(index);
        }
    }
    if (shifted) {
        refuse_line(record.line,
                    fmt::format("this row has more cells than the header on line {}; put quotes "
                                "around a cell that holds the separator",
                                header_line_));
    }
}

/// A header is repeated where pages or files were joined.
bool Table::repeats_header(const TextRow& record) const {
    const auto same = [](const std::string& cell, const std::string& header) {
        return trim(cell) == header;
    };
    return headers_.size() > 1 && std::ranges::equal(record.cells, headers_, same);
}

void Table::take_row(const TextRow& record, std::size_t most_rows) {
    if (size() == most_rows) {
        refuse_line(record.line, "the limit is " + counted(most_rows, "row"));
    }
    if ((size() + 1) * headers_.size() > max_cells) {
        refuse_line(record.line,
                    fmt::format("the limit is {}, and the header has {}",
                                counted(max_cells, "cell"), counted(headers_.size(), "column")));
    }
    check_width(record);
    rows_.push_back({static_cast<std::uint32_t>(cell_ends_.size() - 1), record.line});
    for (std::size_t index = 0; index < std::min(record.cells.size(), headers_.size()); ++index) {
        bytes_ += trim(record.cells[index]);
        cell_ends_.push_back(static_cast<std::uint32_t>(bytes_.size()));
    }
}

Table Table::with_column(std::string_view names, std::span<const std::string> cells) const {
    Table table = *this;
    const std::vector<std::string> all = header_names(names);
    for (const std::string& name : all) {
        table.columns_.erase(header_key(name));
        table.options_.renamed.erase(header_key(name));
    }
    if (cells.empty()) {
        return table;
    }
    table.decimal_marks_[headers_.size()] = DecimalMark::point;
    table.take_header({{all[0]}, header_line_});
    table.bytes_.clear();
    table.cell_ends_.resize(1);
    for (std::size_t row = 0; row < size(); ++row) {
        table.rows_[row].first_cell = static_cast<std::uint32_t>(table.cell_ends_.size() - 1);
        for (std::size_t column = 0; column <= headers_.size(); ++column) {
            table.bytes_ +=
                column < headers_.size() ? cell(row, column) : std::string_view(cells[row]);
            table.cell_ends_.push_back(static_cast<std::uint32_t>(table.bytes_.size()));
        }
    }
    return table;
}

Table Table::with_rows(std::span<const std::size_t> rows) const {
    Table table;
    table.source_ = source_;
    table.options_ = options_;
    table.holds_players_ = holds_players_;
    table.separator_ = separator_;
    table.header_line_ = header_line_;
    table.headers_ = headers_;
    table.columns_ = columns_;
    for (const std::size_t row : rows) {
        table.rows_.push_back({static_cast<std::uint32_t>(table.cell_ends_.size() - 1), line(row)});
        for (std::size_t column = 0; column < headers_.size(); ++column) {
            table.bytes_ += cell(row, column);
            table.cell_ends_.push_back(static_cast<std::uint32_t>(table.bytes_.size()));
        }
    }
    return table;
}

std::string_view Table::cell(std::size_t row, std::size_t column) const {
    const std::size_t index = rows_[row].first_cell + column;
    const std::size_t end = row + 1 < size() ? rows_[row + 1].first_cell : cell_ends_.size() - 1;
    if (index >= end) {
        return {};
    }
    return std::string_view(bytes_).substr(cell_ends_[index],
                                           cell_ends_[index + 1] - cell_ends_[index]);
}

std::string_view Table::text(std::size_t row, std::size_t column) const {
    if (cell(row, column).empty()) {
        refuse(row, "the cell under " + quote(headers_[column]) + " is empty; fill it in");
    }
    if (is_formula_error(cell(row, column))) {
        refuse(row, fmt::format("{} under {} is a formula without a value; mend it in the "
                                "spreadsheet, and save the file again",
                                quote(cell(row, column)), quote(headers_[column])));
    }
    return cell(row, column);
}

/// Finds a column's decimal mark from the cells that can be read in only one way. If there are
/// none, 1.250 is read with a decimal point. The mark stays unknown, though, if the column is a
/// rating, if it has commas or numbers from 100 up, or if the separator is a semicolon.
DecimalMark Table::decimal_mark(std::size_t column) const {
    const auto [known, is_new] = decimal_marks_.emplace(column, options_.decimal_mark);
    if (!is_new || known->second != DecimalMark::unknown) {
        return known->second;
    }
    bool point = false;
    bool comma = false;
    bool is_ambiguous =
        separator_ == ';' || (holds_players_ && find_sole(columns::rating) == column);
    for (std::size_t row = 0; row < size(); ++row) {
        const std::string_view text = cell(row, column);
        const auto [with_point, with_comma] = read_cell_number(text);
        point = point || (with_point && !with_comma);
        comma = comma || (with_comma && !with_point);
        is_ambiguous = is_ambiguous || text.find(',') != std::string_view::npos ||
                       (with_point == with_comma && std::abs(with_point.value_or(0)) >= 100);
    }
    if (point != comma) {
        known->second = point ? DecimalMark::point : DecimalMark::comma;
    } else if (!point && !is_ambiguous) {
        known->second = DecimalMark::point;
    }
    return known->second;
}

/// A German rating is followed by the number of its evaluations, as in 1850-45.
std::string_view Table::figure(std::size_t row, std::size_t column) const {
    const std::string_view whole = cell(row, column);
    const std::size_t dash = whole.find('-', 1);
    return dash != std::string_view::npos && header_key(headers_[column]) == "dwz"
               ? trim(whole.substr(0, dash))
               : whole;
}

std::optional<double> Table::find_number(std::size_t row, std::size_t column) const {
    const auto [with_point, with_comma] = read_cell_number(figure(row, column));
    if (!with_point || !with_comma || with_point == with_comma) {
        return with_point ? with_point : with_comma;
    }
    if (decimal_mark(column) == DecimalMark::unknown) {
        return std::nullopt;
    }
    return decimal_mark(column) == DecimalMark::point ? with_point : with_comma;
}

double Table::number(std::size_t row, std::size_t column) const {
    if (const std::optional found = find_number(row, column)) {
        return *found;
    }
    const std::string subject = quote(text(row, column)) + " under " + quote(headers_[column]);
    const auto [with_point, with_comma] = read_cell_number(figure(row, column));
    if (!with_point || !with_comma) {
        refuse(row, subject + " is not a finite number");
    }
    refuse(row, fmt::format("{} could be {} or {}; add ⟨decimal point⟩ or ⟨decimal comma⟩", subject,
                            to_text(*with_point), to_text(*with_comma)));
}

std::int32_t Table::integer(std::size_t row, std::size_t column, std::int32_t least,
                            std::int32_t most) const {
    const double value = number(row, column);
    if (value != std::floor(value) || value < least || value > most) {
        refuse(row, fmt::format("{} under {} is not a whole number from {} to {}",
                                quote(cell(row, column)), quote(headers_[column]), least, most));
    }
    return static_cast<std::int32_t>(value);
}

void Table::refuse(std::size_t row, std::string_view why) const {
    const bool is_named = source_.empty() && headers_[0] == "name" && !cell(row, 0).empty();
    refuse_line(line(row),
                is_named ? fmt::format("{}: {}", quote(cell(row, 0)), why) : std::string(why));
}

void Table::refuse_line(std::uint32_t line, std::string_view why) const {
    if (source_.empty()) {
        throw BadInput(std::string(why));
    }
    refuse_at(source_, line, why);
}

}  // namespace tourney
