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
    if (!sheet.winner.empty()) {
        page.lines.push_back("Winner: " + shorten(sheet.winner, 100));
    }
    for (const EventSheet::Tree& tree : sheet.trees) {
        const BracketState& state = *tree.state;
        const Cast cast{[&](Entrant entrant) { return sheet.players.at(entrant); }, tree.seeds};
        const bool walkovers = std::ranges::any_of(tree.results, &EventSheet::Decided::walkover);
        std::string lead = "Winners are in bold";
        lead += walkovers ? ", and w/o is a walkover." : ".";
        if (state.champion() == nobody) {
            lead += " A heavy frame marks a match that can be played now.";
        } else if (tree.title.empty()) {
            page.lines.push_back("Winner: " + shorten(cast.name(state.champion()), 100));
        }
        Exhibit exhibit =
            bracket_exhibit(chart_of(state, tree.results, {}, tree.numbers), cast, lead);
        exhibit.section.title += tree.title.empty() ? "" : ", " + tree.title;
        page.add(std::move(exhibit));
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
