/// An event as rows of the schema's tables, and back.
#pragma once

#include "events/event.hpp"
#include "events/store/database.hpp"

namespace tourney::events {

struct TableShape {
    std::string_view name;
    std::string_view columns;  // after `event`, the key's first
    std::ptrdiff_t key_size;
};

/// How many of `event_tables` a schema of version 1 has.
inline constexpr std::size_t first_tables = 5;

inline constexpr std::array<TableShape, 10> event_tables{
    {{"players", "id,name,rating,club,withdrawn", 1},
     {"details", "player,name,value", 2},
     {"stages", "stage,places,rounds", 1},
     {"places", "stage,seed,place,player", 2},
     {"matches",
      "id,stage,round,first_player,second_player,status,first_score,second_score,bye_hundredths,"
      "sided,paired,rated,label,reported",
      1},
     {"competitions", "id,toml", 1},
     {"shared_seeds", "stage,seed,player", 2},
     {"games", "match_id,game,kind,status,first_score,second_score", 2},
     {"forbidden", "first_player,second_player,first_round,last_round", 3},
     {"virtual_points", "player,round,hundredths", 2}}};

inline constexpr TableShape log_table{"log", "id,logged,entry", 1};

/// For each of `event_tables`, in the order of its key.
using EventRows = std::array<std::vector<Row>, event_tables.size()>;

EventRows rows_of(const Event& event);

/// Adds the competition, players, stages and matches. Throws BadInput for a value of the wrong
/// kind.
void take_rows(Event& event, const EventRows& rows);

// These throw BadInput for anything else.
const std::string& text_in(const Value& value);
std::uint32_t count_in(const Value& value);

}  // namespace tourney::events
