/// Both scores in one cell: 2-1, 2 : 1, ½-½, +/-, 3-2 OT, 1-1 (4-2 pens), 6-4 3-6 7-6(5), W/O.
#pragma once

#include <tourney/sdk/outcome.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace tourney {

using ScorePair = std::array<double, 2>;

struct CellScore {
    enum class Kind : std::uint8_t {
        played,
        open,      // empty, or a word such as "v" or "postponed"
        retired,   // begun and given up, so the score does not tell who won
        walkover,  // the word alone does not say which side won
        first_absent,
        second_absent,
        both_absent
    };

    Kind kind = Kind::played;
    std::optional<ScorePair> score = std::nullopt;  // for a list of sets, how many each side won
    std::optional<ScorePair> penalties = std::nullopt;
    std::optional<ScorePair> half_time = std::nullopt;
    Decided decided = Decided::regulation;                   // as a word such as OT or SO says
    std::optional<std::uint8_t> drawn_games = std::nullopt;  // the third number of 1-1-1
};

/// Returns nothing if any part of the cell is not understood.
std::optional<CellScore> read_cell_score(std::string_view cell);

/// One side's score: 2, 0.5, 0,5, ½, 1/2 or 2½.
std::optional<double> read_side_score(std::string_view cell);

/// Whether the cell could be the time of a kick-off, such as 19:45.
bool may_be_time(std::string_view cell);

/// Whether one side's cell says that it did not play: FF, DQ or DNS.
bool marks_absence(std::string_view cell);

}  // namespace tourney
