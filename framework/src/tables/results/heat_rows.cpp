#include "tables/results/heat_rows.hpp"

#include "core/text.hpp"
#include "tables/read/cell_text.hpp"
#include "tables/results/heat_places.hpp"
#include "tables/results/row_counts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace tourney {
namespace {

/// The cells that say which heat a row belongs to.
struct HeatCells {
    std::string_view label;
    std::string_view kind;
    std::string_view round;
    std::string_view stage;
    std::string_view season;
    std::string_view event;
    DateReadings moments{no_moment, no_moment, no_moment};

    friend bool operator==(const HeatCells&, const HeatCells&) = default;

    [[nodiscard]] std::int32_t day() const {
        return moments[0] != no_moment ? day_of(moments[0]) : no_date;
    }
};

/// A spreadsheet may write 3 as 3.0.
std::string_view without_zero_fraction(std::string_view cell) {
    const bool has_one = cell.ends_with(".0") && is_digits(cell.substr(0, cell.size() - 2));
    return cell.substr(0, cell.size() - (has_one ? 2 : 0));
}

class HeatReader {
public:
    HeatReader(const Table& table, const ResultLayout& layout, ResultNames& names)
        : table_(&table), layout_(&layout), columns_(layout.heats.value()), names_(&names) {}

    void add(std::size_t row, const DateReadings& moments) {
        if (const HeatCells cells = cells_of(row, moments); cells != above_ || row == 0) {
            above_ = cells;
            current_ = index_of(cells, row);
        }
        HeatRows& heat = heats_[current_];
        Seat seat = read_result(row);
        const bool has_result = seat != Seat();
        if (!has_result && is_blank(cell(row, layout_->sides[0]))) {
            return;  // it may be a heading, or a heat to come that nobody is seated in
        }
        seat.entrant = names_->identify(*table_, *layout_, row, 0, !has_result);
        heat.is_played = heat.is_played || has_result;
        if (seat.entrant == bye && has_result) {
            table_->refuse(row, "a bye has no result in a heat; delete the row");
        }
        if (seat.entrant == nobody) {
            heat.unknown_row = row;
        } else if (seat.entrant != bye) {
            heat.seats.push_back(seat);
            heat.rows.push_back(row);
        }
    }

    std::vector<ResultRow> results(std::uint32_t file) {
        sort_by_numbers();
        std::vector<ResultRow> rows;
        for (HeatRows& heat : heats_) {
            check(heat);
            const HeatCells& cells = heat.cells;
            ResultRow& read = rows.emplace_back(ResultRow{
                result_of({std::move(heat.seats), count_name(cells.kind), clean_name(cells.label)},
                          heat.is_played ? Result::Kind::played : Result::Kind::fixture)});
            read.result.line = table_->line(heat.first_row);
            read.result.file = file;
            read.result.date = cells.day();
            read.moments = cells.moments;
            read.set_round(
                read_cell_round(cells.round),
                layout_->stage ? std::optional(read_cell_round(cells.stage)) : std::nullopt);
        }
        return rows;
    }

private:
    struct HeatRows {
        HeatCells cells;
        std::size_t first_row = 0;
        std::vector<Seat> seats = {};
        std::vector<std::size_t> rows = {};                     // by seat
        std::optional<std::size_t> unknown_row = std::nullopt;  // of an entrant such as TBD
        bool is_played = false;
    };

    [[nodiscard]] std::string_view cell(std::size_t row, ResultLayout::Column column) const {
        return column && !is_blank(table_->cell(row, *column)) ? table_->text(row, *column) : "";
    }

    /// People often write a value only in the first row that has it. So an empty cell repeats the
    /// one above, though a kind does so only under an empty label, and a date only within a round
    /// or a heat.
    [[nodiscard]] HeatCells cells_of(std::size_t row, const DateReadings& moments) const {
        const auto filled = [&](ResultLayout::Column column, std::string_view above) {
            const std::string_view text = without_zero_fraction(cell(row, column));
            return text.empty() ? above : text;
        };
        const auto first = [](const std::vector<std::size_t>& columns) {
            return columns.empty() ? std::nullopt : std::optional(columns[0]);
        };
        HeatCells cells{
            .label = filled(columns_.label, above_.label),
            .kind = filled(columns_.kind, cell(row, columns_.label).empty() ? above_.kind : ""),
            .round = filled(layout_->round, above_.round),
            .stage = filled(layout_->stage, above_.stage),
            .season = filled(first(layout_->seasons), above_.season),
            .event = filled(first(layout_->events), above_.event),
            .moments = moments};
        if (cells.label.empty()) {
            table_->refuse(row, fmt::format("the cell under {} is empty; name the heat",
                                            quote(table_->headers()[columns_.label])));
        }
        if (cell(row, layout_->date).empty() && cells.round == above_.round &&
            (cells.label == above_.label || !cells.round.empty()) && row > 0) {
            cells.moments = above_.moments;
        }
        return cells;
    }

