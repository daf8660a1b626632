/// Cutting a bracket into pieces that each fit a sheet of paper.
#pragma once

#include "reports/pictures/brackets/bracket_chart.hpp"

namespace tourney::pictures {

/// Some trees of one part of a chart, within a range of its columns.
struct Piece {
    std::size_t part;
    std::size_t first_column;
    std::size_t end_column;
    std::vector<std::size_t> roots;
    std::string heading;

    /// Whether a box is in its part and its columns.
    [[nodiscard]] bool holds(const BracketChart& chart, std::size_t box) const;
};

/// Cuts a part into `count` bands, each with about as many columns.
std::vector<Piece> bands_of(const BracketChart& chart, std::size_t part, std::size_t count);

/// Cuts between columns, and then between trees into pieces of about the same height.
std::vector<Piece> pieces_of(const BracketChart& chart, std::size_t part);

}  // namespace tourney::pictures
