/// A heat is one game of any number of entrants, such as a race or a table of four.
#pragma once

#include <tourney/sdk/outcome.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tourney {

/// Why an entrant has no place in a heat that has been played.
enum class Mark : std::uint8_t { none, unfinished, disqualified, did_not_start };

/// One entrant in one heat.
struct Seat {
    Entrant entrant = nobody;
    std::uint32_t place = 0;  // from 1, as in 1, 2, 2, 4; 0 with a mark, or in a heat to come
    Mark mark = Mark::none;
    std::optional<double> score = std::nullopt;  // more is better
    std::int32_t bonus = 0;                      // in hundredths, added to the points

    friend bool operator==(const Seat&, const Seat&) = default;
};

struct Heat {
    /// In the order of seating, and not of finishing. A heat to come may have none: the stage then
    /// seats it.
    std::vector<Seat> seats;
    std::string kind = {};   // such as "sprint", as `plain_words` gives it; empty for the usual one
    std::string label = {};  // what a table of results calls it

    friend bool operator==(const Heat&, const Heat&) = default;
};

/// "DNF", "DSQ" or "DNS", and an empty text for no mark.
std::string_view mark_name(Mark mark);

/// Gives each seat without a mark its place by its score. Equal scores share a place.
void place_by_scores(std::span<Seat> seats);

/// The seats from the winner down. Those with a mark come last, in the order of `Mark`.
std::vector<Seat> in_order_of_finish(const Heat& heat);

}  // namespace tourney
