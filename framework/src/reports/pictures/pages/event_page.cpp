#include "core/text.hpp"
#include "reports/pictures/brackets/bracket_picture.hpp"
#include "reports/pictures/markup.hpp"
#include "reports/pictures/pages/pages.hpp"
#include "reports/renderers/renderers.hpp"
#include "reports/results/event_tables.hpp"

#include <fmt/chrono.h>

#include <ctime>

namespace tourney::pictures {
namespace {

/// The limit for the cells of all the tables together.
constexpr std::size_t most_event_cells = 300'000;

/// A time of the log, in the zone of this computer.
std::string local_time(const std::string& utc) {
    std::tm parts{};
    if (strptime(utc.c_str(), "%Y-%m-%dT%H:%M:%SZ", &parts) == nullptr) {
        return utc;
    }
    return fmt::format("{:%Y-%m-%d %H:%M %Z}", fmt::localtime(timegm(&parts)));
}

/// Puts the points beside the names, where a phone shows them without scrolling.
TypedTable with_points_first(TypedTable table) {
    std::erase_if(table.columns, [](const TypedColumn& column) { return column.heading == "ID"; });
    if (std::ranges::count(table.columns, "Points", &TypedColumn::heading) == 1) {
        TypedColumn& points = *std::ranges::find(table.columns, "Points", &TypedColumn::heading);
        points.at(-1).page_class = "points";
    }
    return table;
}

void add_brackets(Page& page, const EventSheet& sheet) {
    for (const BracketView& tree : sheet.brackets) {
        const EntrantLabels labels{[&](Entrant entrant) { return sheet.players.at(entrant); },
                                   tree.seeds};
        const bool walkovers = std::ranges::any_of(tree.results, &BracketView::Decided::walkover);
        std::string lead = "Winners are in bold";
        lead += walkovers ? ", and w/o is a walkover." : ".";
        if (tree.state->champion() == nobody) {
            lead += " A heavy frame marks a match that can be played now.";
        }
        IllustratedSection illustrated = bracket_section(chart_of(tree), labels, lead);
        illustrated.section.title += tree.title.empty() ? "" : ", " + tree.title;
        page.add(std::move(illustrated));
    }
}

void add_stage_tables(Page& page, const EventSheet& sheet) {
    std::string html;
    for (const StandingsSheet& table : sheet.stage_tables) {
        html += "<div><h3>" + isolated(table.title) + "</h3>\n" +
                html_section(with_points_first(standings_table(table))).html + "</div>\n";
    }
    if (!html.empty()) {
        page.sections.push_back({"Tables", "", "<div class=\"groups\">\n" + html + "</div>\n"});
    }
}

}  // namespace

Page event_page(const EventSheet& sheet) {
    Page page;
    page.title = sheet.title.empty() ? sheet.name : sheet.title;
    page.lines = {sheet.occasion, sheet.summary,
                  sheet.winner.empty() ? "" : "Winner: " + shorten(sheet.winner, 100),
                  sheet.last_change.empty() ? "" : "Last change: " + local_time(sheet.last_change)};
    std::erase(page.lines, "");
    page.seed = sheet.seed;
    page.is_for_wall = true;
    page.refresh_seconds = sheet.refresh_seconds;
    add_brackets(page, sheet);
    add_stage_tables(page, sheet);

    std::vector tables = event_tables(sheet);
    if (!sheet.seats.lines.empty() || !sheet.seats.heats.empty()) {
        TypedTable by_name =
            sheet.seats.lines.empty() ? heats_table(sheet.seats, true) : by_name_table(sheet.seats);
        by_name.title += sheet.seats.lines.empty() ? ", by name" : "";
        tables.insert(tables.end() - std::ssize(sheet.cross_tables), std::move(by_name));
    }
    std::size_t cells = 0;
    std::size_t left_out = 0;
    for (const TypedTable& table : tables) {
        if (cells + html_cells(table) > most_event_cells) {
            ++left_out;
            continue;
        }
        cells += html_cells(table);
        const bool is_standings = &table == tables.data();
        const bool is_cross_table = &table >= &tables.back() + 1 - sheet.cross_tables.size();
        const TypedTable shown = is_standings || is_cross_table ? with_points_first(table) : table;
        if (is_standings && sheet.brackets.empty()) {
            page.add(html_section_with_drawing(shown));
        } else {
            page.sections.push_back(html_section(shown));
        }
        // While groups are being played, their tables are the standings.
        if (is_standings && !sheet.stage_tables.empty() &&
            std::ranges::none_of(sheet.standings.lines, &std::string::empty,
                                 &StandingsSheet::Line::group)) {
            page.sections.pop_back();
        }
    }
    if (left_out > 0) {
        page.sections.back().html += note("Left out: " + counted(left_out, "more table") + ".");
    }
    return page;
}

}  // namespace tourney::pictures
