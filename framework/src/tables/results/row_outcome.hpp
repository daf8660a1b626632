/// What one row of results says of how its match ended.
#pragma once

#include "core/result.hpp"
#include "tables/results/cell_status.hpp"
#include "tables/results/row_scores.hpp"

namespace tourney {

class OutcomeReader {
public:
    /// Both must outlive the reader.
    OutcomeReader(const Table& table, const ResultLayout& layout);

    /// Reads the columns for the status and for comments together. Refuses a status that is not
    /// known.
    [[nodiscard]] MatchStatus status(std::size_t row) const;

    /// Whether the row's match is still to be played, or to be finished.
    [[nodiscard]] bool is_open(std::size_t row, MatchStatus status) const;

    /// Sets the kind, the outcome and the ending of a match that is not open.
    void read_match(std::size_t row, MatchStatus status, Result& result) const;

    /// Sets the kind and the points of a bye, for the side that has it: 0 or 1.
    void read_bye(std::size_t row, std::size_t side, Result& result) const;

private:
    [[nodiscard]] std::string_view cell(std::size_t row, ResultLayout::Column column) const;
    [[nodiscard]] std::string described(std::size_t row, std::size_t column) const;
    [[nodiscard]] bool lacks_score(std::size_t row) const;
    [[nodiscard]] MatchStatus status_in_comments(std::size_t row) const;
    [[nodiscard]] std::optional<Winner> side_named(std::size_t row,
                                                   ResultLayout::Column column) const;
    [[nodiscard]] std::optional<Winner> named_winner(std::size_t row) const;
    void read_shootout(std::size_t row, const CellScore& score, Result& result) const;
    [[nodiscard]] CellScore one_score(std::size_t row, std::size_t column,
                                      MatchStatus status) const;
    [[nodiscard]] CellScore score_of_winner(std::size_t row) const;
    [[nodiscard]] std::optional<double> bye_score(std::size_t row, std::size_t side) const;
    void read_won_match(std::size_t row, MatchStatus status, Result& result) const;
    void read_sided_match(std::size_t row, MatchStatus status, Result& result) const;
    [[nodiscard]] Decided decided(std::size_t row, MatchStatus status) const;
    void read_ending(std::size_t row, MatchStatus status, Result& result) const;
    void settle_winner(std::size_t row, Result& result) const;

    const Table* table_;
    const ResultLayout* layout_;
    ScoreReader scores_;
    bool heeds_overtime_;
};

}  // namespace tourney
