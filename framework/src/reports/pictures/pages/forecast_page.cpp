#include "core/text.hpp"
#include "reports/figures.hpp"
#include "reports/pictures/brackets/bracket_picture.hpp"
#include "reports/pictures/brackets/tree.hpp"
#include "reports/pictures/charts/title_odds.hpp"
#include "reports/pictures/pages/forecast_parts.hpp"
#include "reports/pictures/pages/pages.hpp"
#include "reports/renderers/renderers.hpp"
#include "reports/results/results.hpp"
#include "simulation/answers/kind_rates.hpp"

#include <fmt/chrono.h>

namespace tourney::pictures {
namespace {

constexpr std::size_t most_matches = 6;
constexpr std::size_t most_league_rows = 128;

/// The sample for the picks gets what the other sections leave of this, so a page stays under 2 MB.
constexpr std::size_t most_section_bytes = 1'600'000;

std::optional<IllustratedSection> bracket_with_odds(const ForecastView& view, const Namer& name) {
    const commands::ForecastResult& result = *view.result;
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
    IllustratedSection illustrated =
        bracket_section(chart_of(odds->bracket, odds->chances),
                        {name, odds->bracket.seeds, odds->runs}, view.words(lead));
    illustrated.section.title = bracket_title(odds->bracket.title);
    return illustrated;
}

IllustratedSection title_section(const ForecastView& view, const Namer& name) {
    const Forecast& odds = *view.odds;
    std::vector<Contender> contenders;
    for (const Entrant entrant : view.listed) {
        Estimate title = odds.estimate_top(entrant, 1);
        title.value = odds.shown_top(entrant, 1);
        if (title.value == 0 || title.value == 1) {
            title.low = title.high = title.value;
        }
        contenders.push_back({name(entrant), title});
    }
    return title_odds(contenders, odds.measures().entrants, odds.runs(), view.words);
}

/// The user's, or else the day of ⟨as-of⟩ or of the latest result. No clock has a say, so that the
/// same command gives the same page.
std::string date_of(const commands::ForecastResult& result) {
    const Results& results = result.design.contest().results;
    std::int32_t day = result.job.as_of;
    if (day == no_date && !results.played.empty() &&
        !results.open_questions.contains(Question::days)) {
        day = std::ranges::max(results.played, {}, &Result::date).date;
    }
    return !result.page.date.empty() || day == no_date ? result.page.date : day_in_words(day);
}

/// The heading is for readers. The specs and the assumptions go to the foot.
Page headed_page(const ForecastView& view) {
    const JobText& job = view.result->job;
    const commands::PageText& text = view.result->page;
    const Forecast& odds = *view.odds;
    Page page;
    page.title = text.headline.empty() ? job.title : text.headline;
    if (page.title.empty()) {
        page.title = "Tournament odds";
    } else if (page.title != job.title && !job.title.empty()) {
        page.lines.push_back(job.title);
    }
    std::string line = odds.is_exact() ? "Exact odds" : "Odds from " + counted(odds.runs(), "run");
    line += job.results == 0 ? "" : ", after " + counted(job.results, "match", "matches");
    const std::string date = date_of(*view.result);
    page.lines.push_back((date.empty() ? "" : date + " · ") + view.words(line));
    if (!text.source.empty()) {
        page.lines.push_back("Source: " + text.source);
    }
    page.method = job_lines(job, "The model: " + job_line(job, odds.measures().entrants));
    if (odds.rematch_share() > 0) {
        page.method.push_back(fmt::format("A rematch could not be avoided in {} of the simulations",
                                          percent(odds.rematch_share(), 2)));
    }
    page.partial = job.partial;
    if (job.generated || !odds.is_exact()) {
        page.seed = job.seed;
    }
    return page;
}

Page types_page(const ForecastView& view) {
    const TypedTable table = types_table(*view.result);
    const std::vector<std::string>& names = view.result->design.contest().types->table->names();
    const KindRates rates(view.odds->measures(), view.odds->tally());
    std::vector<Contender> contenders;
    for (const std::uint32_t kind : table.shown_rows()) {
        Estimate title = estimate_share(rates.titles(kind), view.odds->runs());
        title.value = as_known(title.value);
        contenders.push_back({names[kind], title});
    }
    Page page = headed_page(view);
    page.add(title_odds(contenders, table.size, view.odds->runs(), view.words));
    Section& section = page.sections.emplace_back(html_section(table));
    section.lead = std::exchange(section.title, "Rates");
    return page;
}

/// The matches that matter most, the points that each needs, and the likeliest opponents.
void add_answers(Page& page, const ForecastView& view, const Namer& name) {
    const commands::ForecastResult& result = *view.result;
    const TargetNamer target_name = [&](std::size_t target) { return view.target_name(target); };
    std::vector matches = leverages(result.design, result.odds);
    matches.resize(std::min(matches.size(), most_matches));
    for (const TypedTable& table :
         {stakes_table(result, matches, name, target_name),
          result.asked.needs ? needs_table(result, target_name) : TypedTable(),
          opponents_table(result)}) {
        if (table.size > 0) {
            std::string& html =
                page.sections.emplace_back(html_section(view.words.table(table))).html;
            html = fmt::format("<div class=\"tight\">{}</div>\n", html);
        }
    }
}

}  // namespace

std::string day_in_words(std::int32_t day, bool with_year) {
    const std::tm date = fmt::gmtime(std::time_t{day} * 86400);
    return with_year ? fmt::format("{} {:%B %Y}", date.tm_mday, date)
                     : fmt::format("{} {:%b}", date.tm_mday, date);
}

Page forecast_page(const commands::ForecastResult& result, Wording word) {
    const Design& design = result.design;
    const ForecastView view(result);
    if (design.contest().types) {
        return types_page(view);
    }
    const Namer name = [&](Entrant entrant) { return entrant_label(result, entrant); };

    Page page = headed_page(view);
    std::optional bracket = bracket_with_odds(view, name);
    std::optional timeline = timeline_section(view);
    const std::vector tables =
        design.size() <= most_league_rows ? tables_now(design) : std::vector<TableNow>();
    const bool is_league = tables.size() == 1 &&
                           (!design.results().empty() || !result.odds.measures().outcomes.empty());
    if (is_league) {
        page.sections.push_back(league_section(view, tables[0]));
    }
    page.add(title_section(view, name), !bracket && !timeline);
    if (tables.size() > 1) {
        page.sections.push_back(groups_section(view, tables));
    }
    if (bracket) {
        page.add(std::move(*bracket), !timeline);
    }
    const std::size_t next_at = is_league ? 1 : page.sections.size();
    if (timeline) {
        page.add(std::move(*timeline));
    }
    for (Section& map : heat_maps(view, is_league)) {
        if (const std::size_t more = design.size() - view.listed.size(); more > 0) {
            map.html += note(view.words("Left out: " + counted(more, "more entrant")) +
                             word(". ⟨output csv⟩ has them all."));
        }
        page.sections.push_back(std::move(map));
    }
    add_answers(page, view, name);
    std::size_t room = most_section_bytes;
    for (const Section& section : page.sections) {
        room -= std::min(room, section.html.size());
    }
    if (std::optional next = next_matches_section(view, room)) {
        page.sections.insert(page.sections.begin() + static_cast<std::ptrdiff_t>(next_at),
                             std::move(*next));
    }
    return page;
}

}  // namespace tourney::pictures
