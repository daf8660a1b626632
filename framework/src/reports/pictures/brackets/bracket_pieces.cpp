#include "reports/pictures/brackets/bracket_pieces.hpp"

#include <fmt/core.h>

namespace tourney::pictures {
namespace {

// A piece of this size is still legible when it is shrunk to an upright sheet of A4.
constexpr std::size_t piece_columns = 4;
constexpr std::size_t piece_rows = 20;

std::size_t rows_under(const BracketChart& chart, const Piece& piece, std::size_t box) {
    std::size_t rows = 0;
    for (const BracketChart::Side& side : chart.boxes[box].sides) {
        rows += piece.holds(chart, side.feeder) ? rows_under(chart, piece, side.feeder) : 0;
    }
    return std::max<std::size_t>(rows, 1);
}

std::vector<Piece> cut_between_trees(const BracketChart& chart, const Piece& band) {
    std::size_t total = 0;
    for (const std::size_t box : band.roots) {
        total += rows_under(chart, band, box);
    }
    const std::size_t wanted = (total + piece_rows - 1) / piece_rows;
    std::vector<Piece> pieces;
    std::size_t done = 0;
    std::size_t rows = piece_rows;  // of the last piece
    for (const std::size_t box : band.roots) {
        const std::size_t more = rows_under(chart, band, box);
        const bool has_its_share = (done + (more / 2)) * wanted >= total * pieces.size();
        if (has_its_share || rows + more > piece_rows) {
            pieces.push_back({band.part, band.first_column, band.end_column, {}, band.heading});
            rows = 0;
        }
        pieces.back().roots.push_back(box);
        rows += more;
        done += more;
    }
    for (std::size_t index = 0; pieces.size() > 1 && index < pieces.size(); ++index) {
        pieces[index].heading += fmt::format(" ({} of {})", index + 1, pieces.size());
    }
    return pieces;
}

}  // namespace

bool Piece::holds(const BracketChart& chart, std::size_t box) const {
    return box != no_box && chart.boxes[box].part == part &&
           chart.boxes[box].column >= first_column && chart.boxes[box].column < end_column;
}

std::vector<Piece> bands_of(const BracketChart& chart, std::size_t part, std::size_t count) {
    const auto edge = [&](std::size_t index) {
        return ((index * chart.parts[part].columns.size()) + count - 1) / count;
    };
    std::vector<Piece> bands;
    for (std::size_t index = 0; index < count; ++index) {
        Piece band{part, edge(index), edge(index + 1), {}, chart.parts[part].name};
        for (std::size_t box = 0; box < chart.boxes.size(); ++box) {
            if (band.holds(chart, box) && !band.holds(chart, chart.boxes[box].next)) {
                band.roots.push_back(box);
            }
        }
        bands.push_back(std::move(band));
    }
    return bands;
}

std::vector<Piece> pieces_of(const BracketChart& chart, std::size_t part) {
    const std::vector<std::string>& columns = chart.parts[part].columns;
    // One column too many is better squeezed in than left on its own.
    const std::size_t bands = columns.size() <= piece_columns + 1
                                  ? 1
                                  : (columns.size() + piece_columns - 1) / piece_columns;
    std::vector<Piece> pieces;
    for (Piece& band : bands_of(chart, part, bands)) {
        if (bands > 1 && band.heading.empty()) {
            band.heading = columns[band.first_column] + " to " + columns[band.end_column - 1];
        } else if (band.first_column > 0) {
            band.heading += ", continued";
        }
        std::ranges::move(cut_between_trees(chart, band), std::back_inserter(pieces));
    }
    return pieces;
}

}  // namespace tourney::pictures
