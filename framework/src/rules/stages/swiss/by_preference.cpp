/// The systems in which each entrant, from the top down, gets the opponent that it prefers among
/// those that leave the rest pairable.
#include "rules/stages/swiss/pairer.hpp"
#include "rules/stages/swiss/pairing_system.hpp"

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

void pair_at_random(const SwissHistory& history, std::span<Entrant> order, Random& lots,
                    Boards& boards) {
    for (auto begin = order.begin(); begin != order.end();) {
        const auto end = std::find_if(begin, order.end(), [&](Entrant other) {
            return history.scores[other] != history.scores[*begin];
        });
        lots.shuffle(std::span(begin, end));
        begin = end;
    }
    pair_by<Preference::nearest>(history, order, lots, boards);
}

}  // namespace

const PairingSystem adjacent_pairing = system_by<Preference::nearest>("adjacent");
const PairingSystem split_pairing = system_by<Preference::other_half>("split");
const PairingSystem fold_pairing = system_by<Preference::lowest>("fold");
const PairingSystem random_pairing{.name = "random", .pair = pair_at_random, .uses_chance = true};

}  // namespace tourney
