#include "core/text.hpp"
#include "reports/figures.hpp"
#include "reports/pictures/bracket_picture.hpp"
#include "reports/pictures/markup.hpp"
#include "reports/pictures/pages.hpp"
#include "reports/pictures/title_odds.hpp"
#include "reports/pictures/tree.hpp"
#include "reports/renderers/renderers.hpp"
#include "reports/results/results.hpp"
#include "simulation/answers/answers.hpp"

#include <fmt/core.h>

namespace tourney::pictures {
namespace {

constexpr std::size_t most_entrants_listed = 512;
constexpr std::size_t most_rounds = 10;
constexpr std::size_t most_bands = 20;
constexpr std::size_t most_matches = 6;
constexpr std::size_t most_league_rows = 128;

/// Shows just these figures of the entrants, with their chances shaded.
TypedTable heat_map(const TypedTable& entrants, std::initializer_list<std::string_view> keys) {
    TypedTable map = entrants.showing(keys);
    for (TypedColumn& column : map.columns) {
        if (column.key != "name") {
            column.as(NumberStyle::shaded);
        }
    }
    return map;
}

Section titled(const TypedTable& table, std::string title, std::string lead) {
    return {std::move(title), std::move(lead), html_section(table).html};
}

Section by_round(const TypedTable& entrants, std::size_t rounds) {
    TypedTable map = heat_map(entrants, {"name", "through", rounds > 0 ? "advance" : "win"});
    std::erase_if(map.columns, [&](const TypedColumn& column) {
        return column.key == "advance" && std::get<std::size_t>(column.part) + most_rounds < rounds;
    });
    return titled(map, "How far each gets",
                  rounds > most_rounds
                      ? "The chance of reaching each of the last rounds. Earlier ones are left out."
                      : "The chance of reaching each round.");
}

Section by_place(const TypedTable& entrants, const Forecast& odds) {
    TypedTable map = heat_map(entrants, {"name"});
    const std::vector<std::uint32_t>& ends = odds.measures().outline.band_ends;
    const std::size_t merged = (ends.size() + most_bands - 1) / most_bands;
    for (std::size_t band = 0; band < ends.size(); band += merged) {
        const std::uint32_t first = band == 0 ? 1 : ends[band - 1] + 1;
        const std::uint32_t last = ends[std::min(band + merged, ends.size()) - 1];
        const auto chance = [&, band](Entrant row) {
            return known_chance(odds.shown_bands(row, band, band + merged), odds.runs());
        };
        map.show(first == last ? ordinal(first) : fmt::format("{}–{}", first, last), chance)
            .as(NumberStyle::shaded);
    }
    return titled(map, "Where each finishes",
                  "The chance of finishing in each place, or range of places.");
}

std::vector<Section> heat_maps(const TypedTable& entrants, const Forecast& odds,
                               bool has_shown_outcomes) {
    const Measures& measures = odds.measures();
    const Outline& outline = measures.outline;
    std::vector<Section> maps;
    if (measures.records() > 0) {
        maps.push_back(titled(heat_map(entrants, {"name", "records"}), "Wins and losses",
                              "The chance of leaving the Swiss with each record."));
    }
    if (!measures.outcomes.empty() && !has_shown_outcomes) {
        maps.push_back(titled(heat_map(entrants, {"name", "outcomes", "win"}), "Outcomes",
                              "The chance of each outcome of the competition."));
    } else if (measures.outcomes.empty() && (!outline.rounds.empty() || !outline.stages.empty())) {
        maps.push_back(by_round(entrants, outline.rounds.size()));
    }
    // In a plain knockout, places say no more than rounds do.
    if (measures.bands() > outline.rounds.size() + 1) {
        maps.push_back(by_place(entrants, odds));
    }
    return maps;
}

/// One table of the first stage as it stands, with the expected points and the map's chances.
std::string league_html(TypedTable map, TableNow table, const commands::ForecastResult& result) {
    using Line = TableNow::Line;
    const Forecast& odds = result.odds;
    const bool has_begun = !result.design.results().empty();
    if (!has_begun) {
        std::ranges::stable_sort(table.lines, {},
                                 [&](const Line& line) { return -odds.points(line.entrant); });
    }
    TypedTable::RowNumbers rows(table.lines.size());
    std::ranges::transform(table.lines, rows.begin(), &Line::entrant);
    map.shown_rows = [&] { return rows; };
    map.is_numbered = !has_begun;
    // These columns have the position of the names, and so come before the chances.
    const auto show = [&](const char* heading, const std::function<TypedCell(const Line&)>& cell) {
        const auto of_entrant = [&table, cell](Entrant entrant) {
            return cell(*std::ranges::find(table.lines, entrant, &Line::entrant));
        };
        return &map.show(heading, of_entrant).right().shown_if(has_begun);
    };
    show("", &Line::rank)->at(-1);
    show("P", [](const Line& line) { return std::to_string(line.played); });
    if (table.counts_goals) {
        show("GD",
             [](const Line& line) { return (line.lead > 0 ? "+" : "") + to_text(line.lead); });
    }
    show("Pts", [](const Line& line) { return Amount{line.points}; });
    map.show("Exp.", [&](Entrant row) { return odds.points(row); }).rounded(1);
    return html_section(map).html;
}

std::string league_key(const TableNow& table, const Design& design) {
    if (design.results().empty()) {
        return "Exp. is the expected points at the end.";
    }
    return fmt::format(
        "P is matches played, {}Pts points, and Exp. the expected points at the end.",
        table.counts_goals ? "GD goal difference, " : "");
}

Section league_section(const TypedTable& entrants, const TableNow& table,
                       const commands::ForecastResult& result) {
    return {result.design.results().empty() ? "The table" : "The table now",
            league_key(table, result.design),
            league_html(heat_map(entrants, {"name", "win", "outcomes"}), table, result)};
}

Section groups_section(const TypedTable& entrants, const std::vector<TableNow>& groups,
                       const commands::ForecastResult& result) {
    const Forecast& odds = result.odds;
    TypedTable map = heat_map(entrants, {"name", "win"});
    if (result.design.asked().groups && !odds.is_exact()) {
        map = heat_map(entrants, {"name"});
        const std::size_t count = odds.measures().questions->later_stages.empty() ? 1 : 2;
        for (std::size_t index = 0; index < count; ++index) {
            const auto chance = [&, index](Entrant row) {
                return known_chance(odds.shown_group(row)[index], odds.runs());
            };
            map.show(index == 0 ? "Wins group" : "Goes through", chance)
                .as(NumberStyle::shaded)
                .at(1);
        }
    }
    Section section{"The groups", league_key(groups[0], result.design), "<div class=\"groups\">\n"};
    for (const TableNow& group : groups) {
        const std::string& name = group.name;
        section.html +=
            fmt::format("<div><h3>{}</h3>\n{}</div>\n",
                        isolated(name.starts_with("group ") ? "G" + name.substr(1) : name),
                        league_html(map, group, result));
    }
    section.html += "</div>\n";
    return section;
}

std::optional<IllustratedSection> bracket_with_odds(const commands::ForecastResult& result,
                                                    const Namer& name) {
    const std::optional odds = bracket_odds(result.design, result.odds);
    if (!odds) {
        return std::nullopt;
    }
    std::string lead = "Winners are in bold.";
    if (odds->chances) {
        lead = "Each figure is the chance of getting to that match and winning it. The likelier of "
               "each two is shown going on, in italics.";
        lead += odds->has_lower_places ? " Matches for places below fourth are left out." : "";
        if (odds->is_recounted) {
            lead +=
                " The grand final shows the odds of the title, and the rest come from the first " +
                counted(odds->runs, "run") + ".";
        }
    } else if (odds->bracket.state->champion() == nobody) {
        lead = "The odds of single matches are left out, since ";
        lead += result.odds.is_exact() ? "only sampled runs can count them."
                                       : "they would take too long to count.";
    }
    IllustratedSection illustrated = bracket_section(chart_of(odds->bracket, odds->chances),
                                                     {name, odds->bracket.seeds, odds->runs}, lead);
    illustrated.section.title = bracket_title(odds->bracket.title);
    return illustrated;
}

IllustratedSection title_section(const Forecast& odds, std::span<const Entrant> listed,
                                 const Namer& name) {
    std::vector<Contender> contenders;
    for (const Entrant entrant : listed) {
        Estimate title = odds.estimate_top(entrant, 1);
        title.value = odds.shown_top(entrant, 1);
        if (title.value == 0 || title.value == 1) {
            title.low = title.high = title.value;
        }
        contenders.push_back({name(entrant), title});
    }
    return title_odds(contenders, odds.measures().entrants, odds.runs());
}

/// Makes a page with its heading. If the competition has a title, the heading omits the specs,
/// which the command at the foot still shows.
Page headed_page(const JobText& job, const Forecast& odds) {
    const std::size_t entrants = odds.measures().entrants;
    std::string plain = "Odds for " + counted(entrants, "entrant");
    plain += job.results == 0 ? "" : " after " + counted(job.results, "result");
    plain += job.fit.empty() ? "" : ", with strengths " + job.fit;
    Page page;
    page.title = job.title.empty() ? "Tournament odds" : job.title;
    page.lines = job_lines(job, job.title.empty() ? job_line(job, entrants) : plain);
    page.lines.push_back(odds.is_exact() ? "Exact odds" : counted(odds.runs(), "run"));
    if (odds.rematch_share() > 0) {
        page.lines.push_back(fmt::format("A rematch could not be avoided in {} of the runs",
                                         percent(odds.rematch_share(), 2)));
    }
    page.partial = job.partial;
    if (job.generated || !odds.is_exact()) {
        page.seed = job.seed;
    }
    return page;
}

}  // namespace

Page forecast_page(const commands::ForecastResult& result, Wording word) {
    const Forecast& odds = result.odds;
    const Design& design = result.design;
    const Namer name = [&](Entrant entrant) { return entrant_label(result, entrant); };
    std::vector<Entrant> listed = best_first(odds, most_entrants_listed);
    TypedTable entrants = entrants_table(result);
    entrants.shown_rows = [&] { return listed; };

    Page page = headed_page(result.job, odds);
    std::optional bracket = bracket_with_odds(result, name);
    const std::vector tables =
        design.size() <= most_league_rows ? tables_now(design) : std::vector<TableNow>();
    const bool is_league =
        tables.size() == 1 && (!design.results().empty() || !odds.measures().outcomes.empty());
    if (is_league) {
        page.sections.push_back(league_section(entrants, tables[0], result));
    }
    page.add(title_section(odds, listed, name), !bracket);
    if (tables.size() > 1) {
        page.sections.push_back(groups_section(entrants, tables, result));
    }
    if (bracket) {
        page.add(std::move(*bracket));
    }
    for (Section& map : heat_maps(entrants, odds, is_league)) {
        if (const std::size_t more = entrants.size - listed.size(); more > 0) {
            map.html += note(word(fmt::format("Left out: {}. ⟨output csv⟩ has them all.",
                                              counted(more, "more entrant"))));
        }
        page.sections.push_back(std::move(map));
    }
    for (const TypedTable& table :
         {opponents_table(result), stakes_table(result, most_matches, name)}) {
        if (table.size > 0) {
            std::string& html = page.sections.emplace_back(html_section(table)).html;
            html = fmt::format("<div class=\"tight\">{}</div>\n", html);
        }
    }
    if (!odds.is_exact() && odds.measures().questions->has_own_order) {
        page.sections.back().html += note("The results list no fixture for some entrants, so their "
                                          "next match is only one of those that are left.");
    }
    return page;
}

}  // namespace tourney::pictures
