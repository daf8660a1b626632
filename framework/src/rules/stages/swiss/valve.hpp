#pragma once

#include <array>
#include <cstdint>

namespace tourney {

/// The fifteen ways to pair six, in the order in which Valve's rules try them.
inline constexpr std::array<std::array<std::uint8_t, 6>, 15> valve_sixes{{{0, 5, 1, 4, 2, 3},
                                                                          {0, 5, 1, 3, 2, 4},
                                                                          {0, 4, 1, 5, 2, 3},
                                                                          {0, 4, 1, 3, 2, 5},
                                                                          {0, 3, 1, 5, 2, 4},
                                                                          {0, 3, 1, 4, 2, 5},
                                                                          {0, 5, 1, 2, 3, 4},
                                                                          {0, 4, 1, 2, 3, 5},
                                                                          {0, 2, 1, 5, 3, 4},
                                                                          {0, 2, 1, 4, 3, 5},
                                                                          {0, 3, 1, 2, 4, 5},
                                                                          {0, 2, 1, 3, 4, 5},
                                                                          {0, 1, 2, 5, 3, 4},
                                                                          {0, 1, 2, 4, 3, 5},
                                                                          {0, 1, 2, 3, 4, 5}}};

/// A group of six goes by that table once so many rounds have been played.
inline constexpr std::uint32_t valve_table_after = 3;

}  // namespace tourney
