#include "api/detail/design_warnings.hpp"

#include "core/text.hpp"
#include "events/event_replay.hpp"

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
    const auto count = [&](bool scored) {
        return static_cast<std::uint64_t>(
            std::ranges::count_if(design.results(), [&](const Result& result) {
                return result.kind == Result::Kind::played && result.outcome.scored == scored;
            }));
    };
    if (count(false) == 0) {
        return "";
    }
    return count(true) == 0 ? "the results have no scores, so they add no goals to the tie-breaks"
                            : "the tie-breaks have no goals from " +
                                  counted(count(false), "result") + " without a score";
}

/// The design names a fixture that has no place. This gives the likely cause.
std::string spare_fixtures(const Design& design) {
    const Results& results = design.contest().results;
    const std::uint64_t rows =
        results.played.size() + static_cast<std::uint64_t>(std::ranges::count(
                                    results.announced, Result::Kind::fixture, &Result::kind));
    const Competition& competition = design.competition();
    const StageRules& rules = competition.rules(0);
    const bool is_one_list = competition.stages.size() == 1 && rules.table != nullptr &&
                             rules.rounds == nullptr && !rules.adds_matches;
    if (!is_one_list || rows <= competition.matches) {
        return "";
    }
    return fmt::format("{} {} {}, but {} has only {}, so some fixtures are not played; legs=N has "
                       "each pair meet N times",
                       results.source, results.sources.size() > 1 ? "list" : "lists",
                       counted(rows, "match", "matches"), competition.spec,
                       with_commas(competition.matches));
}

/// A column `group` makes the default draw manual, even if it holds age groups and the format has
/// none.
std::string idle_columns(const Design& design) {
    const Roster& roster = *design.contest().field->roster();
    if (design.competition().frame().shape == Shape::groups || !roster.numbers("slot").empty()) {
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

bool seeds_by_mean_odds(const Design& design) {
    const PluginField& field = *design.contest().field;
    const PluginDraw& draw = design.lineup().draw;
    const std::vector<std::uint32_t>& seeds = draw.entries().seeds;
    const Competition& competition = design.competition();
    const bool all_meet = competition.stages.size() == 1 &&
                          competition.rules(0).rounds == nullptr &&
                          competition.frame().shape == Shape::list;
    return draw.plugin()->name() == "seeded" && field.has_odds() && !field.has_strengths() &&
           !all_meet && (seeds.empty() || std::ranges::count(seeds, 0U) > 1);
}

std::vector<std::string> event_design_warnings(const events::Event& event, const Design& design) {
    if (!events::is_open_ended(event)) {
        return {};
    }
    return {"the Swiss has no set number of rounds, so the odds are for " +
            std::to_string(design.start().stage(event.current_stage()).rounds_planned())};
}

}  // namespace tourney::api
