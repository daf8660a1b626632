#include "api/detail/design_warnings.hpp"

#include "core/text.hpp"
#include "events/event_replay.hpp"

#include <fmt/core.h>

namespace tourney::api {
namespace {

// Each of these gives a warning, or nothing.

std::string missing_goals(const Design& design) {
    if (std::ranges::none_of(design.competition().stages, [](const Competition::Node& stage) {
            return stage.rules->table != nullptr && stage.rules->table->counts_goals();
        })) {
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

/// A table by score has only `walkover` for a match without one.
std::string missing_scores(const Design& design) {
    for (const Competition::Node& stage : design.competition().stages) {
        const TableRules* table = stage.rules->table;
        if (table == nullptr || !table->by_score) {
            continue;
        }
        const std::string win = to_text(table->points[0] / double{one_point});
        const auto unscored = static_cast<std::uint64_t>(
            std::ranges::count_if(design.results(), [](const Result& result) {
                return result.kind == Result::Kind::played && !result.outcome.scored;
            }));
        if (!design.contest().field->has_scores() && table->best_of == 1) {
            return fmt::format("the container {} gives no scores, so a simulated win scores {}",
                               design.contest().field->container()->name(), win);
        }
        if (unscored > 0) {
            return fmt::format("the table has {} without a score, and there a win scores {}",
                               counted(unscored, "result"), win);
        }
        if (stage.rules->rounds != nullptr && stage.entrants % 2 == 1 && !table->sets_walkover) {
            return "a bye in this Swiss scores 1; walkover=N in the format makes it N";
        }
    }
    return "";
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

std::string idle_start_points(const Design& design) {
    const RosterPointer& roster = design.contest().field->roster();
    if (!roster || design.competition().rules(0).takes_start_points() ||
        roster->table().find_all(start_points_column).empty()) {
        return "";
    }
    return fmt::format("the column {} is not used, since the first stage is not ranked by points",
                       start_points_column);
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
    std::vector<std::string> warnings{missing_goals(design), missing_scores(design),
                                      spare_fixtures(design), idle_start_points(design),
                                      is_manual_by_default ? idle_columns(design) : ""};
    std::erase(warnings, "");
    std::ranges::copy(design.warnings(), std::back_inserter(warnings));
    return warnings;
}

std::vector<std::string> event_design_warnings(const events::Event& event, const Design& design) {
    std::vector<std::string> warnings{missing_scores(design)};
    std::erase(warnings, "");
    if (events::is_open_ended(event)) {
        warnings.push_back(
            "the Swiss has no set number of rounds, so the odds are for " +
            std::to_string(design.start().stage(event.current_stage()).rounds_planned()));
    }
    return warnings;
}

}  // namespace tourney::api
