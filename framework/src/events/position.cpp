#include "events/position.hpp"

#include "events/soundness.hpp"

#include <fmt/core.h>

namespace tourney::events {
namespace {

void refuse_any(const std::vector<Id>& misfits) {
    if (!misfits.empty()) {
        throw BadInput(fmt::format("match {} does not follow from the draw and the other results",
                                   misfits.front()));
    }
}

std::vector<Id> misfits_of(const Event& event) {
    const Script script(event);
    const std::unique_ptr stages = script.format().make_stages();
    std::vector<Id> misfits = script.perform(*stages);
    if (std::holds_alternative<SwissRules>(current_rules(event))) {
        return misfits;
    }
    // An open match fits if a result for it would.
    Random unused;
    for (const Match& match : event.matches) {
        if (match.is_open()) {
            Result result = script.result(match);
            result.kind = Result::Kind::played;
            if (stages->stage(match.stage).accept(result, unused)) {
                misfits.push_back(match.id);
            }
        }
    }
    return misfits;
}

}  // namespace

Position::Position(const Event& event, const std::vector<TieBreak>& tiebreaks)
    : script_(event, tiebreaks), stages_(script_.format().make_stages()) {
    refuse_any(script_.perform(*stages_));
}

bool Position::is_over() const {
    Random unused;
    return table() != nullptr ? table()->is_over() : machine().next(unused).empty();
}

std::optional<Refusal> Position::offer(const Match& match) const {
    const Result result = script_.result(match);
    if (result.first == nobody || result.second == nobody) {
        return Refusal{result.first == nobody ? "{0} is not in the draw"
                                              : "{1} is not in the draw"};
    }
    Random unused;
    return machine().accept(result, unused);
}

Rules current_rules(const Event& event) {
    return parse_stages(event.format).at(event.current_stage());
}

bool is_open_ended(const Event& event) {
    const std::vector<Rules> stages = parse_stages(event.format);
    return event.current_stage() + 1 == stages.size() && lets_leave(stages.back()) &&
           std::get<SwissRules>(stages.back()).rounds == 0;
}

std::vector<Match> drop_misfits(Event& event) {
    std::vector<Match> dropped;
    for (std::size_t before = SIZE_MAX; !event.stages.empty() && dropped.size() != before;) {
        before = dropped.size();
        for (const Id misfit : misfits_of(event)) {
            const auto match = std::ranges::lower_bound(event.matches, misfit, {}, &Match::id);
            dropped.push_back(*match);
            event.matches.erase(match);
        }
    }
    return dropped;
}

void check_event(const Event& event) {
    check_shape(event);
    if (!event.stages.empty()) {
        refuse_any(misfits_of(event));
    }
}

}  // namespace tourney::events
