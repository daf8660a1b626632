/// Which of a table's columns hold what, in a table of results.
#pragma once

#include "tables/layout/columns.hpp"
#include "tables/table.hpp"

#include <array>

namespace tourney {

using ColumnPair = std::array<std::size_t, 2>;

struct ResultLayout {
    using Column = std::optional<std::size_t>;

    enum class Sides : std::uint8_t { winner_first, home_first, white_first, either_first };

    /// A table of heats has a row for each entrant of each heat. Both of `sides` are its names.
    struct Heats {
        std::size_t label = 0;
        Column place;
        Column score;
        Column kind;
        Column bonus;
    };
    std::optional<Heats> heats;

    Sides kind = Sides::winner_first;
    ColumnPair sides{};
    std::optional<ColumnPair> ids;
    std::optional<ColumnPair> scores;  // a column for each side
    Column score;                      // or one for both
    Column winner;
    Column shootout_winner;
    std::optional<ColumnPair> penalties;
    Column overtime;
    Column shootout;  // yes or no
    Column drawn_games;
    bool overtime_may_score = true;  // false where the table shows that it earns nothing

    struct Count {
        std::string name;
        ColumnPair sides;
    };
    std::vector<Count> counts;
    std::vector<std::size_t> unread_points;  // such as deductions, or a bonus that names no side

    struct Odds {
        ColumnPair sides;  // the home side's first
        Column tie;
    };
    std::vector<Odds> odds;  // best first

    Column neutral;
    Column location;  // a ground's name, or the word Neutral
    Column at_sign;   // @ where the first side was away, and N on neutral ground

    Column forfeit;
    Column status;
    Column finished;
    std::vector<std::size_t> comments;  // free text, which may be the word of a status

    /// The notes of a table that ⟨export-matches⟩ wrote. There every row was played, with or
    /// without a score, and one that names no winner is a tie.
    Column export_notes;

    Column round;
    Column stage;
    Column game;
    Column date;
    Column unread_order;  // such as "Date played", where no other column orders the rows
    std::vector<std::size_t> seasons;
    std::vector<std::size_t> events;
};

/// Refuses a table that has neither two sides nor heats, or whose results seem to stand under
/// unknown headers.
ResultLayout find_layout(const Table& table);

/// Whether the cell is empty, or has a mark for an empty cell such as - or N/A.
bool is_blank(std::string_view cell);

}  // namespace tourney
