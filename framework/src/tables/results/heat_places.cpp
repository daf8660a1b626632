#include "tables/results/heat_places.hpp"

#include "core/text.hpp"
#include "tables/layout/header.hpp"
#include "tables/read/cell_text.hpp"
#include "tables/results/cell_rounds.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tourney {
namespace {

/// `order` has the finishers by their places.
std::optional<SeatFault> renumber_places(std::span<Seat> seats, std::span<const std::size_t> order,
                                         std::span<const std::string> names) {
    std::uint32_t written = 0;
    std::uint32_t place = 0;
    for (std::uint32_t ahead = 0; ahead < order.size(); ++ahead) {
        Seat& seat = seats[order[ahead]];
        if (seat.place != written) {
            if (seat.place != written + 1 && seat.place != ahead + 1) {
                return SeatFault{order[ahead],
                                 fmt::format("{} is {}, but nobody is {}; list everyone who took "
                                             "part, or correct the places",
                                             quote(names[seat.entrant]), ordinal(seat.place),
                                             ordinal(ahead + 1))};
            }
            written = seat.place;
            place = ahead + 1;
        }
        seat.place = place;
    }
    return std::nullopt;
}

/// Equal scores may have different places, since a game has its own tie-breaks.
std::optional<SeatFault> check_scores_by_place(std::span<const Seat> seats,
                                               std::span<const std::size_t> order,
                                               std::span<const std::string> names) {
    const Seat* ahead = nullptr;
    for (const std::size_t index : order) {
        const Seat& seat = seats[index];
        if (!seat.score) {
            continue;
        }
        if (ahead != nullptr &&
            (ahead->place == seat.place ? ahead->score != seat.score : ahead->score < seat.score)) {
            return SeatFault{index,
                             fmt::format("{} is {} with {}, and {} is {} with {}, although a "
                                         "higher score is better",
                                         quote(names[ahead->entrant]), ordinal(ahead->place),
                                         ahead->score.value(), quote(names[seat.entrant]),
                                         ordinal(seat.place), seat.score.value()),
                             true};
        }
        ahead = &seat;
    }
    return std::nullopt;
}

}  // namespace

Mark read_cell_mark(std::string_view cell) {
    static const auto marks = by_spelling<Mark>(
        {{Mark::unfinished, "dnf ret retired nc notclassified didnotfinish abd otl"},
         {Mark::disqualified, "dsq dq disq disqualified ex exc excluded"},
         {Mark::did_not_start, "dns didnotstart dnq dnpq dnc wd withdrew withdrawn absent"}});
    std::string key = header_key(cell);
    std::erase(key, '.');
    const auto found = marks.find(key);
    return found != marks.end() ? found->second : Mark::none;
}

std::optional<PlaceOrMark> read_cell_place(std::string_view cell) {
    const std::uint32_t place = first_number(cell);
    if (place == 0) {
        const Mark mark = read_cell_mark(cell);
        return mark != Mark::none ? std::optional(PlaceOrMark{0, mark}) : std::nullopt;
    }
    std::string key = fold(cell);
    std::erase_if(key, [](char c) { return c == ' ' || c == '=' || c == '\'' || c == '"'; });
    const std::size_t begin = key.find_first_of("0123456789");
    const std::size_t end = std::min(key.size(), key.find_first_not_of("0123456789", begin));
    constexpr std::array before{"", "t", "t-", "p", "#"};
    constexpr std::array after{"", ".", ".0", ",0", ".00", ",00", "st", "nd", "rd", "th", "t"};
    if (std::ranges::count(before, key.substr(0, begin)) == 0 ||
        std::ranges::count(after, key.substr(end)) == 0) {
        return std::nullopt;
    }
    return PlaceOrMark{place};
}

std::optional<SeatFault> settle_places(std::span<Seat> seats, std::span<const std::string> names) {
    const bool has_places =
        std::ranges::any_of(seats, [](const Seat& seat) { return seat.place != 0; });
    std::vector<std::size_t> order;
    for (std::size_t index = 0; index < seats.size(); ++index) {
        const Seat& seat = seats[index];
        if (seat.mark != Mark::none) {
            continue;
        }
        if (has_places ? seat.place == 0 : !seat.score) {
            return SeatFault{
                index, fmt::format("{} has no {}, though others in the heat have their "
                                   "result; give one, or DNF, DSQ or DNS",
                                   quote(names[seat.entrant]), has_places ? "place" : "result")};
        }
        order.push_back(index);
    }
    if (!has_places) {
        place_by_scores(seats);
        return std::nullopt;
    }
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return seats[index].place; });
    const std::optional fault = check_scores_by_place(seats, order, names);
    return fault ? fault : renumber_places(seats, order, names);
}

}  // namespace tourney
