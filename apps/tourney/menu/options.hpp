#pragma once

#include <array>
#include <string_view>

namespace tourney::menu {

/// Options 1 to 5. Scripts rely on these words.
inline constexpr std::array<std::string_view, 5> basic_options{
    "Create a new empty tournament", "Assign players", "Start the competition",
    "Display the tournament table", "Exit"};

}  // namespace tourney::menu
