/// The one reader of tables, as people save them.
#pragma once

#include "tables/read/input.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tourney {

enum class DecimalMark : std::uint8_t { unknown, point, comma };

/// What the user said about their tables.
struct TableOptions {
    std::map<std::string, std::string> renamed;  // our name for a column, and the file's
    DecimalMark decimal_mark = DecimalMark::unknown;
    FileReader read_file = read_bytes;
    std::string encoding{};             // of text without a byte-order mark; empty for UTF-8
    std::string sheet{};                // the sheets to read in the workbooks, as in "Teams/2031"
    std::set<std::string> in_memory{};  // tables from a program, in UTF-8 with decimal points
    std::string season{};               // whose results to read; empty for all

    /// Returns the header that ⟨column⟩ gives to a column, which is named as in "rating/elo".
    [[nodiscard]] std::optional<std::string> renaming(std::string_view names) const;
};

/// Parses each `ours=theirs` of --column.
std::map<std::string, std::string> parse_renamed(const std::vector<std::string>& pairs);

/// Refuses a --column for none of the columns that are read, which would otherwise do nothing.
void check_renamed(const TableOptions& options, const std::vector<std::string>& columns);

/// The option that reads a header as one of our columns, such as ⟨column score=Tore⟩.
std::string renaming_hint(std::string_view ours, std::string_view header);

struct TextRow;

/// A header and rows of trimmed cells. Every error is a BadInput that names the file and the line.
/// A column is asked for by its names in order of preference, as in "rating/elo".
class Table {
public:
    static constexpr std::size_t max_rows = std::size_t{1} << 23U;

    /// Rows times columns. No table within the limit on bytes has more, unless its rows are short.
    static constexpr std::size_t max_cells = std::size_t{1} << 28U;

    /// The `expected` columns tell the header from a title above it. If `name_column` is among
    /// them, this is a table of players, and its first and last names are joined as `name`.
    static Table parse(std::string_view text, std::string source,
                       const std::vector<std::string>& expected = {}, TableOptions options = {},
                       std::size_t most_rows = max_rows);

    /// Makes a table that comes from no file. If `source` is empty, an error names no line. It
    /// names the row's entrant instead, if the first column is `name`.
    Table(std::string source, const std::vector<std::string>& headers,
          const std::vector<std::vector<std::string>>& rows);

    /// Reads a file, or standard input for "-": text, a workbook or PGN.
    static Table read(const std::string& file, const std::vector<std::string>& expected = {},
                      TableOptions options = {}, std::size_t most_rows = max_rows);

    /// Does the same with the bytes of such a file.
    static Table load(std::string_view bytes, const std::string& source,
                      const std::vector<std::string>& expected = {}, TableOptions options = {},
                      std::size_t most_rows = max_rows);

    /// Returns a copy with one more column, whose numbers have a decimal point. Any old column with
    /// one of these names is hidden. If `cells` is empty, no column is added.
    [[nodiscard]] Table with_column(std::string_view names,
                                    std::span<const std::string> cells) const;

    /// Returns a copy that has only these rows, with their old lines.
    [[nodiscard]] Table with_rows(std::span<const std::size_t> rows) const;

    [[nodiscard]] const std::string& source() const { return source_; }
    [[nodiscard]] const std::vector<std::string>& headers() const { return headers_; }
    [[nodiscard]] std::size_t size() const { return rows_.size(); }
    [[nodiscard]] std::uint32_t line(std::size_t row) const { return rows_[row].line; }

    /// These refuse two columns that could each be meant. In a table of players they also refuse a
    /// near miss, such as Seeds, where there is no such column.
    [[nodiscard]] std::optional<std::size_t> find(std::string_view names) const;
    [[nodiscard]] std::size_t require(std::string_view names) const;

    /// Returns nothing where `find` would refuse. It suits a column that a table can do without.
    [[nodiscard]] std::optional<std::size_t> find_sole(std::string_view names) const;

    /// Every column that has one of the names, best first.
    [[nodiscard]] std::vector<std::size_t> find_all(std::string_view names) const;

    /// Whether the options say which column it is.
    [[nodiscard]] bool is_renamed(std::string_view names) const;

    /// The headers, and then our names for the columns that are renamed.
    [[nodiscard]] std::vector<std::string> all_names() const;

    /// Finds the column whose header is a user's own word, such as an entrant's name. It skips the
    /// column `except`.
    [[nodiscard]] std::size_t require_titled(std::string_view title, std::size_t except) const;

    [[nodiscard]] std::string_view cell(std::size_t row, std::size_t column) const;

    template <class Test> [[nodiscard]] bool any_cell(std::size_t column, const Test& test) const {
        for (std::size_t row = 0; row < size(); ++row) {
            if (test(cell(row, column))) {
                return true;
            }
        }
        return false;
    }

    /// These refuse an empty cell. `number` and `integer` cache each column's decimal mark, so only
    /// one thread at a time may call them.
    [[nodiscard]] std::string_view text(std::size_t row, std::size_t column) const;
    [[nodiscard]] double number(std::size_t row, std::size_t column) const;
    [[nodiscard]] std::int32_t integer(std::size_t row, std::size_t column, std::int32_t least,
                                       std::int32_t most) const;

    /// Returns nothing where `number` would refuse.
    [[nodiscard]] std::optional<double> find_number(std::size_t row, std::size_t column) const;

    [[noreturn]] void refuse(std::size_t row, std::string_view why) const;
    [[noreturn]] void refuse_header(std::string_view why) const { refuse_line(header_line_, why); }

private:
    struct Row {
        std::uint32_t first_cell;
        std::uint32_t line;
    };

    Table() = default;

    static Table parse_pgn(std::string_view text, const std::string& source, TableOptions options,
                           std::size_t most_rows);

    void take_header(const TextRow& record);
    [[nodiscard]] bool repeats_header(const TextRow& record) const;
    void take_row(const TextRow& record, std::size_t most_rows);
    void check_width(const TextRow& record) const;
    void refuse_row_above(const TextRow& above) const;
    void join_names();
    void check_cells(const std::vector<std::string>& expected) const;
    void refuse_conflicts(const std::string& name, std::span<const std::size_t> found) const;
    [[nodiscard]] std::optional<std::size_t> near_miss(std::string_view names) const;
    [[nodiscard]] std::string likely_header(const std::string& name) const;
    [[nodiscard]] DecimalMark decimal_mark(std::size_t column) const;
    [[nodiscard]] std::string_view figure(std::size_t row, std::size_t column) const;
    [[noreturn]] void refuse_line(std::uint32_t line, std::string_view why) const;

    std::string source_;
    TableOptions options_;
    bool holds_players_ = false;
    char separator_ = ',';
    std::uint32_t header_line_ = 0;
    std::vector<std::string> headers_;
    std::multimap<std::string, std::size_t> columns_;  // by header_key
    std::string bytes_;                                // every cell, end to end
    std::vector<std::uint32_t> cell_ends_{0};
    std::vector<Row> rows_;
    mutable std::map<std::size_t, DecimalMark> decimal_marks_;
};

}  // namespace tourney
