/// The places that a table's members can still reach.
#include "rules/stages/table/table_stage.hpp"

#include <map>

namespace tourney {

std::vector<std::uint32_t> TableStage::matches_to_come() const {
    std::vector<std::uint32_t> counts(book_.field());
    for (const ListedMatch& match : matches()) {
        if (match.can_be_played()) {
            ++counts[match.sides[0].entrant];
            ++counts[match.sides[1].entrant];
        }
    }
    return counts;
}

/// A group that has no match left has its tie-breaks too, so only a lot can still move anyone.
void TableStage::place_finished_groups(std::span<const std::uint32_t> to_come,
                                       std::vector<PlaceRange>& places) const {
    const std::vector lines = standings({}, Random());
    std::vector<bool> is_in_play(groups_);
    std::map<std::array<std::uint32_t, 2>, std::uint32_t> level;  // how many, by group and rank
    for (const StandingsLine& line : lines) {
        is_in_play[line.group] = is_in_play[line.group] || to_come[line.entrant] > 0;
        ++level[{line.group, line.rank}];
    }
    for (const StandingsLine& line : lines) {
        if (!is_in_play[line.group]) {
            places[line.entrant] = {line.rank - 1, line.rank - 1 + level[{line.group, line.rank}]};
        }
    }
}

/// An entrant is sure to be behind a rival if it cannot catch up even with the most from every
/// match, while the rival gets the least.
std::vector<PlaceRange> TableStage::places_within_reach() const {
    const bool is_fresh = std::ranges::all_of(members(), [&](Entrant member) {
        return book_.matches(member) == 0 && book_.points(member) == 0;
    });
    const std::vector to_come = is_fresh ? std::vector<std::uint32_t>() : matches_to_come();
    const std::array bounds = rules_->match_bounds();
    const std::int32_t for_every_win = rules_->points_for_every_win();
    // An entrant's final points or share, at the least (0) or at the most (1).
    const auto bound = [&](Entrant member, std::size_t side) {
        const bool may_win_all = to_come[member] > 0 && book_.wins(member) == book_.matches(member);
        const double points =
            book_.points(member) + (1.0 * to_come[member] * bounds.at(side)) +
            (may_win_all && (for_every_win > 0) == (side == 1) ? for_every_win : 0);
        const double matches = book_.matches(member) + static_cast<double>(to_come[member]);
        return rules_->by_share ? points / std::max(matches, 1.0) : points;
    };
    const auto stays_behind = [&](Entrant member, Entrant rival) {
        return bound(member, 1) < bound(rival, 0);
    };
    std::vector<PlaceRange> reach(book_.field());
    std::span<const Entrant> rest = members();
    for (const std::uint32_t size : group_sizes(places(), groups_)) {
        for (const Entrant member : rest.first(size)) {
            reach[member] = {0, size};
            for (const Entrant rival : rest.first(to_come.empty() || rules_->by_score ? 0 : size)) {
                reach[member].first += stays_behind(member, rival) ? 1U : 0U;
                reach[member].end -= stays_behind(rival, member) ? 1U : 0U;
            }
        }
        rest = rest.subspan(size);
    }
    if (!to_come.empty() && groups_ > 1 && ends_group_by_group() &&
        !rules_->uses(Measure::Kind::lot)) {
        place_finished_groups(to_come, reach);
    }
    return reach;
}

}  // namespace tourney
