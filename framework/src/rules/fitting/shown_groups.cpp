#include "rules/fitting/shown_draw.hpp"

#include <map>

namespace tourney {

std::vector<std::vector<Entrant>> linked_groups(std::span<const Entrant> members, std::size_t count,
                                                std::span<const Result> rows) {
    std::map<Entrant, Entrant> leader;
    for (const Entrant member : members) {
        leader[member] = member;
    }
    const auto find = [&](Entrant entrant) {
        for (; leader[entrant] != entrant; entrant = leader[entrant]) {
            leader[entrant] = leader[leader[entrant]];
        }
        return entrant;
    };
    std::size_t parts = members.size();
    for (const Result& row : rows) {
        if (parts > count && leader.contains(row.first) && leader.contains(row.second) &&
            find(row.first) != find(row.second)) {
            const auto [low, high] = std::minmax({find(row.first), find(row.second)});
            leader[high] = low;
            --parts;
        }
    }
    if (parts != count) {
        return {};
    }
    std::map<Entrant, std::vector<Entrant>> by_leader;
    for (const Entrant member : members) {
        by_leader[find(member)].push_back(member);
    }
    std::vector<std::vector<Entrant>> groups;
    groups.reserve(count);
    for (auto& [first, group] : by_leader) {
        groups.push_back(std::move(group));
    }
    return groups;
}

std::optional<ShownDraw> shown_groups(const Placing& given, const Competition& competition,
                                      std::size_t stage, std::span<const Result> rows,
                                      Random& lot) {
    const StageRules& rules = competition.rules(stage);
    const std::size_t count = rules.frame.groups;
    // In a list of fixtures, a match may be between two groups.
    if (count < 2 || rules.legs == 0) {
        return std::nullopt;
    }
    std::vector<Entrant> members = given.places;
    std::erase(members, bye);
    std::vector groups = linked_groups(members, count, rows);
    // A stage that only seeds its entrants treats two groups alike.
    const bool order_matters = std::ranges::any_of(competition.stages, [&](const auto& later) {
        return later.entry.waits_for(stage) && (count > 2 || !later.entry.is_seeded);
    });
    if (order_matters) {
        lot.shuffle(groups);
    }
    ShownDraw shown{given, order_matters};
    const std::size_t width = given.places.size() / count;
    for (std::size_t begin = 0; begin < given.places.size(); begin += width) {
        const std::span places = std::span(shown.placing.places).subspan(begin, width);
        const auto group =
            std::ranges::find(groups, count_members(places),
                              [](const std::vector<Entrant>& one) { return one.size(); });
        if (group == groups.end()) {
            return std::nullopt;
        }
        auto member = group->begin();
        for (Entrant& place : places) {
            place = place == bye ? bye : *member++;
        }
        groups.erase(group);
    }
    return shown;
}

}  // namespace tourney
