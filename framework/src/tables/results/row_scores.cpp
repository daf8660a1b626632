#include "tables/results/row_scores.hpp"

#include "core/text.hpp"
#include "tables/read/cell_numbers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace tourney {
namespace {

CellScore absence_of(bool first, bool second) {
    if (first && second) {
        return {CellScore::Kind::both_absent};
    }
    return {first ? CellScore::Kind::first_absent : CellScore::Kind::second_absent};
}

/// A shoot-out has a winner, who has scored at least twice and leads by at most three.
bool may_be_shootout(const CellScore& cell) {
    if (!cell.score || !cell.half_time || (*cell.score)[0] != (*cell.score)[1]) {
        return false;
    }
    const auto [low, high] = std::ranges::minmax(*cell.half_time);
    return high >= 2 && high > low && high <= low + 3;
}

}  // namespace

ScoreReader::ScoreReader(const Table& table, const ResultLayout& layout)
    : table_(&table), layout_(&layout) {
    survey_cells();
    if (layout.scores) {
        survey_pairs(*layout.scores);
    }
}

std::string_view ScoreReader::text(std::size_t row) const {
    const std::string_view cell = layout_->score ? table_->cell(row, *layout_->score) : "";
    return is_blank(cell) ? "" : cell;
}

void ScoreReader::survey_cells() {
    for (std::size_t row = 0; row < table_->size(); ++row) {
        const auto [known, is_new] = cells_.try_emplace(text(row));
        if (is_new) {
            known->second = read_cell_score(known->first);
        }
        const std::optional<CellScore>& cell = known->second;
        if (cell && cell->score && !may_be_time(text(row))) {
            first_of_last_times_ = row + 1;
            has_high_scores_ = has_high_scores_ || (std::ranges::max(*cell->score) >= 10 &&
                                                    text(row).find(':') != std::string_view::npos);
            has_half_times_ = has_half_times_ || (cell->half_time && !may_be_shootout(*cell));
        }
    }
}

/// Bracket sites write -1 against 0 for a side that was disqualified. But if the table has any
/// other score below 0, then -1 is an ordinary score in this game.
void ScoreReader::survey_pairs(const ColumnPair& columns) {
    for (std::size_t row = 0; row < table_->size() && !has_scores_below_zero_; ++row) {
        const auto score = [&](std::size_t side) {
            const std::string_view cell = table_->cell(row, columns[side]);
            const NumberReadings readings = read_cell_number(cell);
            return readings.with_point.value_or(readings.with_comma.value_or(0));
        };
        const auto [low, high] = std::minmax({score(0), score(1)});
        has_scores_below_zero_ = low < 0 && (low != -1 || (high != 0 && high != -1));
    }
}

const std::optional<CellScore>& ScoreReader::in_one_cell(std::size_t row) const {
    return cells_.at(text(row));
}

double ScoreReader::side_score(std::size_t row, std::size_t column) const {
    const std::string_view cell = table_->cell(row, column);
    const bool has_half = cell.ends_with("½") || cell == "1/2";
    const std::optional half = has_half ? read_side_score(cell) : std::nullopt;
    return half ? *half : table_->number(row, column);
}

CellScore ScoreReader::in_two_cells(std::size_t row, const ColumnPair& columns) const {
    const std::string_view first = table_->cell(row, columns[0]);
    const std::string_view second = table_->cell(row, columns[1]);
    if (!is_digits(first) || !is_digits(second)) {
        if (is_blank(first) && is_blank(second)) {
            return {CellScore::Kind::walkover};
        }
        const bool first_out = marks_absence(first) || (second == "+" && is_blank(first));
        const bool second_out = marks_absence(second) || (first == "+" && is_blank(second));
        if (first_out || second_out) {
            return absence_of(first_out, second_out);
        }
    }
    const ScorePair score{side_score(row, columns[0]), side_score(row, columns[1])};
    if ((score[0] == -1 || score[1] == -1) && !has_scores_below_zero_) {
        return absence_of(score[0] == -1, score[1] == -1);
    }
    return {CellScore::Kind::played, score};
}

/// In handball 22:25 is a score, unless it is one of several such cells that end the table.
void ScoreReader::refuse_kick_off(std::size_t row) const {
    const bool ends_table =
        row >= first_of_last_times_ && first_of_last_times_ + 1 < table_->size();
    if (may_be_time(text(row)) && (!has_high_scores_ || ends_table)) {
        std::string score(text(row));
        replace_all(score, ":", "-");
        table_->refuse(row, fmt::format("{} could be a score or the time of the kick-off; write a "
                                        "score as {}, and leave the cell of a fixture empty",
                                        quote(text(row)), score));
    }
}

void ScoreReader::refuse_unclear_brackets(std::size_t row) const {
    const std::optional<CellScore>& cell = in_one_cell(row);
    if (cell && may_be_shootout(*cell) && !has_half_times_ &&
        fold(text(row)).find("ht") == std::string::npos) {
        table_->refuse(row, quote(text(row)) +
                                " could show a shoot-out or the score at half-time; write pens or "
                                "HT inside the brackets");
    }
}

}  // namespace tourney
