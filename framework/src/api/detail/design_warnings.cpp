#include "api/detail/design_warnings.hpp"

#include "core/text.hpp"
#include "events/position.hpp"

#include <fmt/core.h>

namespace tourney::api {
namespace {

// Each of these gives a warning, or nothing.

std::string missing_goals(const Design& design) {
    if (!design.uses_scores()) {
        return "";
    }
    if (!design.contest().field->has_scores()) {
        return fmt::format(
            "the container {} gives no scores, so simulated matches add no goals to the tie-breaks",
            design.contest().field->container()->name());
    }
    const bool unscored = std::ranges::any_of(
        design.results(), [](const Result& result) { return !result.outcome.scored; });
    return unscored ? "the results have no scores, so they add no goals to the tie-breaks" : "";
}

std::string spare_fixtures(const Design& design) {
    const Results& results = design.contest().results;
    const std::uint64_t rows = results.played.size() + results.unplayed;
    const auto* rules = design.format().only<RoundRobinRules>();
    if (rules == nullptr || rules->playoff || rows <= design.format().matches()) {
        return "";
    }
    return fmt::format("{} lists {}, but {} has only {}; legs=N has each pair meet N times",
                       results.source, counted(rows, "match", "matches"), design.format().spec(),
                       with_commas(design.format().matches()));
}

/// A column `group` makes the default draw manual, even if it holds age groups and the format has
/// none.
std::string idle_columns(const Design& design) {
    const Roster& roster = *design.contest().field->roster();
    if (design.format().frame().shape == Shape::groups || !roster.numbers("slot").empty()) {
        return "";
    }
    return "the table has a column group or slot that does not place anyone in this format, so "
           "the draw is the table's order; add ⟨draw seeded⟩ to seed it";
}

}  // namespace

std::vector<std::string> design_warnings(const Design& design, bool is_manual_by_default) {
    std::vector<std::string> warnings{missing_goals(design), spare_fixtures(design),
                                      is_manual_by_default ? idle_columns(design) : ""};
    std::erase(warnings, "");
    std::ranges::copy(design.warnings(), std::back_inserter(warnings));
    return warnings;
}

std::vector<std::string> event_design_warnings(const events::Event& event, const Design& design) {
    const auto* swiss = design.format().only<SwissRules>();
    if (swiss == nullptr || !events::is_open_ended(event)) {
        return {};
    }
    return {"the Swiss has no set number of rounds, so the odds are for " +
            std::to_string(swiss->round_count(design.size()))};
}

}  // namespace tourney::api
