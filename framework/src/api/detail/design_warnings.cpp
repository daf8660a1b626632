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
    const auto has_them = [](const Competition::Node& node) {
        const bool opens = node.entry.sources.empty();
        return node.rules->takes_start_points() &&
               (opens || !node.rules->table->start_points.empty());
    };
    const RosterPointer& roster = design.contest().field->roster();
    if (!roster || std::ranges::any_of(design.competition().stages, has_them) ||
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
    if (design.competition().frame().shape == Shape::groups || design.competition().file ||
        !roster.numbers("slot").empty()) {
        return "";
    }
    return "the table has a column group or slot that does not place anyone in this format, so "
           "the draw is the table's order; add ⟨draw seeded⟩ to seed it";
}

std::string unknown_neutral_ground(const Design& design) {
    const PluginField& field = *design.contest().field;
    const auto is_neutral = [](const Result& row) {
        return row.kind == Result::Kind::fixture && row.neutral;
    };
    const bool has_any =
        std::ranges::any_of(design.competition().match_rules, &MatchRule::has_neutral_game) ||
        std::ranges::any_of(design.contest().results.announced, is_neutral);
    if (!has_any || field.knows_neutral()) {
        return "";
    }
    return fmt::format("the container {} cannot tell neutral ground, so there a lot decides which "
                       "side is first",
                       field.container()->name());
}

std::string aggregate_without_scores(const Design& design) {
    const PluginField& field = *design.contest().field;
    if (field.has_scores() ||
        std::ranges::none_of(design.competition().match_rules, &MatchRule::aggregate)) {
        return "";
    }
    return fmt::format("the container {} gives no scores, so on aggregate each leg is won by one "
                       "goal, and a lead after the first counts as one",
                       field.container()->name());
}

std::string made_up_fixtures(const Design& design) {
    const Machine& start = design.start();
    std::size_t count = 0;
    for (std::size_t stage = 0; stage < start.stage_count() && !design.refits(); ++stage) {
        count += start.pattern(stage)->matches_made_up();
    }
    return count == 0 ? ""
                      : fmt::format("⟨results⟩ does not list {} of the fixtures, so they are made "
                                    "up: each entrant meets others from all parts of the draw",
                                    with_commas(count));
}

std::string overruled_groups(const Design& design) {
    const std::optional<Competition::File>& file = design.competition().file;
    const PluginPointer& draw = design.lineup().draw.plugin();
    if (!file || file->division.names.empty() || !draw || draw->declares("group")) {
        return "";
    }
    return fmt::format("the draw {} makes the groups anew, whatever the players' table says; use "
                       "⟨draw manual⟩ to keep them",
                       draw->name());
}

/// Of the rules, whoever gave the results.
std::vector<std::string> warnings_of_rules(const Design& design) {
    const std::optional<Competition::File>& file = design.competition().file;
    std::vector<std::string> warnings = file ? file->notes : std::vector<std::string>();
    for (const auto warning :
         {unknown_neutral_ground, aggregate_without_scores, overruled_groups}) {
        if (std::string text = warning(design); !text.empty()) {
            warnings.push_back(std::move(text));
        }
    }
    return warnings;
}

}  // namespace

std::vector<std::string> design_warnings(const Design& design, bool is_manual_by_default) {
    std::vector<std::string> warnings{
        missing_goals(design),     missing_scores(design),
        spare_fixtures(design),    made_up_fixtures(design),
        idle_start_points(design), is_manual_by_default ? idle_columns(design) : ""};
    std::erase(warnings, "");
    std::ranges::move(warnings_of_rules(design), std::back_inserter(warnings));
    std::ranges::copy(design.warnings(), std::back_inserter(warnings));
    return warnings;
}

std::vector<std::string> event_design_warnings(const events::Event& event, const Design& design) {
    std::vector<std::string> warnings{missing_scores(design)};
    std::erase(warnings, "");
    std::ranges::move(warnings_of_rules(design), std::back_inserter(warnings));
    if (events::is_open_ended(event)) {
        warnings.push_back(
            "the Swiss has no set number of rounds, so the odds are for " +
            std::to_string(design.start().stage(event.current_stage()).rounds_planned()));
    }
    return warnings;
}

}  // namespace tourney::api
