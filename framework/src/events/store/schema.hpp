/// The tables, which are the same on SQLite and PostgreSQL. docs/event-storage.md explains them.
#pragma once

#include "events/store/database.hpp"

namespace tourney::events {

inline constexpr std::int64_t schema_version = 2;

/// False for an empty database. Throws BadInput for another program's, or for a newer schema.
bool has_schema(Database& database);

void create_schema(Database& database);

/// Of a database that has a schema.
std::int64_t version_of(Database& database);

/// Adds the tables that version 1 lacks, and changes no other.
void upgrade_schema(Database& database);

}  // namespace tourney::events
