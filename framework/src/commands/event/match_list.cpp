#include "commands/results/event.hpp"

#include "events/progress.hpp"
#include "events/sheet/sheet.hpp"

namespace tourney::commands {

MatchList list_matches(const events::Event& event, const std::vector<events::Match>& matches) {
    MatchList list;
    list.sheet = match_sheet(event, matches);
    for (const MatchSheet::Line& match : list.sheet.lines) {
        list.round = std::max(list.round, match.round);
    }
    if (matches.empty()) {
        list.round = latest_round(event);
        list.progress = tell_progress(event);
    }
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

}  // namespace tourney::commands
