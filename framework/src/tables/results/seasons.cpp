#include "tables/results/seasons.hpp"

#include "core/text.hpp"
#include "tables/layout/date_column.hpp"
#include "tables/results/cell_rounds.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tourney {
namespace {

struct SeasonRows {
    std::string name;
    std::map<std::size_t, std::vector<std::size_t>> rows = {};  // by table
    Moment start = no_moment;
};

/// A spreadsheet may write the year as 2031.0, and 2030/31 is the same as 2030-31.
std::string season_key(std::string_view name) {
    name.remove_suffix(name.ends_with(".0") ? 2 : 0);
    std::string key = fold(name);
    replace_all(key, "\u2013", "-");
    replace_all(key, "/", "-");
    return key;
}

class SeasonSorter {
public:
    /// A row without a season belongs to that of the row above, or else to the table's first.
    /// Returns false if no row has one.
    bool add(const Table& table, std::size_t file, std::size_t column,
             std::span<const DateReadings> dates) {
        std::size_t first = 0;
        while (first < table.size() && is_blank(table.cell(first, column))) {
            ++first;
        }
        std::size_t index = 0;
        std::string_view name;
        for (std::size_t row = 0; first < table.size() && row < table.size(); ++row) {
            const std::string_view cell = table.cell(std::max(row, first), column);
            if (cell != name && !is_blank(cell)) {
                name = cell;
                index = index_of(name);
            }
            SeasonRows& season = seasons_[index];
            season.rows[file].push_back(row);
            if (const Moment moment = dates[row][0]; moment != no_moment) {
                season.start = season.start == no_moment ? moment : std::min(season.start, moment);
            }
        }
        return first < table.size();
    }

    std::vector<SeasonRows> in_order() && {
        const bool are_dated = std::ranges::count(seasons_, no_moment, &SeasonRows::start) == 0;
        std::ranges::stable_sort(seasons_, {}, [&](const SeasonRows& season) {
            return are_dated ? season.start : Moment{first_number(season.name)};
        });
        return std::move(seasons_);
    }

private:
    std::size_t index_of(std::string_view name) {
        const auto [known, is_new] = indices_.try_emplace(season_key(name), seasons_.size());
        if (is_new) {
            seasons_.push_back({tidy(name)});
        }
        return known->second;
    }

    std::vector<SeasonRows> seasons_;
    std::map<std::string, std::size_t> indices_;
};

void drop_seasons_after(std::string_view last, std::vector<SeasonRows>& seasons,
                        const Table& table) {
    if (seasons.empty()) {
        table.refuse_header("no row names its season; leave out ⟨season⟩, or add "
                            "⟨column season=HEADER⟩");
    }
    const auto found = std::ranges::find(
        seasons, season_key(last), [](const SeasonRows& one) { return season_key(one.name); });
    if (found == seasons.end()) {
        table.refuse_header(fmt::format(
            "no row is of the season {}; ⟨season⟩ takes {}", quote(last),
            seasons.size() == 1 ? quote(seasons[0].name)
                                : fmt::format("one from {} to {}", quote(seasons[0].name),
                                              quote(seasons.back().name))));
    }
    seasons.erase(found + 1, seasons.end());
}

}  // namespace

std::vector<Season> split_seasons(std::vector<Table> tables, std::string_view last) {
    std::vector<ResultLayout> layouts;
    std::ranges::transform(tables, std::back_inserter(layouts), find_layout);
    const Dates dates = read_dates(tables, layouts);
    SeasonSorter sorter;
    std::vector<bool> is_split(tables.size());
    for (std::size_t file = 0; file < tables.size(); ++file) {
        const std::vector<std::size_t>& columns = layouts[file].seasons;
        is_split[file] =
            !columns.empty() && sorter.add(tables[file], file, columns[0], dates.moments[file]);
    }
    std::vector found = std::move(sorter).in_order();
    if (!last.empty() && !tables.empty()) {
        drop_seasons_after(last, found, tables[0]);
    }
    found.resize(std::max<std::size_t>(found.size(), 1));
    std::vector<Season> seasons;
    for (const SeasonRows& one : found) {
        Season& season = seasons.emplace_back(Season{one.name, {}});
        for (std::size_t file = 0; file < tables.size(); ++file) {
            if (const auto rows = one.rows.find(file); rows != one.rows.end()) {
                season.tables.push_back(tables[file].with_rows(rows->second));
            } else if (!is_split[file] && &one == &found.back()) {
                season.tables.push_back(std::move(tables[file]));
            }
        }
    }
    return seasons;
}

}  // namespace tourney
