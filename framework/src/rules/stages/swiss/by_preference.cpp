/// The systems in which each entrant, from the top down, gets the opponent that it prefers among
/// those that leave the rest pairable.
#include "rules/stages/swiss/pairer.hpp"
#include "rules/stages/swiss/pairing_system.hpp"

#include <numeric>

namespace tourney {
namespace {

template <Preference preference>
void pair_by(const SwissHistory& history, std::span<Entrant> order, Random& /*lots*/,
             Boards& boards) {
    pair_with_bye(
        history, order,
        [](const SwissHistory& so_far, std::span<Entrant> even, Spare& spare) {
            return Pairer(so_far.meetings, so_far.scores, so_far.most_met(), spare[0])
                .pair(even, preference);
        },
        boards);
}

template <Preference preference> constexpr PairingSystem system_by(const char* name) {
    return {.name = name, .pair = pair_by<preference>, .preference = preference};
}

/// Each entrant draws a number, and those order each score group.
void pair_at_random(const SwissHistory& history, std::span<Entrant> order, Random& lots,
                    Boards& boards) {
    auto& numbers = boards.spare[0];
    auto& holders = boards.spare[1];
    numbers.resize(order.size());
    std::iota(numbers.begin(), numbers.end(), 0U);
    lots.shuffle(numbers);
    holders.resize(order.size());
    for (std::size_t index = 0; index < order.size(); ++index) {
        holders[numbers[index]] = order[index];
    }
    const auto holder = [&](std::uint32_t number) { return holders[number]; };
    std::ranges::sort(numbers, {}, [&](std::uint32_t number) {
        return std::pair(-history.scores[holder(number)], number);
    });
    std::ranges::transform(numbers, order.begin(), holder);
    pair_by<Preference::nearest>(history, order, lots, boards);
}

}  // namespace

const PairingSystem adjacent_pairing = system_by<Preference::nearest>("adjacent");
const PairingSystem split_pairing = system_by<Preference::other_half>("split");
const PairingSystem fold_pairing = system_by<Preference::lowest>("fold");
const PairingSystem random_pairing{.name = "random",
                                   .pair = pair_at_random,
                                   .uses_chance = true,
                                   .preference = Preference::nearest};

}  // namespace tourney
