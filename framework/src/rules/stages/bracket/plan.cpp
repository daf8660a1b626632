#include "rules/stages/bracket/plan.hpp"

#include <bit>
#include <numeric>

namespace tourney {

BracketPlan::Sorted BracketPlan::add_matches(const std::vector<Slot>& slots, std::string name) {
    Sorted sorted;
    for (std::size_t index = 0; index < slots.size(); index += 2) {
        sorted.winners.push_back(winner_of(side.size()));
        sorted.losers.push_back(winner_of(side.size()) + 1);
        side.push_back({slots[index], slots[index + 1]});
    }
    if (side_names.empty() || side_names.back().text != name) {
        side_names.push_back({0, std::move(name)});
    }
    side_names.back().side_end = side.size();
    return sorted;
}

void BracketPlan::add_band(const std::vector<Slot>& slots) {
    order.insert(order.end(), slots.begin(), slots.end());
    band_ends.push_back(order.size());
}

std::vector<Slot> BracketPlan::losers_at(Node level) {
    std::vector<Slot> slots(level);
    std::iota(slots.begin(), slots.end(), static_cast<Slot>(level));
    return slots;
}

std::string BracketPlan::match_name(MatchId match) const {
    if (match >= leaves) {
        return std::ranges::upper_bound(side_names, match - leaves, {}, &Name::side_end)->text;
    }
    const auto round = std::bit_width(leaves) - std::bit_width(match);
    return second_life ? "Winners' round " + std::to_string(round)
                       : knockout_round_name(std::bit_floor(match));
}

std::string knockout_round_name(Node level) {
    switch (level) {
        case 1:
            return "Final";
        case 2:
            return "Semi-final";
        case 4:
            return "Quarter-final";
        default:
            return "Last " + std::to_string(2 * level);
    }
}

}  // namespace tourney
