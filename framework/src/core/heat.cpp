#include "core/heat.hpp"

#include <algorithm>
#include <array>
#include <functional>

namespace tourney {

std::string_view mark_name(Mark mark) {
    static constexpr std::array<std::string_view, 4> names{"", "DNF", "DSQ", "DNS"};
    return names.at(static_cast<std::size_t>(mark));
}

void place_by_scores(std::span<Seat> seats) {
    std::vector<double> scores;
    for (const Seat& seat : seats) {
        if (seat.mark == Mark::none) {
            scores.push_back(seat.score.value());
        }
    }
    std::ranges::sort(scores, std::greater());
    for (Seat& seat : seats) {
        if (seat.mark == Mark::none) {
            const auto ahead = std::ranges::lower_bound(scores, seat.score.value(), std::greater());
            seat.place = static_cast<std::uint32_t>(ahead - scores.begin()) + 1;
        }
    }
}

std::vector<Seat> in_order_of_finish(const Heat& heat) {
    std::vector<Seat> seats = heat.seats;
    std::ranges::stable_sort(seats, {},
                             [](const Seat& seat) { return std::pair(seat.mark, seat.place); });
    return seats;
}

}  // namespace tourney
