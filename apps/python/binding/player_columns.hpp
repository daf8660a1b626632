/// The table of players, as the dicts that a Python container gets.
#pragma once

#include <pybind11/pybind11.h>
#include <tourney/plugin.h>

#include <span>
#include <string>
#include <variant>
#include <vector>

namespace tourney::python {

struct PlayerColumn {
    std::string header;
    std::vector<std::variant<std::monostate, bool, int, double, std::string>> cells;
};

/// The names first. A column's cells are truth values if all can be, or else whole numbers, or else
/// numbers, or else texts. It needs no GIL.
std::vector<PlayerColumn> read_columns(const tourney_rows& rows,
                                       const std::vector<std::string>& headers);

/// A dict for each row, with None for an empty cell.
pybind11::list as_dicts(std::span<const PlayerColumn> columns);

}  // namespace tourney::python
