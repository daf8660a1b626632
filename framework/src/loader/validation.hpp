#pragma once

#include <tourney/plugin.h>

#include <algorithm>
#include <cstring>
#include <string>

namespace tourney {

/// What is wrong with the tables that an entry point returned; empty if nothing is.
std::string find_fault(const tourney_plugin* plugin);

/// A copy of a plugin's table, with null for each member that came after the plugin was built.
template <class Table> Table at_full_size(const Table& table) {
    Table full{};
    std::memcpy(&full, &table, std::min<std::size_t>(table.size, sizeof full));
    return full;
}

}  // namespace tourney
