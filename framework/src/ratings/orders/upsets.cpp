#include "ratings/orders/upsets.hpp"

#include "core/streams.hpp"
#include "core/text.hpp"
#include "ratings/components.hpp"
#include "ratings/orders/component_order.hpp"

#include <fmt/core.h>
#include <tourney/sdk/input.hpp>

#include <algorithm>
#include <numeric>

namespace tourney {
namespace {

std::vector<Entrant> order_by_score(const PairTotals& totals) {
    const std::vector<WinLossRecord> records = records_in(totals);
    std::vector<Entrant> order(totals.size());
    std::iota(order.begin(), order.end(), Entrant{0});
    std::ranges::sort(order, {}, [&](Entrant entrant) {
        return std::pair(static_cast<std::int64_t>(records[entrant].losses - records[entrant].wins),
                         entrant);
    });
    return order;
}

/// The winning margins, between places in some first order.
struct Majorities {
    std::vector<Arc> arcs;
    std::vector<std::int32_t> margins;
    std::uint64_t unavoidable = 0;  // the upsets of pairs who beat each other
};

Majorities majorities_of(const PairTotals& totals, const std::vector<std::uint32_t>& places) {
    Majorities found;
    for (const auto& [one, other, wins, ties, losses] : totals.meetings) {
        found.unavoidable += std::min(wins, losses);
        if (wins != losses) {
            found.arcs.push_back(wins > losses ? Arc(places[one], places[other])
                                               : Arc(places[other], places[one]));
            found.margins.push_back(std::abs(static_cast<std::int32_t>(wins - losses)));
        }
    }
    return found;
}

std::vector<StrongComponent> margins_by_component(const Majorities& majorities,
                                                  const Components& components) {
    std::vector<StrongComponent> graphs;
    std::vector<std::uint32_t> numbers(components.of.size());
    for (const std::vector<std::uint32_t>& members : components.members) {
        if (members.size() > max_component) {
            throw BadInput(fmt::format("cycles of results join {} entrants, and ⟨by upsets⟩ takes "
                                       "at most {}; use ⟨by rating⟩",
                                       with_commas(members.size()), with_commas(max_component)));
        }
        for (std::uint32_t number = 0; const std::uint32_t member : members) {
            numbers[member] = number++;
        }
        graphs.emplace_back(members.size());
    }
    for (std::size_t index = 0; const auto& [winner, loser] : majorities.arcs) {
        const std::int32_t margin = majorities.margins[index++];
        if (components.of[winner] == components.of[loser]) {
            StrongComponent& component = graphs[components.of[winner]];
            component[numbers[winner]].push_back({numbers[loser], margin});
            component[numbers[loser]].push_back({numbers[winner], -margin});
        }
    }
    return graphs;
}

MemberOrder best_of_restarts(const StrongComponent& component, const RankingSettings& settings) {
    // In a large component the time is better spent on the swaps of blocks.
    std::vector<SearchedOrder> restarts(component.size() <= block_span ? 8 : 2);
    share_work({restarts.size(), 1, settings.threads, settings.progress},
               [&](unsigned /*worker*/, std::uint64_t restart, std::uint64_t count) {
                   for (; count > 0; --count, ++restart) {
                       restarts[restart] = search_order(
                           component, keyed_stream({settings.seed}, restart, Purpose::lots));
                   }
               });
    MemberOrder order = std::ranges::min_element(restarts, {}, &SearchedOrder::net_upsets)->order;
    swap_blocks(component, order);
    return order;
}

}  // namespace

/// Between components all margins point one way, so each can be ordered by itself.
FewestUpsets fewest_upsets(const PairTotals& totals, const RankingSettings& settings) {
    const std::vector<Entrant> by_score = order_by_score(totals);
    const Majorities majorities = majorities_of(totals, places_in(by_score));
    const Components components = strong_components(totals.size(), majorities.arcs);
    FewestUpsets found{{}, 0, majorities.unavoidable, {}};
    for (std::size_t index = 0;
         const StrongComponent& component : margins_by_component(majorities, components)) {
        const bool exact = component.size() <= max_exact_component;
        const MemberOrder order =
            exact ? exact_order(component) : best_of_restarts(component, settings);
        found.at_least += static_cast<std::uint64_t>(exact ? net_upsets(component, order)
                                                           : pack_cycles(component, order));
        found.seed = exact ? found.seed : settings.seed;
        for (const std::uint32_t member : order) {
            found.order.push_back(by_score[components.members[index][member]]);
        }
        ++index;
    }
    found.upsets = count_upsets(totals, found.order);
    return found;
}

}  // namespace tourney
