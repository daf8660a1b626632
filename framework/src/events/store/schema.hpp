/// The tables, which are the same on SQLite and PostgreSQL. docs/event-storage.md explains them.
#pragma once

#include "events/store/database.hpp"

namespace tourney::events {

/// False for an empty database. Throws BadInput for another program's, or for a newer schema.
bool has_schema(Database& database);

void create_schema(Database& database);

/// The database must have a schema.
std::int64_t version_of(Database& database);

/// Brings an earlier schema up to the present version.
void upgrade_schema(Database& database, std::int64_t version);

}  // namespace tourney::events
