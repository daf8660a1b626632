/// Reading and writing an event's rows in few statements.
#pragma once

#include "events/store/facts.hpp"

namespace tourney::events {

inline constexpr TableShape log_table{"log", "id,logged,entry", 1};
inline constexpr TableShape steps_table{"steps", "id,first_entry,entries,removed,added", 1, 3};

/// The event's rows, in the order of the key.
std::vector<Row> select_rows(Database& database, const TableShape& table, std::int64_t event);

/// The facts as the present schema has them, whichever version the database has.
Facts select_facts(Database& database, std::int64_t version, std::int64_t event);

/// Writes what differs. Both come in the order of the key.
void write_changes(Database& database, const TableShape& table, std::int64_t event,
                   const std::vector<Row>& before, const std::vector<Row>& after);

void write_facts(Database& database, std::int64_t event, const Facts& before, const Facts& after);

/// Deletes all of the event.
void delete_event(Database& database, std::int64_t event);

}  // namespace tourney::events
