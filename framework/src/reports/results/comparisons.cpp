#include "reports/figures.hpp"
#include "reports/results/results.hpp"

#include <fmt/core.h>

namespace tourney {

TypedTable designs_table(const commands::ComparisonResult& result) {
    const std::vector<Merits>& merits = result.comparison.merits;
    TypedTable table{.key = "designs", .size = merits.size(), .is_numbered = true};
    const auto of_job = cells_of(result.jobs);
    table.add("format", "Format", of_job(&JobText::format));
    table.add("draw", "Draw", of_job(&JobText::draw)).kept();
    table
        .data("title",
              of_job([](const JobText& job) { return TypedCell::absent_if_blank(job.title); }))
        .json_only();

    const auto of = cells_of(merits);
    const auto add_merit = [&](const char* key, const char* heading, CellOf cell) {
        table.add(key, heading, std::move(cell)).with_interval().as(NumberStyle::margin);
    };
    const auto chance = [runs = result.comparison.runs](const Estimate& share) {
        return Chance{share, as_known(share.value), runs};
    };
    add_merit("mean_matches", "Matches", of(&Merits::matches));
    add_merit("mean_games", "Games", of(&Merits::games));
    add_merit("mean_rounds", "Rounds", of(&Merits::rounds));
    add_merit("best_wins", "Strongest wins",
              of([chance](const Merits& design) { return chance(design.best_wins); }));
    add_merit("winner_rank", "Winner's mean rank", of(&Merits::winner_rank));
    add_merit("inversions", "Inversions", of(&Merits::inversions));
    for (std::size_t other = 0; other < merits.size(); ++other) {
        const CellOf fewer = of([chance, other](const Merits& design) {
            return chance(design.fewer_inversions_than[other]);
        });
        table.add("fewer_inversions_than", std::to_string(other + 1), fewer)
            .as_part(other, fmt::format("fewer_inversions_than_{}", other + 1),
                     "fewer_inversions_than_intervals")
            .shown_as([fewer, other](std::size_t row) { return row == other ? "-" : fewer(row); })
            .as(NumberStyle::margin);
    }
    table.data("rematch_share", of(&Merits::rematch_share)).json_only();
    return table;
}

std::vector<std::string> rematch_notes(const Comparison& comparison) {
    std::vector<std::string> notes;
    for (std::size_t design = 0; design < comparison.merits.size(); ++design) {
        if (const double share = comparison.merits[design].rematch_share; share > 0) {
            notes.push_back(fmt::format("Design {} could not avoid a rematch in {} of the runs.",
                                        design + 1, percent(share, 2)));
        }
    }
    return notes;
}

Document reports::document_of(const commands::ComparisonResult& result) {
    const Comparison& comparison = result.comparison;
    const JobText shared = result.shared_job();
    Document document;
    document.state({{"runs", comparison.runs}});
    describe_job(document, shared, result.entrants,
                 runs_line(shared, comparison.runs) + "; ± is the sampling error, at 95%");
    const TypedTable designs = designs_table(result);
    document.add(designs, {Form::json, Form::csv});
    document.say("What each design costs (a series is one match of several games)");
    document.show(designs.showing({"format", "draw", "mean_matches", "mean_games", "mean_rounds"}));
    document.say("");
    document.say("How well it finds the best, and ranks the field (inversions are pairs in the "
                 "wrong order)");
    document.show(designs.showing({"best_wins", "winner_rank", "inversions"}));
    if (designs.size > 1) {
        document.say("");
        document.say("How often the row's design has fewer inversions than the column's");
        document.show(designs.showing({"fewer_inversions_than"}));
    }
    for (const std::string& note : rematch_notes(comparison)) {
        document.say("");
        document.say(note);
    }
    return document;
}

}  // namespace tourney
