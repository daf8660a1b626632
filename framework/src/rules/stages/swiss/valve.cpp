/// The pairing of Counter-Strike's Majors.
#include "rules/stages/swiss/valve.hpp"

#include "rules/stages/swiss/pairer.hpp"
#include "rules/stages/swiss/pairing_system.hpp"

namespace tourney {
namespace {

std::uint32_t pair_six(const Meetings& meetings, std::span<Entrant> order) {
    std::array<Entrant, 6> six{};
    std::ranges::copy(order, six.begin());
    std::uint32_t fewest = 4;
    for (const auto* way = valve_sixes.begin(); way != valve_sixes.end() && fewest > 0; ++way) {
        std::uint32_t rematches = 0;
        for (std::size_t index = 0; index < six.size(); index += 2) {
            rematches += meetings.have_met(six[(*way)[index]], six[(*way)[index + 1]]) ? 1U : 0U;
        }
        if (rematches < fewest) {
            fewest = rematches;
            std::ranges::transform(*way, order.begin(),
                                   [&](std::size_t index) { return six[index]; });
        }
    }
    return fewest;
}

/// Each score group by itself, an odd one passing its lowest down.
std::uint32_t pair_groups(const SwissHistory& history, Pairer& pairer, std::span<Entrant> order) {
    std::uint32_t rematches = 0;
    while (!order.empty()) {
        std::size_t size = pairer.group_size(order);
        if (size == 1) {
            size += pairer.group_size(order.subspan(1));
        }
        size -= size % 2;
        const std::span group = order.first(size);
        rematches += size == 6 && history.rounds >= valve_table_after
                         ? pair_six(history.meetings, group)
                         : pairer.pair(group, Preference::lowest);
        order = order.subspan(size);
    }
    return rematches;
}

/// The groups stay apart unless that costs a rematch, which with sixteen it never does.
std::uint32_t arrange_as_valve(const SwissHistory& history, std::span<Entrant> order,
                               Spare& spare) {
    Pairer pairer(history.meetings, history.scores, history.most_met(), spare[0]);
    std::vector<Entrant>& by_group = spare[1];
    if (history.rounds == 0) {
        return pairer.pair(order, Preference::other_half);
    }
    by_group.assign(order.begin(), order.end());
    const std::uint32_t within = pair_groups(history, pairer, by_group);
    const std::uint32_t across = within > 0 ? pairer.pair(order, Preference::lowest) : 0;
    if (within == across) {
        std::ranges::copy(by_group, order.begin());
    }
    return across;
}

}  // namespace

// The keys that order a field by its opponents have room for 63 rounds.
const PairingSystem valve_pairing{
    .name = "valve",
    .pair = [](const SwissHistory& history, std::span<Entrant> order, Random& /*lots*/,
               Boards& boards) { pair_with_bye(history, order, arrange_as_valve, boards); },
    .most_rounds = 63,
    .orders_by_opponents = true};

}  // namespace tourney
