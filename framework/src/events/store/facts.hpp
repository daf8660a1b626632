/// An event as rows of the schema's tables, and a step as the rows that it removed and added.
#pragma once

#include "events/steps/change.hpp"
#include "events/store/database.hpp"

namespace tourney::events {

struct TableShape {
    std::string_view name;
    std::string_view columns;  // after `event`, the key's first
    std::ptrdiff_t key_size;
    std::int64_t since = 1;  // the version of the schema that first had it
};

/// The first has the columns of `events` that a step can change.
inline constexpr std::array<TableShape, 15> fact_tables{
    {{"events", "format,last_player", 0},
     {"players", "id,name,rating,club,withdrawn", 1},
     {"details", "player,name,value", 2},
     {"stages", "stage,places,rounds", 1},
     {"places", "stage,seed,place,player", 2},
     {"matches",
      "id,stage,round,first_player,second_player,status,first_score,second_score,bye_hundredths,"
      "sided,paired,rated,label,reported,decided,first_penalties,second_penalties,neutral",
      1},
     {"competitions", "id,toml", 1, 2},
     {"shared_seeds", "stage,seed,player", 2, 2},
     {"games",
      "match_id,game,kind,status,first_score,second_score,decided,first_penalties,second_penalties",
      2, 2},
     {"forbidden", "first_player,second_player,first_round,last_round", 3, 2},
     {"virtual_points", "player,round,hundredths", 2, 2},
     {"drops", "stage,entrance,node", 2, 3},
     {"counts", "match_id,game,player,name,amount", 4, 3},
     {"heats", "id,stage,round,kind,status,name,label,reported", 1, 3},
     {"heat_entries", "heat_id,seat,player,place,score,mark,bonus_hundredths", 2, 3}}};

/// For each of `fact_tables`, its rows in the order of its key.
using Facts = std::array<std::vector<Row>, fact_tables.size()>;

Facts facts_of(const Event& event);

/// Fills in an event that has only what never changes, such as its name and its seed. Throws
/// BadInput for a value of the wrong kind.
void take_facts(Event& event, const Facts& facts);

/// Moves the scores of shoot-outs from `details`, where version 2 kept them, to their own columns.
void move_shootouts(Facts& facts);

/// One command's change, which `event undo` can take back.
struct Step {
    std::uint32_t first_entry = 0;  // of the log's entries that tell of it, counted from 1
    std::uint32_t entries = 0;
    Facts removed;
    Facts added;
};

/// The rows of the one that the other lacks.
Facts difference(const Facts& one, const Facts& other);

/// The facts as they were before their latest step.
Facts before_step(Facts facts, const Step& step);

/// All there is to an event.
struct Archive {
    EventState state;
    std::vector<LogEntry> log = {};
    std::vector<Step> steps = {};
};

/// The log's entry for the latest step that cleared the first draw with results on it, as `reset`
/// does; or 0.
std::uint32_t latest_reset(const Archive& archive);

/// Orders two rows of a table by its key alone.
bool key_is_less(const TableShape& table, const Row& one, const Row& other);

// These throw BadInput for anything else.
const std::string& text_in(const Value& value);
std::uint32_t count_in(const Value& value);

}  // namespace tourney::events
