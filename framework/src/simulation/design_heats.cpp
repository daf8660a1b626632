/// Checking a design's heats against its container.
#include "core/text.hpp"
#include "rules/stages/heats/heat_stage.hpp"
#include "simulation/design.hpp"
#include "simulation/odds/race_times.hpp"

#include <fmt/core.h>

#include <numeric>

namespace tourney {
namespace {

/// How many start in each heat that a stage has left. No result changes those numbers, except
/// where entrants have withdrawn from a knockout.
std::vector<std::uint32_t> starters_to_come(StageValue stage) {
    auto& heats = dynamic_cast<HeatStage&>(*stage);
    const std::vector<double> scores(heats.members().size());
    Random unused;
    std::vector<std::uint32_t> counts;
    for (std::span round = heats.next_heats(unused); !round.empty();
         round = heats.next_heats(unused)) {
        for (const MatchId heat : round) {
            counts.push_back(static_cast<std::uint32_t>(
                std::ranges::count(heats.seats_of(heat), Mark::none, &Seat::mark)));
            heats.finish(heat, scores, false, unused);
        }
    }
    return counts;
}

void check_container(const PluginField& field, const HeatRules& rules,
                     std::span<const std::uint32_t> starters) {
    for (const std::uint32_t count : starters) {
        if (count > 1) {
            field.require_heats_of(count);
        }
    }
    if (rules.reads_scores() && !field.has_heat_scores()) {
        throw BadInput(fmt::format("the format adds up the scores of heats, and the container {} "
                                   "gives only their order; give points by place instead",
                                   field.container()->name()));
    }
}

}  // namespace

void Design::get_heats_ready() {
    const Machine machine = refits() ? with_results() : start();
    for (std::size_t index = 0; index < machine.stage_count(); ++index) {
        const HeatRules* rules = competition_->rules(index).heats;
        if (rules == nullptr) {
            continue;
        }
        const StageValue stage = machine.pattern(index);
        if (rules->needs_calendar && stage->heats().empty()) {
            throw BadInput(
                fmt::format("this competition takes its rounds from the ⟨results⟩, which must list "
                            "the heats to "
                            "come too; without those, give a number, as in ⟨format {}⟩",
                            competition_->spec_with(competition_->stages[index], "rounds", "24")));
        }
        const std::vector starters =
            machine.is_closed(index) ? std::vector<std::uint32_t>() : starters_to_come(stage);
        if (!starters.empty()) {
            check_container(*contest_.field, *rules, starters);
        } else if (rules->is_open_ended() && !is_resumed()) {
            assumptions_.push_back(fmt::format("The results list no heat to come, so there are {}",
                                               counted(stage->rounds_planned(), "round")));
        }
        heats_to_come_ += starters.size();
        seats_to_come_ += std::accumulate(starters.begin(), starters.end(), std::uint64_t{0});
    }
    if (heats_to_come_ > 0 && !contest_.regenerate && !contest_.field->varies()) {
        tables_.paces = paces_of(*contest_.field);
    }
    // From here on, a heat that has been played counts among the results.
    std::vector<Result>& played = contest_.results.played;
    std::ranges::copy_if(contest_.results.heats, std::back_inserter(played), &Result::is_decided);
    std::erase_if(contest_.results.heats, std::mem_fn(&Result::is_decided));
    std::ranges::stable_sort(played, {}, &Result::sequence);
}

}  // namespace tourney
