#include "core/text.hpp"
#include "reports/pictures/bracket_picture.hpp"
#include "reports/pictures/grid.hpp"
#include "reports/pictures/pages.hpp"

namespace tourney::pictures {
namespace {

/// Of all the grids together.
constexpr std::size_t most_crosstable_cells = 300'000;

}  // namespace

Page event_page(const EventSheet& sheet) {
    Page page;
    page.title = sheet.name;
    page.lines = {sheet.summary};
    page.seed = sheet.seed;
    if (sheet.tree) {
        const BracketState& state = *sheet.tree->state;
        const Cast cast{[&](Entrant entrant) { return sheet.players.at(entrant); },
                        sheet.tree->seeds};
        const bool walkovers =
            std::ranges::any_of(sheet.tree->results, &EventSheet::Decided::walkover);
        std::string lead = "Winners are in bold";
        lead += walkovers ? ", and w/o is a walkover." : ".";
        lead += " Matches are numbered within the bracket.";
        if (state.champion() == nobody) {
            lead += " A heavy frame marks a match that can be played now.";
        } else {
            page.lines.push_back("Winner: " + shorten(cast.name(state.champion()), 100));
        }
        page.add(bracket_exhibit(chart_of(state, sheet.tree->results), cast, lead));
    }
    std::size_t cells = 0;
    std::size_t left_out = 0;
    for (const Grid& grid : sheet.grids) {
        if (cells + cells_shown(grid) > most_crosstable_cells) {
            ++left_out;
            continue;
        }
        cells += cells_shown(grid);
        if (page.sections.empty()) {
            page.add(grid_exhibit(grid));
        } else {
            page.sections.push_back(grid_section(grid));
        }
    }
    if (left_out > 0) {
        page.sections.back().html += note("Left out: " + counted(left_out, "more table") + ".");
    }
    return page;
}

}  // namespace tourney::pictures
