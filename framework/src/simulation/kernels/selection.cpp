#include "simulation/kernels/stage_kernel.hpp"

#include <cmath>

namespace tourney {
namespace {

/// So many entrants have their odds in overtime tabulated.
constexpr std::uint32_t most_entrants_with_overtime = 512;

/// Whether the rules read no more of a match than its winner, its score and how it was decided.
bool reads_only_played_parts(const TableRules& rules) {
    const auto is_count = [](const Quantity& one) { return one.kind == Quantity::Kind::count; };
    const auto needs_more = [&](const Bonus& bonus) {
        return bonus.is_for_every_win ||
               std::ranges::any_of(bonus.conditions, is_count, &Bonus::Condition::quantity);
    };
    return std::ranges::none_of(rules.bonuses, needs_more) &&
           !rules.any_step(
               [&](const TieBreak& step) { return step.measure.any_quantity(is_count); });
}

/// Whether the samplers can play the stage's matches to their end.
bool can_play_out(const StageJob& job) {
    const MatchRule& rule = job.match_rule();
    if (rule.counts_games()) {
        return rule.games / 2 < ScoreTable::most_goals;
    }
    const PluginField& field = *job.design->contest().field;
    return rule.goes_on != Decided::overtime || !field.plays_part() ||
           job.design->ratings() != nullptr ||
           (field.has_odds() && !job.design->contest().regenerate &&
            field.size() <= most_entrants_with_overtime);
}

/// Whether the stage has a match that the rated sampler cannot play.
bool is_beyond_ratings(const StageJob& job, const RatingModel& ratings) {
    // Extra time within a series would put the lanes out of step.
    const auto is_irregular = [&](RuleIndex index) {
        const MatchRule& rule = job.design->competition().match_rules[index];
        return rule.has_drawn_games() ||
               (ratings.rule.has_scores() && rule.extra_time && rule.games > 1 && !rule.aggregate);
    };
    const bool has_broken_lead =
        std::ranges::any_of(job.pattern->special_fixtures(), [](const Fixture& fixture) {
            return fixture.start.lead != std::round(fixture.start.lead) ||
                   std::abs(fixture.start.lead) > 1e6F;
        });
    return has_broken_lead || ratings.rule.play == RatedPlay::tries ||
           std::ranges::any_of(job.rules().match_rules, is_irregular);
}

bool has_rule_beyond_kernels(const StageJob& job) {
    const PluginField& field = *job.design->contest().field;
    const bool has_margins =
        job.design->ratings() != nullptr && job.design->ratings()->rule.play == RatedPlay::margin;
    const auto is_beyond_kernels = [&](RuleIndex index) {
        const MatchRule& rule = job.design->competition().match_rules[index];
        return (must_be_played(rule, field) && !has_margins) ||
               (job.is_played() && !rule.is_one_game());
    };
    return std::ranges::any_of(job.rules().match_rules, is_beyond_kernels);
}

}  // namespace

bool StageJob::samples_scores() const {
    return design->contest().field->has_scores() &&
           std::ranges::any_of(rules().match_rules, [&](RuleIndex rule) {
               return design->competition().match_rules[rule].scored;
           });
}

bool StageJob::reads_overall_order() const {
    const Competition& competition = design->competition();
    const auto has_overall_place = [&](std::span<const Source> places) {
        return std::ranges::any_of(places, [&](const Source& place) {
            return place.stage == index && place.group == no_group;
        });
    };
    const auto reads_it = [&](const Competition::Node& node) {
        const Entry& entry = node.entry;
        return has_overall_place(entry.sources) ||
               (!entry.sources.empty() && entry.seeded_by == index && node.rules->uses_seeds &&
                entry.seeds.empty() && entry.ranking.empty());
    };
    return competition.stages.size() == 1 || has_overall_place(design->final_order().sources) ||
           std::ranges::any_of(competition.stages, reads_it) ||
           std::ranges::any_of(competition.outcomes, has_overall_place,
                               &Competition::NamedPlaces::places);
}

std::vector<std::uint32_t> StageJob::positions() const {
    std::vector<std::uint32_t> position(design->size(), nobody);
    for (std::uint32_t member = 0; member < pattern->members().size(); ++member) {
        position[pattern->members()[member]] = member;
    }
    return position;
}

std::unique_ptr<StageKernel> make_stage_kernel(const StageJob& job) {
    if (job.rules().plays_nothing()) {
        return make_ranking_kernel(job);
    }
    if (job.rules().plays_heats()) {
        return make_heat_kernel(job);
    }
    const Tables& tables = job.design->tables();
    if (has_rule_beyond_kernels(job)) {
        return nullptr;
    }
    const bool is_table = job.rules().table != nullptr;
    if (is_table && (!reads_only_played_parts(*job.rules().table) || !can_play_out(job))) {
        return nullptr;
    }
    if (const RatingModel* ratings = job.design->ratings()) {
        if (is_beyond_ratings(job, *ratings)) {
            return nullptr;
        }
        return is_table ? make_table_kernel(job) : make_wiring_kernel(job);
    }
    if (job.is_played()) {
        if (!tables.plays_in_lanes || (!is_table && job.samples_scores())) {
            return nullptr;
        }
    } else if (job.counts_games()) {
        return tables.games ? make_table_kernel(job) : nullptr;
    } else if (!job.samples_scores() && !tables.odds && !tables.asks_in_lanes) {
        return nullptr;
    }
    return is_table ? make_table_kernel(job) : make_wiring_kernel(job);
}

}  // namespace tourney
