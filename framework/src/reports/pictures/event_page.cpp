#include "core/text.hpp"
#include "reports/pictures/bracket_picture.hpp"
#include "reports/pictures/pages.hpp"
#include "reports/renderers/renderers.hpp"
#include "reports/results/event_tables.hpp"

namespace tourney::pictures {
namespace {

/// The limit for the cells of all the tables together.
constexpr std::size_t most_event_cells = 300'000;

}  // namespace

Page event_page(const EventSheet& sheet) {
    Page page;
    page.title = sheet.name;
    page.lines = {sheet.summary};
    page.seed = sheet.seed;
    if (!sheet.winner.empty()) {
        page.lines.push_back("Winner: " + shorten(sheet.winner, 100));
    }
    for (const BracketView& tree : sheet.brackets) {
        const EntrantLabels labels{[&](Entrant entrant) { return sheet.players.at(entrant); },
                                   tree.seeds};
        const bool walkovers = std::ranges::any_of(tree.results, &BracketView::Decided::walkover);
        std::string lead = "Winners are in bold";
        lead += walkovers ? ", and w/o is a walkover." : ".";
        if (tree.state->champion() == nobody) {
            lead += " A heavy frame marks a match that can be played now.";
        } else if (tree.title.empty()) {
            page.lines.push_back("Winner: " + shorten(labels.name(tree.state->champion()), 100));
        }
        IllustratedSection illustrated = bracket_section(chart_of(tree), labels, lead);
        illustrated.section.title += tree.title.empty() ? "" : ", " + tree.title;
        page.add(std::move(illustrated));
    }
    std::size_t cells = 0;
    std::size_t left_out = 0;
    for (const TypedTable& table : event_tables(sheet)) {
        if (cells + html_cells(table) > most_event_cells) {
            ++left_out;
            continue;
        }
        cells += html_cells(table);
        if (page.sections.empty()) {
            page.add(html_section_with_drawing(table));
        } else {
            page.sections.push_back(html_section(table));
        }
    }
    if (left_out > 0) {
        page.sections.back().html += note("Left out: " + counted(left_out, "more table") + ".");
    }
    return page;
}

}  // namespace tourney::pictures
