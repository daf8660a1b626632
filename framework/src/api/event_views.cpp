/// The calls that only look at an event.
#include "api/live_event.hpp"
#include "core/input_error.hpp"
#include "events/numbered_results.hpp"
#include "events/progress.hpp"
#include "events/rules.hpp"
#include "events/sheet/sheet.hpp"
#include "formats/table/table_rules.hpp"

#include <set>

namespace tourney::api {

MatchList LiveEvent::matches(std::optional<std::uint64_t> round, bool by_name) {
    round_range.check(round);
    events::Event event = store_.read(name_);
    const std::vector<std::uint32_t> before = rounds_before(event);
    std::vector<events::Match> found = open_matches(event);
    if (round || by_name) {
        std::set<std::uint64_t> rounds;
        for (const events::Match& match : found) {
            rounds.insert(before[match.stage] + match.round);
        }
        rounds = round ? std::set{*round} : rounds;
        found = event.matches;
        std::erase_if(found, [&](const events::Match& match) {
            return !rounds.contains(before[match.stage] + match.round);
        });
    }
    if (round && found.empty()) {
        refuse_option("round", "round " + std::to_string(*round) + " has no matches");
    }
    MatchList list = list_matches(std::move(event), std::move(found));
    list.by_name = by_name;
    if (!round) {
        list.changes = tell_ready_matches(list.event);
    }
    return list;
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

EventCheck LiveEvent::check() {
    EventCheck checked{store_.read(name_), {}};
    checked.audit = audit(checked.event);
    return checked;
}

std::vector<events::LogEntry> LiveEvent::log() {
    return store_.read_with_log(name_).log;
}

}  // namespace tourney::api
