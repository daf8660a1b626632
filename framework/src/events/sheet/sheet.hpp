/// From an event to the values that its reports show.
#pragma once

#include "events/audit.hpp"
#include "events/sheet/event_sheet.hpp"
#include "events/standings.hpp"

namespace tourney::events {

/// Empty for a stage that has only a number.
std::string name_of_stage(const EventState& state, std::uint32_t stage);

SheetPlayer sheet_player(const EventState& state, Id player);

/// The open matches, or all of one round. A bracket's matches count as soon as both sides are
/// known, so the event gains the stages that are due. `whole_rounds` adds the rest of each open
/// round of a points table.
std::vector<Match> current_matches(EventState& state, std::optional<std::uint64_t> round,
                                   bool whole_rounds);

MatchSheet match_sheet(const EventState& state, const std::vector<Match>& matches);
StandingsSheet standings_sheet(const EventState& state, const Standings& standings);
std::vector<RoundCheck> round_checks(const EventState& state, const Audit& audit);

/// Of a stage with a points table: one for each group, in the order of the standings.
std::vector<CrossTable> cross_tables(const EventState& state, const Standings& standings,
                                     std::uint32_t stage);

EventSheet sheet_of(const EventState& state, const PluginSource& plugins);

}  // namespace tourney::events
