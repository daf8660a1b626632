/// From a file of any kind to its table.
#include "core/text.hpp"
#include "tables/encoding.hpp"
#include "tables/header.hpp"
#include "tables/input.hpp"
#include "tables/pgn.hpp"
#include "tables/table.hpp"
#include "tables/workbook.hpp"

#include <fmt/core.h>
#include <tourney/sdk/input.hpp>

namespace tourney {
namespace {

std::string named_sheet(Workbook& workbook, const std::string& source, const std::string& name) {
    std::vector<std::string> names;
    for (const Workbook::Sheet& sheet : workbook.sheets()) {
        if (fold(sheet.name) == fold(name)) {
            return workbook.as_csv(sheet);
        }
        names.push_back(sheet.name);
    }
    throw BadInput(
        fmt::format("{} has no sheet called {}; {}", source, quote(name), suggest(name, names)));
}

/// The first visible sheet with the most of the expected columns.
std::string likeliest_sheet(Workbook& workbook, const std::string& source,
                            const std::vector<std::string>& expected, Notes& notes) {
    std::string best;
    std::size_t most = 0;
    std::size_t chosen = 0;
    std::vector<std::string> names;
    for (const Workbook::Sheet& sheet : workbook.sheets()) {
        std::string text = sheet.hidden ? "" : workbook.as_csv(sheet);
        if (text.empty()) {
            continue;
        }
        const std::size_t matches = find_header(text, expected).matches;
        if (names.empty() || matches > most) {
            best = std::move(text);
            most = matches;
            chosen = names.size();
        }
        names.push_back(quote(sheet.name));
    }
    if (names.size() > 1) {
        const std::string name = names[chosen];
        names.erase(names.begin() + static_cast<std::ptrdiff_t>(chosen));
        notes.push_back(
            {Note::Topic::sheet, source, 0,
             fmt::format("the sheet {} is read, and not {}", name, list_of(names, "or"))});
    }
    return best;
}

}  // namespace

Table Table::read(const std::string& file, const std::vector<std::string>& expected,
                  TableOptions options, std::size_t most_rows) {
    if (is_utf8(file) && fold(file).ends_with(".trf")) {
        throw BadInput(source_name(file) + " is a whole event, and no table; `event import` reads "
                                           "it, and `event odds` then forecasts it");
    }
    std::string bytes = options.read_file(file);
    if (options.in_memory.contains(file)) {
        options.decimal_mark = DecimalMark::point;
        options.encoding = "utf-8";
    }
    return load(std::move(bytes), source_name(file), expected, std::move(options), most_rows);
}

Table Table::load(std::string bytes, const std::string& source,
                  const std::vector<std::string>& expected, TableOptions options,
                  std::size_t most_rows) {
    Notes notes;
    std::string text;
    if (is_zip(bytes)) {
        Workbook workbook(bytes, source);
        text = options.sheet.empty()
                   ? likeliest_sheet(workbook, source, with_renamed(expected, options), notes)
                   : named_sheet(workbook, source, options.sheet);
    } else {
        text = decode_text(std::move(bytes), source, options.encoding, &notes);
    }
    Table table = is_pgn(text) ? parse_pgn(text, source, std::move(options), most_rows)
                               : parse(text, source, expected, std::move(options), most_rows);
    table.notes_.insert(table.notes_.begin(), notes.begin(), notes.end());
    return table;
}

Table Table::parse_pgn(std::string_view text, const std::string& source, TableOptions options,
                       std::size_t most_rows) {
    Table table;
    table.source_ = source;
    table.options_ = std::move(options);
    table.header_line_ = 1;
    for_each_game(text, source, [&](const TextRow& record) {
        if (table.headers_.empty()) {
            table.take_header(record);
        } else {
            table.take_row(record, most_rows);
        }
    });
    return table;
}

}  // namespace tourney
