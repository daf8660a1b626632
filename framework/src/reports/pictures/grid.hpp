/// Tables of text: standings, pairings and cross-tables.
#pragma once

#include "events/sheet/event_sheet.hpp"
#include "reports/pictures/page.hpp"

namespace tourney::pictures {

using Grid = EventSheet::Grid;

inline constexpr std::size_t most_grid_rows = 4096;

/// One too wide for paper is cut into blocks that each repeat the names. `unlisted` counts rows
/// that the caller has already left out.
Section grid_section(const Grid& grid, std::size_t unlisted = 0);

/// With a drawing of the grid in one piece.
Exhibit grid_exhibit(const Grid& grid, std::size_t unlisted = 0);

/// How many cells of it a page shows.
std::size_t cells_shown(const Grid& grid);

}  // namespace tourney::pictures
