/// How many runs suit a job. It counts work, and never looks at the clock.
#include "rules/fitting/lot_search.hpp"
#include "simulation/plain/runner.hpp"

namespace tourney {
namespace {

// Rough microseconds.
constexpr double whole_job = 2e7;
constexpr double match_in_a_kernel = 0.02;
constexpr double seat_in_a_kernel = 0.02;
constexpr double match_by_a_table = 0.1;  // on the plain path
constexpr double match_by_asking = 0.4;
constexpr double aggregate_by_asking = 20;

/// The mean number of matches in a run. Play-offs can repeat many times, as among equals who always
/// tie, so this plays a few runs on a fixed seed and counts.
double matches_with_playoffs(const Design& design, double each) {
    constexpr std::uint64_t most_runs = 16;
    Runner runner(design);
    double matches = 0;
    std::uint64_t run = 0;
    do {
        runner.play(run);
        for (std::size_t stage = 0; stage < design.start().stage_count(); ++stage) {
            matches += runner.effort(stage).matches;
        }
    } while (++run < most_runs && matches * each < whole_job / 100);
    return matches / static_cast<double>(run);
}

}  // namespace

double Design::effort_of_a_match() const {
    const PluginField& field = *contest_.field;
    const MatchRules& rules = competition_->match_rules;
    if (ratings_) {
        const bool has_kernels =
            size() <= max_tabulated && start().withdrawn().empty() && !refits();
        return (has_kernels ? (contest_.regenerate ? 4 : 2) * match_in_a_kernel : match_by_asking) *
               std::ranges::max(rules, {}, &MatchRule::games).games;
    }
    const auto is_played = [&](const MatchRule& rule) {
        return must_be_played(rule, field) ||
               (rule.scored && rule.games == 1 && field.has_scores() && !tables_.scores);
    };
    const bool has_table = size() <= max_tabulated && !contest_.regenerate;
    double each = has_table ? match_in_a_kernel : match_by_asking;
    if (!field.has_odds() || field.varies() || std::ranges::any_of(rules, is_played)) {
        each =
            std::max(each, field.effort()) * std::ranges::max(rules, {}, &MatchRule::games).games;
    }
    if (std::ranges::any_of(rules, &MatchRule::counts_games)) {
        each =
            std::max(each, match_by_a_table * std::ranges::max(rules, {}, &MatchRule::games).games);
    }
    const bool has_aggregate = std::ranges::any_of(rules, &MatchRule::aggregate);
    return !has_table && has_aggregate ? std::max(each, aggregate_by_asking) : each;
}

std::uint64_t Design::default_runs() const {
    const double each = competition_->match_rules.empty() ? 0 : effort_of_a_match();
    double run = each * static_cast<double>(competition_->matches);
    if (std::ranges::any_of(competition_->stages,
                            [](const Competition::Node& node) { return node.rules->plays_off; })) {
        Design trial = *this;
        trial.contest_.seed = 0;
        const double matches = matches_with_playoffs(trial, std::max(each, match_by_asking));
        if (matches > 1.5 * static_cast<double>(competition_->matches)) {
            run = matches * std::max(each, match_by_a_table);
        }
    }
    for (const Competition::Node& node : competition_->stages) {
        run += node.rules->pairing_effort(node.entrants);
    }
    run += (size() <= most_entrants_in_heat_kernels ? seat_in_a_kernel : match_by_asking) *
           static_cast<double>(seats_to_come_);
    run += has_races() ? 0 : contest_.field->effort() * static_cast<double>(heats_to_come_);
    run += ratings_ ? 0.001 * static_cast<double>(ratings_->factor.size()) : 0;
    if (sampler_) {
        constexpr double each_row = 0.3;
        run += each_row * sampler_->tries().value_or(1) *
               static_cast<double>(size() + results().size());
    }

    std::uint64_t runs = 1;
    for (std::uint64_t power = 1; power < 1'000'000; power *= 10) {
        for (const std::uint64_t more : {2 * power, 5 * power, 10 * power}) {
            runs = static_cast<double>(more) * run <= whole_job ? more : runs;
        }
    }
    return runs;
}

}  // namespace tourney
