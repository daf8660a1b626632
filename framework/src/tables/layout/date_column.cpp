#include "tables/layout/date_column.hpp"

#include "core/text.hpp"
#include "tables/layout/header.hpp"
#include "tables/results/cell_scores.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bitset>
#include <unordered_map>

namespace tourney {
namespace {

constexpr DateReadings undated{no_moment, no_moment, no_moment};

/// Day first, month first and year first, as in DateReadings.
using DateOrders = std::bitset<3>;

struct DateCells {
    std::vector<DateReadings> rows;
    DateOrders fitting = DateOrders().set();  // the orders that suit every date so far
    std::size_t last_narrowed = 0;            // the last row that ruled an order out
};

DateCells read_date_cells(const Table& table, ResultLayout::Column column) {
    DateCells cells{std::vector(table.size(), undated)};
    std::unordered_map<std::string_view, DateReadings> cells_read;
    for (std::size_t row = 0; column && row < table.size(); ++row) {
        const auto [known, is_new] = cells_read.try_emplace(table.cell(row, *column));
        if (is_new) {
            known->second = read_cell_date(known->first);
        }
        cells.rows[row] = known->second;
        for (std::size_t order = 0; known->second != undated && order < undated.size(); ++order) {
            if (cells.fitting[order] && known->second[order] == no_moment) {
                cells.fitting.reset(order);
                cells.last_narrowed = row;
            }
        }
    }
    return cells;
}

/// Whether the dates only rise or only fall, as those of most files do.
bool runs_one_way(const DateCells& cells, std::size_t order) {
    std::vector<Moment> moments;
    for (const DateReadings& row : cells.rows) {
        if (row[order] != no_moment) {
            moments.push_back(row[order]);
        }
    }
    return std::ranges::is_sorted(moments) || std::ranges::is_sorted(moments, std::greater());
}

/// A row whose date is not understood could be before all the others, or after them.
DateReadings at_any_time(std::size_t row) {
    constexpr Moment far = Moment{1} << 40U;
    return {no_moment, -far - static_cast<Moment>(row), far + static_cast<Moment>(row)};
}

bool says_no_date(std::string_view cell) {
    const std::optional word = read_cell_score(cell);
    return is_blank(cell) || (word && word->kind == CellScore::Kind::open);
}

class DateResolver {
public:
    DateResolver(const Table& table, std::uint32_t file, Dates& dates)
        : table_(&table), file_(file), dates_(&dates) {}

    /// Puts each row's readings in the sequence of `orders`, which lists the orders that suit the
    /// whole column, the likeliest first. Notes a date that has two readings, or none.
    void resolve(std::size_t column, DateCells& cells, std::vector<std::size_t> orders) {
        if (orders.empty()) {
            note_ambiguous_order(cells.last_narrowed,
                                 "some dates have the day first and some the month" + advice());
            std::ranges::fill(cells.rows, undated);
            orders = {0};
        }
        orders.resize(undated.size(), orders[0]);
        for (std::size_t row = 0; row < table_->size(); ++row) {
            DateReadings& moments = cells.rows[row];
            const std::string_view text = table_->cell(row, column);
            moments = {moments[orders[0]], moments[orders[1]], moments[orders[2]]};
            const Moment alternative = moments[moments[1] != moments[0] ? 1 : 2];
            if (alternative != moments[0] && !dates_->ambiguous_day) {
                const std::string ambiguity =
                    fmt::format("{} could be {} or {}", quote(text), moment_text(moments[0]),
                                moment_text(alternative));
                dates_->ambiguous_day = {file_, table_->line(row),
                                         ambiguity + "; write the dates with the year first"};
                note_ambiguous_order(row, ambiguity + advice());
            } else if (moments == undated && !text.empty() && !says_no_date(text)) {
                note_ambiguous_order(row, quote(text) + " is no date" + advice());
                moments = at_any_time(row);
            }
        }
    }

    /// An unread column such as "Date played" may hold the rounds or the dates, so the rows could
    /// be in any order.
    void leave_unread(std::size_t column, DateCells& cells) {
        const std::string& header = table_->headers()[column];
        const char* ours = header_key(header).starts_with("round") ? "round" : "date";
        note_ambiguous_order(
            0, fmt::format("there is no column called {0}; add {1} if {2} is that, or "
                           "⟨column {0}=⟩ if the rows are in the order of play",
                           ours, renaming_hint(ours, header), quote(header)));
        for (std::size_t row = 0; row < table_->size(); ++row) {
            cells.rows[row] = at_any_time(row);
        }
    }

private:
    static std::string advice() {
        return ", and the order of play matters here; write the dates with the year first, or add "
               "⟨column date=⟩ if the rows are in that order";
    }

    void note_ambiguous_order(std::size_t row, const std::string& why) {
        if (!dates_->ambiguous_order) {
            dates_->ambiguous_order = {file_, table_->line(row), why};
        }
    }

    const Table* table_;
    std::uint32_t file_;
    Dates* dates_;
};

}  // namespace

Dates read_dates(std::span<const Table> tables, std::span<const ResultLayout> layouts) {
    std::vector<DateCells> all;
    DateOrders shared = DateOrders().set();
    for (std::size_t file = 0; file < tables.size(); ++file) {
        all.push_back(read_date_cells(tables[file], layouts[file].date));
        shared &= all.back().fitting;
    }
    std::vector<std::size_t> by_likelihood{0, 1, 2};
    std::ranges::stable_partition(by_likelihood, [&](std::size_t order) {
        return std::ranges::all_of(
            all, [&](const DateCells& cells) { return runs_one_way(cells, order); });
    });
    Dates dates;
    for (std::uint32_t file = 0; file < tables.size(); ++file) {
        // Files that are given together write their dates in one way, if they can.
        const DateOrders fitting = shared.any() ? shared : all[file].fitting;
        std::vector<std::size_t> orders = by_likelihood;
        std::erase_if(orders, [&](std::size_t order) { return !fitting[order]; });
        DateResolver resolver(tables[file], file, dates);
        const ResultLayout& layout = layouts[file];
        if (layout.date) {
            resolver.resolve(*layout.date, all[file], std::move(orders));
        } else if (layout.unread_order) {
            resolver.leave_unread(*layout.unread_order, all[file]);
        }
        dates.moments.push_back(std::move(all[file].rows));
    }
    return dates;
}

}  // namespace tourney
