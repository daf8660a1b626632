/// Which of a table's columns hold what, in a table of results.
#pragma once

#include "tables/table.hpp"

#include <array>

namespace tourney {

using ColumnPair = std::array<std::size_t, 2>;

struct ResultLayout {
    using Column = std::optional<std::size_t>;

    enum class Sides : std::uint8_t { winner_first, home_first, white_first, either_first };

    Sides kind = Sides::winner_first;
    ColumnPair sides{};
    std::optional<ColumnPair> scores;  // a column for each side
    Column score;                      // or one for both
    Column winner;
    Column shootout_winner;
    std::optional<ColumnPair> penalties;
    Column neutral;
    Column forfeit;
    Column status;
    Column round;
    Column stage;
    Column game;
    Column date;
};

/// Refuses a table that has no two sides. Notes the columns that seem to matter and are not read.
ResultLayout find_layout(const Table& table, Notes& notes);

/// Notes what a table mixes that may not belong together: events, or players who share a name.
void note_mixtures(const Table& table, const ResultLayout& layout, Notes& notes);

}  // namespace tourney
