/// A table of players, in any encoding.
#include "fuzz/target.hpp"
#include "tables/roster.hpp"

#include <cmath>

void tourney::fuzz::feed(const std::string& bytes) {
    const Table table =
        Table::load(bytes, "table", {name_column, "rating", "seed", "slot", "club"});
    const Roster roster(table);
    for (Entrant entrant = 0; entrant < roster.size(); ++entrant) {
        require(roster.find(roster.names()[entrant]) == entrant);
    }
    require(roster.labels("club").names.size() <= roster.size());
    require(roster.numbers("seed").size() <= roster.size());
    require(roster.numbers("slot").size() <= roster.size());
    for (std::size_t row = 0; row < table.size(); ++row) {
        require(std::isfinite(table.number(row, table.require("rating/elo"))));
    }
}
