#include "commands/jobs/design_warnings.hpp"

#include "core/text.hpp"
#include "events/state.hpp"
#include "rules/stages/fixtures/fixture_draw.hpp"

#include <fmt/core.h>

namespace tourney::commands {
namespace {

// Each of these returns a sentence for the heading, or an empty text if it does not apply.

std::string missing_goals(const Design& design) {
    if (std::ranges::none_of(design.competition().stages, [](const Competition::Node& stage) {
            return stage.rules->table != nullptr && stage.rules->table->counts_goals();
        })) {
        return "";
    }
    if (!design.contest().field->has_scores()) {
        return fmt::format(
            "The container {} gives no scores, so simulated matches add no goals to the tie-breaks",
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
    return count(true) == 0 ? "The results have no scores, so they add no goals to the tie-breaks"
                            : "The tie-breaks have no goals from " +
                                  counted(count(false), "result") + " without a score";
}

/// In a table whose points are the scores, a match without a score is worth the setting `walkover`.
std::string missing_scores(const Design& design) {
    for (const Competition::Node& stage : design.competition().stages) {
        const TableRules* table = stage.rules->table;
        if (table == nullptr || !table->by_score) {
            continue;
        }
        const std::string win = to_text(table->points[0] / double{one_point});
        if (!design.contest().field->has_scores() && table->best_of == 1) {
            return fmt::format("The container {} gives no scores, so a simulated win scores {}",
                               design.contest().field->container()->name(), win);
        }
        if (stage.rules->rounds != nullptr && stage.entrants % 2 == 1 && !table->sets_walkover) {
            return "A bye in this Swiss scores 1; walkover=N in the format makes it N";
        }
    }
    return "";
}

/// The tables that have matches left to simulate.
std::vector<const TableRules*> open_tables(const Design& design) {
    const Machine start = design.refits() ? design.with_results() : design.start();
    std::vector<const TableRules*> tables;
    for (std::size_t stage = 0; stage < start.stage_count(); ++stage) {
        const StageRules& rules = design.competition().rules(stage);
        if (rules.table != nullptr && !rules.plays_nothing() &&
            (!start.has_begun(stage) || !start.stage(stage).is_over())) {
            tables.push_back(rules.table);
        }
    }
    return tables;
}

/// The counts that simulated matches lack, of those for which `reads` holds.
std::vector<std::string> counts_not_given(const Design& design, const TableRules& table,
                                          bool (TableRules::*reads)(const Quantity&) const) {
    const RatingModel* ratings = design.ratings();
    const bool gives_any =
        table.best_of == 1 && (ratings == nullptr || ratings->rule.play == RatedPlay::tries);
    const std::vector<std::string>& given = design.contest().field->count_names();
    std::vector<std::string> lacking;
    for (std::uint8_t slot = 0; const std::string& name : table.counts) {
        if ((table.*reads)({.kind = Quantity::Kind::count, .slot = slot++}) &&
            (!gives_any || std::ranges::count(given, name) == 0)) {
            lacking.push_back(name);
        }
    }
    return lacking;
}

std::string missing_counts(const Design& design) {
    for (const TableRules* table : open_tables(design)) {
        if (const std::vector lacking = counts_not_given(design, *table, &TableRules::step_reads);
            !lacking.empty()) {
            return fmt::format("The container {} gives no {}, so simulated matches add none to the "
                               "tie-breaks",
                               design.contest().field->container()->name(), list_of(lacking, "or"));
        }
    }
    return "";
}

std::string missing_bonuses(const Design& design) {
    const auto has_bonus = [](const Result& result) {
        return result.counts.find(bonus_count).has_value();
    };
    const auto gives_bonus = [](const TableRules* table) { return !table->bonuses.empty(); };
    if (std::ranges::none_of(design.results(), has_bonus)) {
        return "";
    }
    const std::vector tables = open_tables(design);
    return tables.empty() || std::ranges::any_of(tables, gives_bonus)
               ? ""
               : "The results have bonus points, but the format has no rule for them, so simulated "
                 "matches earn none";
}

/// A few results may well all have ended in regulation time. Among many, the marks are missing.
std::string missing_overtimes(const Design& design) {
    constexpr std::size_t most_unmarked = 40;
    const TableRules* table = design.competition().rules(0).table;
    const auto went_on = [](const Result& one) { return one.how_decided() != Decided::regulation; };
    if (table == nullptr || !table->reads_endings() || design.results().empty() ||
        std::ranges::any_of(design.results(), went_on)) {
        return "";
    }
    if (design.results().size() > most_unmarked && (table->overtime || table->shootout) &&
        design.contest().results.overtime_may_score) {
        throw BadInput(fmt::format(
            "the points depend on overtime, but none of the {} is marked OT or SO; mark those in a "
            "column decided, or add ⟨column overtime=⟩ if all ended in regulation time",
            counted(design.results().size(), "result")));
    }
    return "No result is marked OT or SO, so all count as decided in regulation time";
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
    return fmt::format("The container {} cannot tell neutral ground, so there a lot decides which "
                       "side is first",
                       field.container()->name());
}

std::string aggregate_without_scores(const Design& design) {
    const PluginField& field = *design.contest().field;
    if (field.has_scores() ||
        std::ranges::none_of(design.competition().match_rules, &MatchRule::aggregate)) {
        return "";
    }
    return fmt::format("The container {} gives no scores, so on aggregate each leg is won by one "
                       "goal, and a lead after the first counts as one",
                       field.container()->name());
}

std::string overruled_groups(const Design& design) {
    const PluginPointer& draw = design.lineup().draw.plugin();
    if (design.competition().division.names.empty() || !draw || draw->declares("group")) {
        return "";
    }
    return fmt::format("The draw {} makes the groups anew, whatever the players' table says",
                       draw->name());
}

std::string seeding_by_mean_odds(const Design& design) {
    const PluginField& field = *design.contest().field;
    const PluginDraw& draw = design.lineup().draw;
    const std::vector<std::uint32_t>& seeds = draw.entries().seeds;
    const Competition& competition = design.competition();
    const bool all_meet = competition.stages.size() == 1 &&
                          competition.rules(0).plays_in_any_order() &&
                          competition.frame().shape == Shape::list;
    const bool is_assumed = design.contest().presumes_draw && draw.plugin()->name() == "seeded" &&
                            field.has_odds() && !field.gives_strengths() && !all_meet &&
                            (seeds.empty() || std::ranges::count(seeds, 0U) > 1);
    return is_assumed
               ? "The container gives no strengths, so the seeds go by mean odds against the field"
               : "";
}

std::string unlisted_fixtures(const Design& design) {
    const std::size_t drawn = drawn_fixtures(design);
    return drawn == 0 ? ""
                      : fmt::format("The list lacks {}, drawn anew for every {} runs",
                                    counted(drawn, "fixture"), runs_per_drawn_list);
}

void refuse_unknown_points(const Design& design) {
    const PluginField& field = *design.contest().field;
    for (const TableRules* table : open_tables(design)) {
        std::vector lacking = counts_not_given(design, *table, &TableRules::bonus_reads);
        if (table->bonus_reads({Quantity::Kind::score}) && table->best_of == 1 &&
            !field.has_scores()) {
            lacking.emplace_back("scores");
        }
        if (!lacking.empty()) {
            throw BadInput(fmt::format("the bonus points need {}, which the container {} does not "
                                       "give{}; choose a ⟨container⟩ that does, as rugby gives "
                                       "scores and tries",
                                       list_of(lacking, "and"), field.container()->name(),
                                       table->best_of > 1 ? " for a series" : ""));
        }
    }
}

}  // namespace

std::size_t drawn_fixtures(const Design& design) {
    const Machine start = design.refits() ? design.with_results() : design.start();
    std::size_t count = 0;
    for (std::size_t stage = 0; stage < start.stage_count(); ++stage) {
        count += start.pattern(stage)->matches_made_up();
    }
    return count;
}

std::vector<std::string> design_assumptions(const Design& design) {
    refuse_unknown_points(design);
    std::vector sentences = design.competition().assumptions;
    for (const auto sentence : {missing_goals, missing_scores, missing_counts, missing_bonuses,
                                missing_overtimes, unlisted_fixtures, unknown_neutral_ground,
                                aggregate_without_scores, overruled_groups, seeding_by_mean_odds}) {
        sentences.push_back(sentence(design));
    }
    std::erase(sentences, "");
    std::ranges::copy(design.assumptions(), std::back_inserter(sentences));
    return sentences;
}

std::vector<std::string> event_assumptions(const events::EventState& state, const Design& design) {
    std::vector sentences = design_assumptions(design);
    const std::uint32_t stage = state.event().current_stage();
    if (state.is_open_ended(stage)) {
        sentences.push_back(
            std::string(state.rules(stage).plays_heats() ? "The heats have" : "The Swiss has") +
            " no set number of rounds, so the odds are for " +
            std::to_string(design.start().stage(stage).rounds_planned()));
    }
    return sentences;
}

std::vector<std::string> design_warnings(const Design& design) {
    const auto uses_start_points = [](const Competition::Node& node) {
        const bool opens = node.entry.sources.empty();
        if (node.rules->plays_heats()) {
            return !node.rules->heats->start_points.empty() || (opens && node.rules->has_points());
        }
        return node.rules->takes_start_points() &&
               (opens || !node.rules->table->start_points.empty());
    };
    const RosterPointer& roster = design.contest().field->roster();
    std::vector<std::string> warnings = design.competition().notes;
    if (roster && std::ranges::none_of(design.competition().stages, uses_start_points) &&
        !roster->table().find_all(start_points_column).empty()) {
        warnings.push_back(
            fmt::format("the column {} is not used, since the first stage is not ranked by points",
                        start_points_column));
    }
    return warnings;
}

}  // namespace tourney::commands
