#include "ratings/models/plackett_luce.hpp"

#include "core/text.hpp"

#include <fmt/core.h>
#include <tourney/sdk/input.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tourney {
namespace {

/// Sums over the choices that fill the places of one level set. In choice r of k, the set's members
/// are each left with the share 1 - r / k, and `total` is the weight of all who are left.
struct ChoiceSums {
    ChoiceSums(std::size_t size, double own_weight, double later_weight, double count) {
        for (std::size_t choice = 0; choice < size; ++choice) {
            const double left = 1 - (static_cast<double>(choice) / static_cast<double>(size));
            const double total = later_weight + (left * own_weight);
            logs += count * std::log(total);
            for (std::size_t members = 0; members < 3; ++members) {
                const double share = count * std::pow(left, members);
                pulls[members] += share / total / static_cast<double>(size);
                bends[members] += share / total / total;
            }
        }
    }

    double logs = 0;
    // By how many times the share is a factor.
    std::array<double, 3> pulls{};
    std::array<double, 3> bends{};
};

}  // namespace

HeatOrder::HeatOrder(const Heat& heat) {
    std::uint32_t place = 0;
    for (const Seat& seat : in_order_of_finish(heat)) {
        if (seat.mark == Mark::did_not_start) {
            continue;
        }
        entrants.push_back(seat.entrant);
        if (seat.mark == Mark::none) {
            ends.resize(ends.size() + (std::exchange(place, seat.place) != seat.place ? 1 : 0));
            ends.back() = static_cast<std::uint32_t>(entrants.size());
        }
    }
}

void HeatOrder::for_each_pair(const std::function<void(Entrant, Entrant, bool)>& visit) const {
    std::size_t ahead = 0;
    for (const std::uint32_t end : ends) {
        for (; ahead < end; ++ahead) {
            for (std::size_t behind = ahead + 1; behind < entrants.size(); ++behind) {
                visit(entrants[ahead], entrants[behind], behind < end);
            }
        }
    }
}

double weigh_heat(const HeatOrder& heat, std::span<const double> strengths,
                  const PairTerms& visit) {
    constexpr double widest_gap = 300;  // its exponential can still be squared
    const std::size_t size = strengths.size();
    const double best = std::ranges::max(strengths);
    std::vector<double> weights(size);
    std::vector<double> later(size + 1);  // the weight of each seat and those behind it
    for (std::size_t seat = size; seat-- > 0;) {
        weights[seat] = std::exp(std::max(strengths[seat] - best, -widest_gap));
        later[seat] = later[seat + 1] + weights[seat];
    }
    double log_likelihood = 0;
    double earlier_bend = 0;  // from the choices in which both of a pair were left whole
    std::size_t ahead = 0;
    for (const std::uint32_t end : heat.ends) {
        const std::size_t level = end - ahead;
        // The very last place is no choice.
        const double count = end == size ? 1 - (1 / static_cast<double>(level)) : 1;
        const std::span own = std::span(weights).subspan(ahead, level);
        const ChoiceSums sums(level, std::reduce(own.begin(), own.end()), later[end], count);
        log_likelihood -= sums.logs;
        for (; ahead < end; ++ahead) {
            log_likelihood += count * std::log(weights[ahead]);
            for (std::size_t behind = ahead + 1; behind < size; ++behind) {
                const bool is_level = behind < end;
                visit(ahead, behind,
                      {is_level ? (weights[behind] - weights[ahead]) * sums.pulls[1]
                                : weights[behind] * sums.pulls[0],
                       weights[ahead] * weights[behind] *
                           (earlier_bend + sums.bends[is_level ? 2 : 1])});
            }
        }
        earlier_bend += sums.bends[0];
    }
    for (; ahead < size; ++ahead) {
        for (std::size_t behind = ahead + 1; behind < size; ++behind) {
            visit(ahead, behind, {0, weights[ahead] * weights[behind] * earlier_bend});
        }
    }
    return log_likelihood;
}

void check_pairs_in_heats(std::uint64_t pairs) {
    if (pairs > most_pairs_in_heats) {
        throw BadInput(fmt::format("the heats have {} of entrants in all, and a fit takes {}; give "
                                   "it fewer heats",
                                   counted(pairs, "pair"), with_commas(most_pairs_in_heats)));
    }
}

}  // namespace tourney
