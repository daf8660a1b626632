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

/// An entrant is sure to be behind a rival if it cannot catch up even by winning every match while
/// the rival scores nothing more.
std::vector<PlaceRange> TableStage::places_within_reach() const {
    const bool is_fresh = std::ranges::all_of(members(), [&](Entrant member) {
        return book_.matches(member) == 0 && book_.points(member) == 0;
    });
    const std::vector to_come = is_fresh ? std::vector<std::uint32_t>() : matches_to_come();
    const auto stays_behind = [&](Entrant member, Entrant rival) {
        return book_.points(member) + (std::int64_t{to_come[member]} * book_.awards()[0]) <
               book_.points(rival);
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
    if (!to_come.empty() && groups_ > 1 && ends_group_by_group() && !rules_->uses(TieBreak::lot)) {
        place_finished_groups(to_come, reach);
    }
    return reach;
}

}  // namespace tourney
