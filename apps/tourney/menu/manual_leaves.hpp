#pragma once

#include "loader/plugin_field.hpp"
#include "tourney/menu/questions.hpp"

namespace tourney::menu {

struct ManualLeaves {
    FieldPointer field;
    std::vector<std::uint32_t> slots;  // each entrant's leaf, from 1
};

/// Asks who goes in each leaf: an entrant typed in or, where the container reads none, one of a
/// generated field. A wrong answer is explained and asked for again.
ManualLeaves ask_for_leaves(const PluginPointer& container, std::uint32_t leaves, Random& random,
                            const Ask& ask);

}  // namespace tourney::menu
