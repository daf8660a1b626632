/// From an event to the values that its reports show.
#pragma once

#include "events/audit.hpp"
#include "events/event_replay.hpp"
#include "events/names.hpp"
#include "events/sheet/event_sheet.hpp"
#include "events/standings.hpp"

namespace tourney::events {

SheetPlayer sheet_player(const Event& event, const Names& names, Id player);

/// The open matches, or all of one round. A bracket's matches count as soon as both sides are
/// known, so the event gains the stages that are due. `whole_rounds` adds the rest of each open
/// round of a points table.
std::vector<Match> current_matches(Event& event, std::optional<std::uint64_t> round,
                                   bool whole_rounds);

MatchSheet match_sheet(const Event& event, const std::vector<Match>& matches);
StandingsSheet standings_sheet(const Event& event, const Standings& standings);
std::vector<RoundCheck> round_checks(const Event& event, const Audit& audit);

/// Of a stage with a points table: one for each group, in the order of the standings.
std::vector<CrossTable> cross_tables(const Event& event, const Names& names,
                                     const Standings& standings, const EventReplay& replay,
                                     std::uint32_t stage);

EventSheet sheet_of(const Event& event, const PluginSource& plugins);

}  // namespace tourney::events
