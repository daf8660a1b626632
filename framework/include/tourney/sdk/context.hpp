#pragma once

#include <cstdint>

namespace tourney {

/// The circumstances of a match. A part that the container does not heed keeps its default.
struct Context {
    bool neutral = false;     // the first side is not at home
    double share = 1;         // how much of a whole match is played, such as 1/3 for extra time
    std::uint32_t round = 0;  // from 1; 0 if it is not known
    bool overtime = false;    // a level game goes on; only a `play` that gives details is told so

    friend bool operator==(const Context&, const Context&) = default;
};

/// The parts of a Context that a container takes into account. One whose first side never has an
/// advantage heeds neutral ground without looking at it.
struct Heeds {
    bool neutral = false;
    bool share = false;
    bool round = false;
    bool overtime = false;
};

}  // namespace tourney
