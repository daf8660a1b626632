#include "api/event_results.hpp"

#include "events/progress.hpp"

#include <set>

namespace tourney::api {

std::vector<events::Match> open_matches(const events::Event& event) {
    std::set<std::pair<std::uint32_t, std::uint32_t>> rounds;
    for (const events::Match& match : event.matches) {
        if (match.is_open()) {
            rounds.emplace(match.stage, match.round);
        }
    }
    std::vector<events::Match> open;
    std::ranges::copy_if(event.matches, std::back_inserter(open), [&](const events::Match& match) {
        return match.is_open() ||
               (match.status == events::Status::bye && rounds.contains({match.stage, match.round}));
    });
    return open;
}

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