    std::size_t index_of(const HeatCells& cells, std::size_t row) {
        const std::string key =
            fmt::format("{}\n{}\n{}\n{}\n{}\n{}\n{}", fold(cells.label), count_name(cells.kind),
                        fold(cells.round), fold(cells.stage), fold(cells.season), fold(cells.event),
                        cells.day());
        const auto [known, is_new] = indices_.try_emplace(key, heats_.size());
        if (is_new) {
            heats_.push_back({cells, row});
        }
        return known->second;
    }

    /// Reads all of a seat but its entrant. A mark may also stand under score or status. Racing
    /// gives a place to some who retire, and that place stands.
    [[nodiscard]] Seat read_result(std::size_t row) const {
        Seat seat;
        if (const std::string_view text = cell(row, columns_.place); !text.empty()) {
            const std::optional read = read_cell_place(text);
            if (!read) {
                table_->refuse(row, quote(text) +
                                        " is no place; write a number from 1, or DNF, DSQ "
                                        "or DNS, or nothing in a heat to come");
            }
            seat.place = read->place;
            seat.mark = read->mark;
        }
        const std::string_view score = cell(row, columns_.score);
        Mark mark = read_cell_mark(score);
        if (!score.empty() && mark == Mark::none) {
            seat.score = table_->number(row, columns_.score.value());
        }
        mark = mark != Mark::none ? mark : read_cell_mark(cell(row, layout_->status));
        if (seat.mark == Mark::none && mark != Mark::none &&
            (seat.place == 0 || mark != Mark::unfinished)) {
            seat.place = 0;
            seat.mark = mark;
        }
        if (!cell(row, columns_.bonus).empty()) {
            const double bonus = table_->number(row, columns_.bonus.value());
            if (std::abs(bonus) > most_bonus) {
                table_->refuse(row, quote(cell(row, columns_.bonus)) +
                                        " is no bonus; give a number from -1000 to 1000");
            }
            seat.bonus = static_cast<std::int32_t>(std::lround(100 * bonus));
        }
        return seat;
    }

    /// A table that is sorted by name meets its heats in any order.
    void sort_by_numbers() {
        const auto number = [](const HeatRows& heat) { return first_number(heat.cells.label); };
        const auto words = [](const HeatRows& heat) {
            std::string text = fold(heat.cells.label);
            std::erase_if(text, [](char c) { return c >= '0' && c <= '9'; });
            return text;
        };
        std::set<std::uint32_t> numbers{0};
        if (std::ranges::all_of(heats_, [&](const HeatRows& heat) {
                return numbers.insert(number(heat)).second && words(heat) == words(heats_[0]);
            })) {
            std::ranges::sort(heats_, {}, number);
        }
    }

    void check(HeatRows& heat) const {
        const auto refuse = [&](std::size_t row, const std::string& why) {
            table_->refuse(row, fmt::format("in the heat {}, {}", quote(heat.cells.label), why));
        };
        std::map<Entrant, std::size_t> rows;
        for (std::size_t seat = 0; seat < heat.seats.size(); ++seat) {
            const Entrant entrant = heat.seats[seat].entrant;
            if (const auto [first, is_new] = rows.emplace(entrant, heat.rows[seat]); !is_new) {
                refuse(heat.rows[seat],
                       fmt::format("{} is also on line {}; delete one row, or tell two heats apart "
                                   "by their names or by a column round",
                                   quote(names_->all()[entrant]), table_->line(first->second)));
            }
        }
        if (heat.unknown_row && heat.is_played) {
            refuse(*heat.unknown_row, "this entrant is not known yet, though others have a result");
        }
        if (heat.unknown_row) {
            heat.seats.clear();
        }
        if (heat.seats.size() == 1) {
            refuse(heat.rows[0], quote(names_->all()[heat.seats[0].entrant]) +
                                     " is alone; spell the heat, its kind, its round and its date "
                                     "alike in all its rows");
        }
        if (const std::optional fault =
                heat.is_played ? settle_places(heat.seats, names_->all()) : std::nullopt) {
            refuse(heat.rows[fault->seat],
                   fault->why + (fault->is_in_scores ? "; correct them, or add ⟨column score=⟩ to "
                                                       "go by the places alone"
                                                     : ""));
        }
    }

    const Table* table_;
    const ResultLayout* layout_;
    ResultLayout::Heats columns_;
    ResultNames* names_;
    std::vector<HeatRows> heats_;
    std::map<std::string, std::size_t> indices_;
    HeatCells above_;
    std::size_t current_ = 0;  // the heat of the row above
};

}  // namespace

std::vector<ResultRow> read_heat_rows(const Table& table, const ResultLayout& layout,
                                      std::uint32_t file, std::span<const DateReadings> dates,
                                      ResultNames& names) {
    HeatReader reader(table, layout, names);
    for (std::size_t row = 0; row < table.size(); ++row) {
        reader.add(row, dates[row]);
    }
    return reader.results(file);
}

}  // namespace tourney
