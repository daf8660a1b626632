#include "core/text.hpp"
#include "reports/pictures/brackets/bracket_picture.hpp"
#include "reports/pictures/pages/pages.hpp"
#include "reports/renderers/renderers.hpp"
#include "reports/results/results.hpp"

namespace tourney::pictures {

Page replay_page(const commands::ReplayResult& result) {
    const JobText& job = result.job;
    const Replay& run = result.run;
    const auto name = [&](Entrant entrant) { return entrant_label(result, entrant); };
    Page page;
    page.title = (job.title.empty() ? "Run " : job.title + ": run ") + with_commas(result.number);
    page.lines = job_lines(job, job_line(job, run.field->size()));
    page.lines.push_back("Winner: " + shorten(name(run.finishes.front().entrant), 100));
    page.seed = job.seed;
    if (run.bracket) {
        const BracketView bracket = bracket_of(result.design, run);
        IllustratedSection illustrated =
            bracket_section(chart_of(bracket), {name, bracket.seeds}, "Winners are in bold.");
        illustrated.section.title = bracket_title(bracket.title);
        page.add(std::move(illustrated));
    }
    TypedTable finishes = finishes_table(result);
    finishes.title = "Final order";
    page.add(html_section_with_drawing(finishes));
    if (!run.seats.empty()) {
        page.sections.push_back(html_section(heats_table(result)));
        page.sections.back().title = "Heats";
    }
    // A bracket has already shown every match of its own stage.
    if (!run.matches.empty() && (!run.bracket || result.design.competition().stages.size() > 1)) {
        page.sections.push_back(html_section(matches_table(result)));
        page.sections.back().title = "Matches";
    }
    return page;
}

}  // namespace tourney::pictures
