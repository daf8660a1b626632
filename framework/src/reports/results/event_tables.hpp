/// The tables of an event. They refer to their sheets.
#pragma once

#include "events/sheet/event_sheet.hpp"
#include "reports/table.hpp"

namespace tourney {

/// A cell of an event may hold a name and more.
inline constexpr std::size_t event_text_width = name_width + 20;

/// Its id and name, or empty for no one.
TypedCell player_cell(const SheetPlayer& player);

TypedTable standings_table(const StandingsSheet& sheet);

/// A table for the wall keeps an empty column, to write results in.
TypedTable matches_table(const MatchSheet& sheet, bool is_for_wall = false);

/// The same matches with a line for each player, in alphabetical order.
TypedTable by_name_table(const MatchSheet& sheet);

/// The standings, the lists of matches and the cross-tables.
std::vector<TypedTable> event_tables(const EventSheet& sheet);

/// A line for each player in each heat.
TypedTable heats_table(const MatchSheet& sheet, bool by_name = false);

}  // namespace tourney
