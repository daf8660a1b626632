/// An event's tables as people read them, for a terminal or a page.
#pragma once

#include "events/event_replay.hpp"
#include "events/names.hpp"
#include "events/sheet/event_sheet.hpp"
#include "events/standings.hpp"

namespace tourney::events {

using Grid = EventSheet::Grid;

/// Empty for the unrated.
std::string rating_text(const Player& player);

/// Every tie-break that any line has, in order.
std::vector<TieBreak> tiebreaks_in(const Standings& standings);

Grid standings_grid(const Event& event, const Names& names, const Standings& standings);

/// With a column of rounds, if the matches are of several. A sheet has room to write results in.
Grid matches_grid(const Event& event, const Names& names, const std::vector<Match>& matches,
                  bool is_sheet = false);

/// The same matches with a line for each player, in alphabetical order.
Grid names_grid(const Event& event, const Names& names, const std::vector<Match>& matches);

/// Of a stage with a points table: one for each group, in the order of the standings.
std::vector<Grid> cross_tables(const Event& event, const Names& names, const Standings& standings,
                               const EventReplay& replay, std::uint32_t stage);

}  // namespace tourney::events
