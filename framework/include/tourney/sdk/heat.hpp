/// A heat is one game of any number of entrants, such as a race or a table of four.
#pragma once

#include <tourney/sdk/outcome.hpp>

#include <algorithm>
#include <array>
#include <limits>
#include <span>

namespace tourney {

/// The score of an entrant who does not finish a heat.
inline constexpr double did_not_finish = -std::numeric_limits<double>::infinity();

/// How many entrants a container takes in one heat. Both ends are allowed.
struct HeatSizes {
    std::uint32_t least = 2;
    std::uint32_t most = UINT32_MAX;
};

/// A view of the entrants of one heat, in the order of their seats.
template <class T> class Seats {
public:
    struct Iterator {
        const T* field;
        const Entrant* seat;

        const T& operator*() const { return field[*seat]; }
        Iterator& operator++() {
            ++seat;
            return *this;
        }
        friend bool operator==(const Iterator&, const Iterator&) = default;
    };

    Seats(const T* field, std::span<const Entrant> entrants) : field_(field), entrants_(entrants) {}

    [[nodiscard]] std::size_t size() const { return entrants_.size(); }
    const T& operator[](std::size_t seat) const { return field_[entrants_[seat]]; }
    [[nodiscard]] Iterator begin() const { return {field_, entrants_.data()}; }
    [[nodiscard]] Iterator end() const { return {field_, entrants_.data() + size()}; }

private:
    const T* field_;
    std::span<const Entrant> entrants_;
};

namespace detail {

/// The most seats that a container may insist on.
inline constexpr std::uint32_t most_needed_seats = 64;

template <class T> constexpr HeatSizes heat_sizes_of() {
    if constexpr (requires { HeatSizes(T::heat_sizes); }) {
        return T::heat_sizes;
    } else {
        return {};
    }
}

/// A whole field may also give its sizes by a member function.
template <class F> HeatSizes heat_sizes_of(const F& field) {
    if constexpr (requires { field.heat_sizes(); }) {
        return field.heat_sizes();
    } else {
        return heat_sizes_of<F>();
    }
}

/// Plays a match as the smallest heat that the container takes, by `play(entrants, scores)`. If
/// that has more than two seats, the sides take them in turn, and each scores its mean. The side
/// with the greater share of finishers wins, and there is a score only if all finish.
template <class Play>
Outcome match_as_heat(HeatSizes sizes, Entrant first, Entrant second, const Play& play) {
    const std::size_t size = std::min(sizes.least + (sizes.least % 2), sizes.most);
    std::array<Entrant, most_needed_seats> entrants;
    std::array<double, most_needed_seats> scores;
    for (std::size_t seat = 0; seat < size; ++seat) {
        entrants[seat] = seat % 2 == 0 ? first : second;
        scores[seat] = 0;
    }
    play(std::span<const Entrant>(entrants.data(), size), std::span(scores.data(), size));
    std::array<double, 2> totals{};
    std::array<double, 2> finishers{};
    for (std::size_t seat = 0; seat < size; ++seat) {
        if (scores[seat] != did_not_finish) {
            totals[seat % 2] += scores[seat];
            ++finishers[seat % 2];
        }
    }
    const Outcome by_score = higher_wins(totals[0] / std::max(finishers[0], 1.0),
                                         totals[1] / std::max(finishers[1], 1.0));
    if (finishers[0] + finishers[1] == static_cast<double>(size)) {
        return by_score;
    }
    const std::size_t second_seats = size / 2;
    const Winner by_finishers = higher_wins(finishers[0] * static_cast<double>(second_seats),
                                            finishers[1] * static_cast<double>(size - second_seats))
                                    .winner;
    return {by_finishers != Winner::tie ? by_finishers : by_score.winner};
}

/// Turns natural-log weights into scores whose order follows Plackett and Luce's model, by adding
/// Gumbel noise to each.
inline void race_by_weights(std::span<double> weights, Random& random) {
    const double best = *std::max_element(weights.begin(), weights.end());
    for (double& weight : weights) {
        weight = (weight - best) - std::log(-std::log((random.word() + 0.5) * 0x1p-32));
    }
}

}  // namespace detail
}  // namespace tourney
