#include "api/event_results.hpp"

#include "events/progress.hpp"
#include "events/rules.hpp"

namespace tourney::api {

MatchList list_matches(events::Event event, std::vector<events::Match> matches) {
    MatchList list;
    const std::vector<std::uint32_t> before = rounds_before(event);
    for (const events::Match& match : matches) {
        list.round = std::max(list.round, before[match.stage] + match.round);
    }
    if (matches.empty()) {
        list.round = latest_round(event);
        list.progress = tell_progress(event);
    }
    list.event = std::move(event);
    list.matches = std::move(matches);
    return list;
}

std::uint32_t latest_round(const events::Event& event) {
    const std::vector<std::uint32_t> before = rounds_before(event);
    std::uint32_t round = 0;
    for (const events::Match& match : event.matches) {
        round = std::max(round, match.is_bye() ? 0 : before[match.stage] + match.round);
    }
    return round;
}

}  // namespace tourney::api
