/// The calls that only look at an event.
#include "api/live_event.hpp"
#include "core/input_error.hpp"
#include "events/progress.hpp"
#include "events/rules.hpp"
#include "events/sheet/sheet.hpp"
#include "formats/table/table_rules.hpp"

namespace tourney::api {

MatchList LiveEvent::matches(std::optional<std::uint64_t> round) {
    round_range.check(round);
    events::Event event = store_.read(name_);
    std::vector<events::Match> found = round ? event.matches : open_matches(event);
    if (round) {
        const std::vector<std::uint32_t> before = rounds_before(event);
        std::erase_if(found, [&](const events::Match& match) {
            return before[match.stage] + match.round != round;
        });
        if (found.empty()) {
            refuse_option("round", "round " + std::to_string(*round) + " has no matches");
        }
    }
    return list_matches(std::move(event), std::move(found));
}

MatchList LiveEvent::all_matches() {
    events::Event event = store_.read(name_);
    std::vector<events::Match> all = event.matches;
    return list_matches(std::move(event), std::move(all));
}

EventOverview LiveEvent::show() {
    MatchList all = all_matches();
    EventSheet sheet = sheet_of(all.event, plugin_source());
    return {std::move(all), std::move(sheet)};
}

EventStandings LiveEvent::standings(const std::optional<std::string>& tiebreaks) {
    const std::vector chosen = tiebreaks ? parse_tiebreaks(*tiebreaks) : std::vector<TieBreak>();
    EventStandings table;
    table.event = store_.read(name_);
    table.standings = standings_of(table.event, plugin_source(), chosen);
    table.round = latest_round(table.event);
    table.is_over = is_over(table.event);
    table.progress = tell_progress(table.event, chosen);
    return table;
}

std::vector<events::LogEntry> LiveEvent::log() {
    return store_.read_with_log(name_).log;
}

}  // namespace tourney::api
