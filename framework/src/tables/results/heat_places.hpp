/// Places in a heat as people write them: 3, 3rd, =3, T3, DNF, Ret.
#pragma once

#include "core/heat.hpp"

namespace tourney {

struct PlaceOrMark {
    std::uint32_t place = 0;
    Mark mark = Mark::none;
};

/// Returns `Mark::none` for a word that is no mark.
Mark read_cell_mark(std::string_view cell);

/// Returns nothing for a cell that is neither a place nor a mark.
std::optional<PlaceOrMark> read_cell_place(std::string_view cell);

struct SeatFault {
    std::size_t seat = 0;
    std::string why;
    bool is_in_scores = false;  // they contradict the places
};

/// Brings the seats of a played heat into the form that `Seat` describes. The places may run 1, 2,
/// 2, 3 or 1, 2, 2, 4, and without any the scores give them. Returns the first fault, such as a
/// place that is left out. `names` are by entrant.
std::optional<SeatFault> settle_places(std::span<Seat> seats, std::span<const std::string> names);

}  // namespace tourney
