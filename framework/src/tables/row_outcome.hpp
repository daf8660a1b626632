/// What one row of results says of how its match ended.
#pragma once

#include "core/result.hpp"
#include "tables/cell_scores.hpp"
#include "tables/result_layout.hpp"

#include <unordered_map>

namespace tourney {

/// Empty, or what stands for that.
bool is_blank(std::string_view cell);

class OutcomeReader {
public:
    /// All three must outlive the reader.
    OutcomeReader(const Table& table, const ResultLayout& layout, Notes& notes);

    /// Whether the row's match is still to be played.
    bool is_open(std::size_t row);

    /// Sets the kind, the outcome and the shoot-out of a match that is not open.
    void read_match(std::size_t row, Result& result);

    /// Sets the kind and the points of a bye, for the side that has it: 0 or 1.
    void read_bye(std::size_t row, std::size_t side, Result& result);

    /// A column of TRUE and FALSE, or of yes and no. Anything else is false, with a note.
    bool read_truth(std::size_t row, ResultLayout::Column column);

private:
    enum class Status : std::uint8_t { none, unplayed, walkover };

    [[nodiscard]] std::string_view cell(std::size_t row, ResultLayout::Column column) const;
    [[nodiscard]] Status status(std::size_t row) const;
    [[nodiscard]] std::optional<Winner> side_named(std::size_t row,
                                                   ResultLayout::Column column) const;
    [[nodiscard]] std::optional<Winner> named_winner(std::size_t row) const;
    [[nodiscard]] std::optional<Winner> shootout_winner(std::size_t row,
                                                        const CellScore& score) const;
    [[nodiscard]] double side_score(std::size_t row, std::size_t column) const;
    [[nodiscard]] bool has_only_minus_one();
    const std::optional<CellScore>& score_cell(std::size_t row);
    CellScore two_scores(std::size_t row, const ColumnPair& columns);
    CellScore one_score(std::size_t row, std::size_t column);
    std::optional<double> bye_score(std::size_t row, std::size_t side);
    void read_won_match(std::size_t row, Result& result);
    void settle_winner(std::size_t row, Result& result) const;
    void note(std::size_t row, std::string text);

    const Table* table_;
    const ResultLayout* layout_;
    Notes* notes_;
    std::unordered_map<std::string_view, std::optional<CellScore>> cells_read_;
    std::optional<bool> only_minus_one_;
};

}  // namespace tourney
