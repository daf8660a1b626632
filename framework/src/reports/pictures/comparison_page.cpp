#include "core/text.hpp"
#include "reports/pictures/markup.hpp"
#include "reports/pictures/pages.hpp"
#include "reports/pictures/scatter.hpp"
#include "reports/renderers/renderers.hpp"
#include "reports/results/results.hpp"

#include <fmt/core.h>

namespace tourney::pictures {
namespace {

constexpr std::size_t hues = 8;

/// The draw is named only where there are several.
std::vector<std::string> names_of(std::span<const JobText> designs, bool one_draw) {
    std::vector<std::string> names;
    for (const JobText& design : designs) {
        names.push_back(design.format + (one_draw ? "" : ", " + design.draw + " draw"));
    }
    return names;
}

/// Designs of one format share a hue.
std::vector<DesignMark> marks_of(std::span<const JobText> designs,
                                 std::span<const std::string> names, const Comparison& comparison,
                                 Estimate Merits::* merit) {
    std::vector<DesignMark> marks;
    std::size_t hue = 0;
    for (std::size_t index = 0; index < designs.size(); ++index) {
        hue += index > 0 && designs[index].format != designs[index - 1].format ? 1U : 0U;
        const Merits& merits = comparison.merits[index];
        marks.push_back(
            {merits.matches.value, merits.*merit, fmt::format("hue{}", hue % hues), names[index]});
    }
    return marks;
}

IllustratedSection accuracy(std::span<const JobText> designs, std::span<const std::string> names,
                            const Comparison& comparison) {
    const std::vector wins = marks_of(designs, names, comparison, &Merits::best_wins);
    const std::vector inversions = marks_of(designs, names, comparison, &Merits::inversions);
    const Drawing finding = draw_scatter(
        {.title = "The strongest wins (higher is better)", .is_share = true, .marks = wins});
    const Drawing ranking = draw_scatter({.title = "Pairs in the wrong order (lower is better)",
                                          .is_share = false,
                                          .marks = inversions});

    IllustratedSection illustrated{
        {"Accuracy against matches",
         "Each dot is a design, and its whisker the sampling error, at 95%. A series is one match. "
         "Any dashed line joins those that do better than every cheaper one.",
         "<div class=\"pair\">" + figure(finding, "", "How often the strongest wins") +
             figure(ranking, "", "Pairs in the wrong order") + "</div>\n<ol class=\"legend\">\n"},
        finding};
    Drawing& both = illustrated.drawing;
    both.place(ranking, {finding.width + 20, 0});
    both.width += 20 + ranking.width;
    for (std::size_t index = 0; index < wins.size(); ++index) {
        Drawing entry;
        entry.height = 18;
        entry.dot({6, 9}, wins[index].hue);
        entry.text({30, 9}, std::to_string(index + 1), "end");
        entry.text_within({38, 9}, both.width - 42, names[index]);
        both.add_below(entry, index == 0 ? 8 : 0);
        illustrated.section.html += fmt::format(
            R"(<li><svg width="12" height="12"><circle cx="6" cy="7" r="4.5" class="{}"/></svg> )"
            "{}</li>\n",
            wins[index].hue, isolated(names[index]));
    }
    illustrated.section.html += "</ol>\n";
    return illustrated;
}

}  // namespace

Page comparison_page(const commands::ComparisonResult& result) {
    const std::vector<JobText>& designs = result.jobs;
    const Comparison& comparison = result.comparison;
    JobText shared = designs.front();
    const bool one_draw = std::ranges::all_of(
        designs, [&](const JobText& design) { return design.draw == shared.draw; });
    shared.format.clear();
    shared.draw = one_draw ? shared.draw : "";
    const std::vector names = names_of(designs, one_draw);

    Page page;
    page.title = "Designs compared";
    page.lines = job_lines(shared, job_line(shared, result.entrants));
    page.lines.push_back(counted(comparison.runs, "run") + " of each design");
    page.partial = std::ranges::any_of(designs, &JobText::partial);
    page.seed = shared.seed;
    page.add(accuracy(designs, names, comparison));

    TypedTable table = designs_table(result);
    table.add("design", "Design", [&](std::size_t row) { return names[row]; });
    TypedTable figures = table.showing(
        {"design", "mean_matches", "mean_rounds", "best_wins", "winner_rank", "inversions"});
    figures.title = "The figures";
    figures.note = "Means over the runs; ± is the sampling error, at 95%. An inversion is a pair "
                   "that finishes in the wrong order.";
    page.sections.push_back(html_section(figures));
    for (const std::string& sentence : rematch_notes(comparison)) {
        page.sections.back().html += note(sentence);
    }
    if (designs.size() > 1) {
        TypedTable duels = table.showing({"design", "fewer_inversions_than"});
        duels.title = "Design against design";
        duels.note = "How often the row's design has fewer inversions than the column's.";
        for (TypedColumn& column : duels.columns) {
            column.as(column.key == "design" ? NumberStyle::plain : NumberStyle::shaded);
        }
        page.sections.push_back(html_section(duels));
    }
    return page;
}

}  // namespace tourney::pictures
