#include "events/odds.hpp"

#include "events/draw.hpp"
#include "events/progress.hpp"
#include "events/steps/amending.hpp"

#include <fmt/core.h>

namespace tourney::events {

Design rest_of(const EventState& state, const PluginPointer& container, double unrated,
               std::uint64_t seed, const PluginSource& plugins) {
    const Event& event = state.event();
    require_whole_format(state);
    if (!container->can(TOURNEY_READS)) {
        throw BadInput("the container " + container->name() + " reads no table of players");
    }
    if (const Match* open = state.reopened_match()) {
        throw BadInput(fmt::format("{} was taken back after its stage had ended, and the odds need "
                                   "its result; `event report ⟨match {}⟩ RESULT` gives it",
                                   tell_which(state, *open), open->id));
    }
    if (!state.is_drawn()) {
        std::ignore = state.competition();
        refuse_unfilled_columns(state);
        // These terms hold for the one draw that the event's seed gives.
        if (!event.matches.empty() || !event.forbidden.empty() || !event.virtual_points.empty()) {
            EventState drawn = state;
            drawn.begin_stage(0, first_draw(state, plugins));
            return rest_of(drawn, container, unrated, seed, plugins);
        }
    }
    Contest contest{read_field(container, roster_of(event, state.ids(), unrated)), {}, seed};
    if (!state.is_drawn()) {
        return {std::move(contest), plugins.open_draw(draw_of(state)),
                compile_format(format_of(event), field_facts(event, state.ids()))};
    }
    for (const Match& match : event.matches) {
        if (match.is_decided()) {
            contest.results.played.push_back(state.for_machine(match));
        }
    }
    return {std::move(contest), state.machine()};
}

}  // namespace tourney::events
