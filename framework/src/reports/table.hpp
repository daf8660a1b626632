/// The one table under text, CSV, JSON and HTML.
///
/// A column is a function from a row's number to its cell, so a table holds no copy of its result
/// and a renderer can stream it. A table must not outlive the result that its columns refer to.
#pragma once

#include "reports/cell.hpp"

#include <functional>
#include <span>

namespace tourney {

using CellOf = std::function<TypedCell(std::size_t row)>;

/// A name that is longer than this many columns is cut short on a terminal.
inline constexpr std::size_t name_width = 40;

/// How people see a column's numbers.
enum class NumberStyle : std::uint8_t {
    plain,
    commas,    // 1,024
    margin,    // 38.5% ± 1.4
    interval,  // 37.1-39.9%
    shaded     // a page makes a heat map of the chances
};

struct TypedColumn {
    CellOf cell;

    // For programs. JSON leaves out a column without a key, and CSV one without headers.

    std::string key = {};
    std::variant<std::monostate, std::size_t, std::string> part = {};  // within the key's value
    std::string interval_key = {};

    /// If there are several headers, each takes one part of the cell: a list's item, a record's
    /// member, or an estimate's value, low end and high end.
    std::vector<std::string> headers = {};

    // For people. A column whose cells are all empty is left out, unless it is kept.

    std::string heading = {};
    bool is_shown = false;
    CellOf shown = {};  // if it is set, people see this in place of `cell`
    int position = 0;   // people see the columns in this order
    NumberStyle style = NumberStyle::plain;
    std::optional<int> decimals = {};
    bool is_right = false;  // numbers are aligned on the right in any case
    bool is_kept = false;
    std::size_t text_width = SIZE_MAX;  // a terminal cuts this column's longer texts short

    // For a page.

    std::string page_class = {};
    /// Where shaded cells are the entrants' odds of a forecast's target: its number. Those that are
    /// certain get a mark, and the others follow the reader's picks.
    std::optional<std::size_t> target = {};
    CellOf change = {};  // in those odds since the last round; it may be empty

    /// Adds KEY_interval to JSON, and KEY_low and KEY_high to CSV.
    TypedColumn& with_interval();

    /// Makes the cell one item or member of the key's value in JSON, as in "advance": [...]. Its
    /// interval, if `intervals` is given, has the same place under that key.
    TypedColumn& as_part(decltype(part) which, std::string header, std::string intervals = "");

    TypedColumn& in_csv(std::vector<std::string> names) { return set(headers, std::move(names)); }
    TypedColumn& json_only() { return in_csv({}); }
    TypedColumn& csv_only() { return set(key, std::string()); }

    TypedColumn& shown_as(CellOf other) { return set(shown, std::move(other)); }
    TypedColumn& shown_if(bool condition) { return set(is_shown, condition); }
    TypedColumn& at(int place) { return set(position, place); }
    TypedColumn& as(NumberStyle how) { return set(style, how); }
    TypedColumn& rounded(int digits) { return set(decimals, std::optional(digits)); }
    TypedColumn& right() { return set(is_right, true); }
    TypedColumn& kept() { return set(is_kept, true); }
    TypedColumn& cut_at(std::size_t width) { return set(text_width, width); }

private:
    template <class Value> TypedColumn& set(Value& member, Value value) {
        member = std::move(value);
        return *this;
    }
};

struct TypedTable {
    using RowNumbers = std::vector<std::uint32_t>;

    std::string key = {};  // in JSON, and in the library's `csv` and `rows`
    std::size_t size = 0;

    // For people. Programs get every row, in order.

    std::string title = {};
    std::string note = {};                        // how to read it; options may stand in marks
    std::function<RowNumbers()> shown_rows = {};  // all of them by default
    std::size_t most_rows = SIZE_MAX;             // the rest are only counted
    bool is_numbered = false;                     // a first column counts the rows that are shown
    std::size_t text_width = SIZE_MAX;            // a terminal cuts longer texts short
    std::string indent = {};

    std::vector<TypedColumn> columns = {};
    std::shared_ptr<const void> storage = {};

    // Each adds a column: for everyone, for programs, or for people.

    TypedColumn& add(const std::string& name, std::string heading, CellOf cell);
    TypedColumn& data(const std::string& name, CellOf cell);
    TypedColumn& show(std::string heading, CellOf cell);

    /// A copy in which people see just the columns with these keys, in this order.
    [[nodiscard]] TypedTable showing(std::initializer_list<std::string_view> keys) const;

    /// Gives the table a row for each item, and keeps the items for as long as it lasts.
    template <class Item> const std::vector<Item>& keep(std::vector<Item> items) {
        const auto kept = std::make_shared<const std::vector<Item>>(std::move(items));
        storage = kept;
        size = kept->size();
        return *kept;
    }
};

/// Makes a small table from rows that were worked out beforehand. Each column has its key as its
/// heading, unless headings are given.
TypedTable table_of_rows(std::string key, const std::vector<std::string>& keys,
                         std::vector<TypedCell::List> rows,
                         const std::vector<std::string>& headings = {});

/// For a table with a row for each item. With `of = cells_of(items)`, both `of(&Item::name)` and
/// `of(function_of_an_item)` give a column's cells.
auto cells_of(const auto& items) {
    return [all = std::span(items)](const auto& get) -> CellOf {
        return
            [all, get = get](std::size_t row) -> TypedCell { return std::invoke(get, all[row]); };
    };
}

}  // namespace tourney
