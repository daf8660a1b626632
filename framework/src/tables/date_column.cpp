#include "tables/date_column.hpp"

#include "core/text.hpp"
#include "tables/cell_scores.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

namespace tourney {
namespace {

/// Whether the dates only rise or only fall, as those of most files do.
bool runs_one_way(std::vector<Moment> moments) {
    std::erase(moments, no_moment);
    return std::ranges::is_sorted(moments) || std::ranges::is_sorted(moments, std::greater());
}

/// The moments of each reading that fits every date.
std::vector<std::vector<Moment>> fitting_readings(const Table& table, std::size_t column,
                                                  Notes& notes) {
    std::vector<std::vector<Moment>> readings(std::tuple_size_v<DateReadings>);
    std::unordered_map<std::string_view, DateReadings> cells_read;
    for (std::size_t row = 0; row < table.size(); ++row) {
        const std::string_view text = table.cell(row, column);
        const auto [known, is_new] = cells_read.try_emplace(text);
        DateReadings& cell = known->second;
        if (is_new) {
            cell = read_cell_date(text);
        }
        const bool is_date = std::ranges::max(cell) != no_moment;
        if (!is_date) {
            const std::optional word = read_cell_score(text);
            if (!word || word->kind != CellScore::Kind::open) {
                add_note(notes, {Note::Topic::order, table.source(), table.line(row),
                                 fmt::format("the cell under {} is not read as a date, so it does "
                                             "not order its row; write dates as 2024-03-01",
                                             quote(table.headers()[column]))});
            }
        }
        for (std::size_t way = 0; way < cell.size(); ++way) {
            // One that has missed a date stays short.
            if (readings[way].size() == row && (!is_date || cell[way] != no_moment)) {
                readings[way].push_back(cell[way]);
            }
        }
    }
    std::erase_if(readings, [&](const auto& moments) { return moments.size() != table.size(); });
    readings.erase(std::ranges::unique(readings).begin(), readings.end());
    return readings;
}

}  // namespace

DateColumn read_date_column(const Table& table, std::size_t column, Notes& notes) {
    std::vector<std::vector<Moment>> readings = fitting_readings(table, column, notes);
    if (readings.empty()) {
        notes.push_back({Note::Topic::order, table.source(), 0,
                         fmt::format("some dates under {} have the day first and some the month, "
                                     "so none orders the rows; write dates as 2024-03-01",
                                     quote(table.headers()[column]))});
        return {std::vector(table.size(), no_moment), {}, {}};
    }
    std::ranges::stable_partition(readings, runs_one_way);
    DateColumn dates{std::move(readings[0]), {}, {}};
    if (readings.size() > 1 && readings[1] != dates.moments) {
        dates.rivals = std::move(readings[1]);
        const auto [taken, rival] = std::ranges::mismatch(dates.moments, dates.rivals);
        const auto row = static_cast<std::size_t>(taken - dates.moments.begin());
        dates.doubt =
            fmt::format("{} is read as {}, but could be {}", quote(table.cell(row, column)),
                        moment_text(*taken), moment_text(*rival));
    }
    return dates;
}

}  // namespace tourney
