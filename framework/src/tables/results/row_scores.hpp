/// Reads a row's score. The rest of the column decides what an ambiguous cell means.
#pragma once

#include "tables/layout/result_layout.hpp"
#include "tables/results/cell_scores.hpp"

#include <unordered_map>

namespace tourney {

class ScoreReader {
public:
    /// Both must outlive the reader.
    ScoreReader(const Table& table, const ResultLayout& layout);

    /// Reads the cell that has both scores. Without such a column the match is open. Returns
    /// nothing for a cell that is no score.
    [[nodiscard]] const std::optional<CellScore>& in_one_cell(std::size_t row) const;

    /// Reads the scores from a column for each side. Two empty cells are a walkover.
    [[nodiscard]] CellScore in_two_cells(std::size_t row, const ColumnPair& columns) const;

    /// Refuses 19:45 among scores such as 2:1.
    void refuse_kick_off(std::size_t row) const;

    /// Refuses 3-3 (3-2), unless other rows show that brackets hold the score at half-time.
    void refuse_unclear_brackets(std::size_t row) const;

private:
    [[nodiscard]] std::string_view text(std::size_t row) const;
    [[nodiscard]] double side_score(std::size_t row, std::size_t column) const;
    void survey_cells();
    void survey_pairs(const ColumnPair& columns);

    const Table* table_;
    const ResultLayout* layout_;
    std::unordered_map<std::string_view, std::optional<CellScore>> cells_;
    bool has_high_scores_ = false;  // some score such as 31:28 cannot be a time
    bool has_half_times_ = false;
    bool has_scores_below_zero_ = false;
    std::size_t first_of_last_times_ = 0;  // from this row on, every score could be a time
};

}  // namespace tourney
