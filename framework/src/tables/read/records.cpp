#include "tables/read/records.hpp"

#include "core/text.hpp"

#include <csv.h>

#include <algorithm>

namespace tourney {
namespace {

/// Wraps libcsv, which is fed a line at a time so that lines can be counted.
class CsvParser {
public:
    CsvParser(char separator, unsigned char options) {
        csv_init(&parser_, options);
        csv_set_delim(&parser_, static_cast<unsigned char>(separator));
        csv_set_space_func(&parser_, [](unsigned char byte) { return byte == ' ' ? 1 : 0; });
    }
    CsvParser(const CsvParser&) = delete;
    CsvParser& operator=(const CsvParser&) = delete;
    ~CsvParser() { csv_free(&parser_); }

    bool feed(std::string_view text) {
        constexpr std::size_t piece = 65536;
        for (std::size_t size = 0; !text.empty() && !is_too_wide(); text.remove_prefix(size)) {
            size = std::min(piece, text.size());
            if (csv_parse(&parser_, text.data(), size, on_cell, on_end, this) != size) {
                return false;
            }
        }
        return true;
    }

    [[nodiscard]] bool is_too_wide() const { return record.cells.size() > max_columns; }

    /// Returns false if a quote is left open.
    bool finish() {
        csv_set_opts(&parser_, CSV_STRICT | CSV_STRICT_FINI);
        return csv_fini(&parser_, on_cell, on_end, this) == 0;
    }

    TextRow record;
    bool ended = false;

private:
    static void on_cell(void* bytes, std::size_t size, void* self) {
        auto& cells = static_cast<CsvParser*>(self)->record.cells;
        if (cells.size() <= max_columns) {
            cells.emplace_back(size > 0 ? static_cast<const char*>(bytes) : "", size);
        }
    }

    static void on_end(int /*byte*/, void* self) { static_cast<CsvParser*>(self)->ended = true; }

    csv_parser parser_{};
};

std::size_t line_length(std::string_view text) {
    const auto* end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
    const auto length = static_cast<std::size_t>(end - text.begin());
    return std::min(text.size(), length + (text.substr(length).starts_with("\r\n") ? 2 : 1));
}

/// A stray quote within one line is harmless. A record may span lines only if its quotes are well
/// formed.
bool is_well_formed(std::string_view text, char separator) {
    CsvParser parser(separator, CSV_STRICT);
    return parser.feed(text) && parser.finish();
}

}  // namespace

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, line_length(text));
    text.remove_prefix(line.size());
    return line.substr(0, line.find_last_not_of("\r\n") + 1);
}

void for_each_record(std::string_view text, char separator,
                     const std::function<bool(const TextRow&)>& take) {
    CsvParser parser(separator, CSV_REPALL_NL);
    TextRow& record = parser.record;
    record.line = 1;
    std::size_t start = 0;
    std::size_t end = 0;
    for (std::uint32_t line = 1; end < text.size(); ++line) {
        const std::string_view next = text.substr(end, line_length(text.substr(end)));
        end += next.size();
        parser.feed(next);
        if (parser.is_too_wide()) {
            take(record);
            return;
        }
        if (!parser.ended && end < text.size()) {
            continue;
        }
        const bool left_open = !parser.ended && !parser.finish();
        record.broken_quotes =
            left_open ||
            (line != record.line && !is_well_formed(text.substr(start, end - start), separator));
        const auto is_empty = [](const std::string& cell) { return trim(cell).empty(); };
        if ((record.broken_quotes || !std::ranges::all_of(record.cells, is_empty)) &&
            !take(record)) {
            return;
        }
        record.cells.clear();
        record.line = line + 1;
        parser.ended = false;
        start = end;
    }
}

}  // namespace tourney
