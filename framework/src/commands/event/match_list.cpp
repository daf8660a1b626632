#include "commands/results/event.hpp"

#include "events/progress.hpp"
#include "events/sheet/sheet.hpp"

namespace tourney::commands {

MatchList list_matches(const events::EventState& state, const std::vector<events::Match>& matches) {
    MatchList list;
    list.sheet = match_sheet(state, matches);
    for (const events::Match& match : matches) {
        list.round = std::max(list.round, state.round_of(match));
    }
    if (matches.empty()) {
        list.round = latest_round(state);
        list.progress = tell_progress(state);
    }
    return list;
}

std::uint32_t latest_round(const events::EventState& state) {
    std::uint32_t round = 0;
    for (const events::Match& match : state.event().matches) {
        round = std::max(round, match.is_bye() ? 0 : state.round_of(match));
    }
    return round;
}

}  // namespace tourney::commands
