#include "core/text.hpp"
#include "reports/pictures/charts/scatter.hpp"
#include "reports/pictures/markup.hpp"
#include "reports/pictures/pages/pages.hpp"
#include "reports/renderers/renderers.hpp"
#include "reports/results/results.hpp"

#include <fmt/core.h>

namespace tourney::pictures {
namespace {

constexpr std::size_t hues = 8;

bool has_one_draw(std::span<const JobText> designs) {
    return std::ranges::all_of(
        designs, [&](const JobText& design) { return design.draw == designs[0].draw; });
}

std::vector<DesignMark> marks_of(std::span<const ChartedDesign> designs, Estimate Merits::* merit) {
    std::vector<DesignMark> marks;
    for (const auto& [name, family, merits] : designs) {
        marks.push_back({merits->games.value_or(merits->matches).value, merits->*merit,
                         fmt::format("hue{}", family % hues), name});
    }
    return marks;
}

/// Says in words what the rings of the two charts say.
std::string unbeaten_text(bool at_finding, bool at_ranking) {
    if (at_finding && at_ranking) {
        return "unbeaten at finding the best and at ranking";
    }
    if (at_finding) {
        return "unbeaten at finding the best";
    }
    return at_ranking ? "unbeaten at ranking" : "";
}

}  // namespace

std::vector<std::string> design_names(std::span<const JobText> designs) {
    std::vector<std::string> names;
    for (const JobText& design : designs) {
        names.push_back(design.format +
                        (has_one_draw(designs) ? "" : ", " + design.draw + " draw"));
    }
    return names;
}

IllustratedSection accuracy_section(std::span<const ChartedDesign> designs) {
    const std::vector wins = marks_of(designs, &Merits::best_wins);
    const std::vector inversions = marks_of(designs, &Merits::inversions);
    const Scatter finds{
        .title = "The strongest wins (higher is better)", .is_share = true, .marks = wins};
    const Scatter ranks{.title = "Pairs in the wrong order (lower is better)",
                        .is_share = false,
                        .marks = inversions};
    const Drawing finding = draw_scatter(finds);
    const Drawing ranking = draw_scatter(ranks);

    IllustratedSection illustrated{
        {"Accuracy against games",
         "Each dot is a design, and its whisker the sampling error, at 95%. A design with a ring "
         "is unbeaten: no other does better for as few games, or as well for fewer.",
         "<div class=\"pair\">" + figure(finding, "", "How often the strongest wins") +
             figure(ranking, "", "Pairs in the wrong order") + "</div>\n<ol class=\"legend\">\n"},
        finding};
    Drawing& both = illustrated.drawing;
    both.place(ranking, {finding.width + 20, 0});
    both.width += 20 + ranking.width;
    for (std::size_t index = 0; index < designs.size(); ++index) {
        const std::string& name = designs[index].name;
        const std::string unbeaten =
            unbeaten_text(is_unbeaten(finds, index), is_unbeaten(ranks, index));
        Drawing entry;
        entry.height = 18;
        entry.dot({6, 9}, wins[index].hue);
        entry.text({30, 9}, std::to_string(index + 1), "end");
        entry.text_within({38, 9}, both.width - 42,
                          unbeaten.empty() ? name : fmt::format("{} ({})", name, unbeaten));
        both.add_below(entry, index == 0 ? 8 : 0);
        illustrated.section.html += fmt::format(
            R"(<li><svg width="12" height="12"><circle cx="6" cy="7" r="4.5" class="{}"/></svg> )"
            "{}{}</li>\n",
            wins[index].hue, isolated(name),
            unbeaten.empty() ? "" : " <strong>(" + unbeaten + ")</strong>");
    }
    illustrated.section.html += "</ol>\n";
    return illustrated;
}

Page comparison_page(const commands::ComparisonResult& result) {
    const std::vector<JobText>& designs = result.jobs;
    const Comparison& comparison = result.comparison;
    JobText shared = designs.front();
    shared.format.clear();
    shared.draw = has_one_draw(designs) ? shared.draw : "";
    const std::vector names = design_names(designs);

    Page page;
    page.title = "Designs compared";
    page.lines = job_lines(shared, job_line(shared, result.entrants));
    page.lines.push_back(counted(comparison.runs, "run") + " of each design");
    page.partial = std::ranges::any_of(designs, &JobText::partial);
    page.seed = shared.seed;
    std::vector<ChartedDesign> charted;
    for (std::size_t index = 0, format = 0; index < designs.size(); ++index) {
        format += index > 0 && designs[index].format != designs[index - 1].format ? 1U : 0U;
        charted.push_back({names[index], format, &comparison.merits[index]});
    }
    page.add(accuracy_section(charted));

    TypedTable table = designs_table(result);
    table.add("design", "Design", [&](std::size_t row) { return names[row]; });
    TypedTable figures = table.showing({"design", "mean_matches", "mean_games", "mean_rounds",
                                        "best_wins", "winner_rank", "inversions"});
    figures.title = "The figures";
    figures.note = "Means over the runs; ± is the sampling error, at 95%. A series is one match. "
                   "An inversion is a pair "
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
