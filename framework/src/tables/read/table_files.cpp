/// From a file of any kind to its table.
#include "core/text.hpp"
#include "tables/read/encoding.hpp"
#include "tables/read/input.hpp"
#include "tables/read/pgn.hpp"
#include "tables/read/sheet_choice.hpp"
#include "tables/read/workbook.hpp"
#include "tables/table.hpp"

#include <fmt/core.h>
#include <tourney/sdk/input.hpp>

#include <algorithm>
#include <array>

namespace tourney {
namespace {

[[noreturn]] void refuse_kind(const std::string& source, std::string_view kind) {
    throw BadInput(fmt::format("{} is {}, and no table; save it as CSV", source, kind));
}

/// Otherwise the user would be asked for an encoding, which cannot help.
void refuse_binary_file(std::string_view bytes, const std::string& source) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 4> kinds{
        {{"\xD0\xCF\x11\xE0", "an old .xls workbook or one with a password"},
         {"%PDF-", "a PDF"},
         {"\x1F\x8B", "compressed with gzip"},
         {"SQLite format 3", "a database"}}};
    for (const auto& [start, kind] : kinds) {
        if (bytes.starts_with(start)) {
            refuse_kind(source, kind);
        }
    }
}

bool opens_as_json(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    std::string start(text.substr(std::min(text.size(), text.find_first_not_of(blanks)), 200));
    std::erase_if(start, [&](char c) { return blanks.find(c) != std::string_view::npos; });
    return std::ranges::any_of(std::array{"{\"", "{}", "[{", "[[", "[\"", "[]"},
                               [&](const char* opening) { return start.starts_with(opening); });
}

}  // namespace

Table Table::read(const std::string& file, const std::vector<std::string>& expected,
                  TableOptions options, std::size_t most_rows) {
    if (is_utf8(file) && fold(file).ends_with(".trf")) {
        throw BadInput(source_name(file) + " is a whole event, and no table; `event import " +
                       for_shell(file) + "` reads it, and `event odds` then forecasts it");
    }
    const std::string bytes = options.read_file(file);
    if (options.in_memory.contains(file)) {
        options.decimal_mark = DecimalMark::point;
        options.encoding = "utf-8";
    }
    return load(bytes, source_name(file), expected, std::move(options), most_rows);
}

Table Table::load(std::string_view bytes, const std::string& source,
                  const std::vector<std::string>& expected, TableOptions options,
                  std::size_t most_rows) {
    if (is_zip(bytes)) {
        const std::string sheet = chosen_sheet(bytes, source, expected, options);
        return parse(sheet, source, expected, std::move(options), most_rows);
    }
    refuse_binary_file(bytes, source);
    const std::string text = decode_text(bytes, source, options.encoding);
    if (is_pgn(text)) {
        return parse_pgn(text, source, std::move(options), most_rows);
    }
    if (opens_as_json(text)) {
        refuse_kind(source, "JSON");
    }
    return parse(text, source, expected, std::move(options), most_rows);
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
