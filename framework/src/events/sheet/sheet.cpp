#include "events/sheet/sheet.hpp"

#include "core/text.hpp"
#include "events/event_replay.hpp"
#include "events/progress.hpp"
#include "events/sheet/grids.hpp"

#include <fmt/core.h>

namespace tourney::events {

EventSheet sheet_of(const Event& event, const PluginSource& plugins) {
    const Names names(event);
    const Standings standings = standings_of(event, plugins);
    EventSheet sheet{event.name,
                     fmt::format("{}, {}, {}", counted(event.players.size(), "player"),
                                 event.format, tell_progress(event)),
                     event.seed,
                     {},
                     {standings_grid(event, names, standings)},
                     {}};
    if (event.stages.empty()) {
        return sheet;
    }
    const EventReplay replay(event);
    const std::uint32_t last = event.current_stage();
    std::vector<Match> listed = open_matches(event);
    if (std::shared_ptr bracket = replay.stage().bracket()) {
        sheet.tree = {std::move(bracket), replay.stage().placing().seeds, {}};
        listed.clear();
        std::ranges::copy_if(event.matches, std::back_inserter(listed),
                             [&](const Match& match) { return match.stage == last; });
        for (const Match& match : listed) {
            if (match.has_result()) {
                sheet.tree->results.push_back({replay.result(match), is_forfeit(match.status)});
            }
        }
    }
    if (!listed.empty()) {
        sheet.grids.push_back(matches_grid(event, names, listed, true));
    }
    for (std::uint32_t stage = 0; stage < (sheet.tree ? last : last + 1); ++stage) {
        std::ranges::move(cross_tables(event, names, standings, stage),
                          std::back_inserter(sheet.grids));
    }
    for (const Id player : replay.ids()) {
        sheet.players.push_back(names(player));
    }
    return sheet;
}

}  // namespace tourney::events
