/// The Berger tables (FIDE Handbook C.05, annex 1), by formula. Everything counts from 0.
#pragma once

#include <cstdint>

namespace tourney {

struct BergerPair {
    std::uint32_t first, second;
};

/// The rounds of one leg. An odd field has one for each entrant, who rests in it.
constexpr std::uint32_t berger_rounds(std::uint32_t entrants) {
    return entrants - 1 + (entrants % 2);
}

constexpr std::uint32_t berger_boards(std::uint32_t entrants) {
    return (entrants + 1) / 2;
}

/// Calls `visit` with each match of a round, in the order of boards. Rounds go on through the legs,
/// and every other leg swaps the sides.
template <class Visit>
constexpr void berger_round(std::uint32_t entrants, std::uint32_t round, const Visit& visit) {
    const std::uint32_t circle = berger_rounds(entrants);
    const bool swapped = (round / circle) % 2 == 1;
    const auto meet = [&](std::uint32_t first, std::uint32_t second) {
        visit(swapped ? BergerPair{second, first} : BergerPair{first, second});
    };
    round %= circle;
    auto up = static_cast<std::uint32_t>(std::uint64_t{round} * berger_boards(entrants) % circle);
    std::uint32_t down = up;
    if (entrants % 2 == 0) {
        round % 2 == 0 ? meet(up, circle) : meet(circle, up);
    }
    for (std::uint32_t board = 1; board < berger_boards(entrants); ++board) {
        up = up + 1 == circle ? 0 : up + 1;
        down = (down == 0 ? circle : down) - 1;
        meet(up, down);
    }
}

/// One of the matches that `berger_round` visits.
constexpr BergerPair berger_pair(std::uint32_t entrants, std::uint32_t round, std::uint32_t board) {
    const std::uint32_t circle = berger_rounds(entrants);
    const bool swapped = (round / circle) % 2 == 1;
    round %= circle;
    const auto up =
        static_cast<std::uint32_t>(std::uint64_t{round} * berger_boards(entrants) % circle);
    const std::uint32_t ahead = board + (entrants % 2);
    BergerPair pair{(up + ahead) % circle, (up + circle - ahead) % circle};
    if (ahead == 0) {
        (round % 2 == 0 ? pair.second : pair.first) = circle;
    }
    return swapped ? BergerPair{pair.second, pair.first} : pair;
}

/// Where two entrants meet in the first leg.
struct BergerMatch {
    std::uint32_t round;
    std::uint32_t board;  // among the matches of the round
    std::uint32_t first;
};

constexpr BergerMatch berger_match(std::uint32_t entrants, std::uint32_t one, std::uint32_t other) {
    const std::uint32_t circle = berger_rounds(entrants);
    if (one == circle || other == circle) {
        const std::uint32_t moving = one + other - circle;
        const std::uint32_t round = 2 * moving % circle;
        return {round, 0, round % 2 == 0 ? moving : circle};
    }
    const std::uint32_t round = (one + other) % circle;
    const auto up =
        static_cast<std::uint32_t>(std::uint64_t{round} * berger_boards(entrants) % circle);
    const std::uint32_t ahead = (one + circle - up) % circle;
    const bool is_first = ahead < berger_boards(entrants);
    return {round, (is_first ? ahead : circle - ahead) - (entrants % 2), is_first ? one : other};
}

}  // namespace tourney
