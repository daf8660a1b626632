/// The places that a table's members can still reach.
#include "rules/stages/table/place_search.hpp"
#include "rules/stages/table/table_stage.hpp"

namespace tourney {
namespace {

/// A group with more open matches is not searched, and one with fewer is searched for gaps too.
constexpr std::size_t most_searched = 400;
constexpr std::size_t most_for_gaps = 8;

/// An entrant is sure to be behind a rival if it cannot catch up even with the most from every
/// match, while the rival gets the least.
void bound_by_points(const OpenTable& table, std::span<const Entrant> group,
                     std::vector<PlacesInReach>& reach) {
    std::array<std::vector<double>, 2> sorted;  // everyone's least, and everyone's most
    for (std::size_t end = 0; end < 2; ++end) {
        for (const Entrant member : group) {
            sorted[end].push_back(table.merit(member)[end]);
        }
        std::ranges::sort(sorted[end]);
    }
    for (const Entrant member : group) {
        const auto [least, most] = table.merit(member);
        reach[member] = {
            static_cast<std::uint32_t>(sorted[0].end() - std::ranges::upper_bound(sorted[0], most)),
            static_cast<std::uint32_t>(sorted[1].end() -
                                       std::ranges::lower_bound(sorted[1], least))};
    }
}

/// Takes places off each end of the range for as long as it can, and then from within.
void narrow_by_search(PlaceSearch& search, Entrant entrant, std::uint32_t size,
                      PlacesInReach& range, std::int64_t& budget) {
    const std::int64_t later = budget / 2;
    budget -= later;
    while (range.first + 1 < range.end && search.rules_out(entrant, 0, range.first, budget)) {
        ++range.first;
    }
    budget += later;
    while (range.first + 1 < range.end &&
           search.rules_out(entrant, range.end - 1, size - 1, budget)) {
        --range.end;
    }
    for (std::uint32_t place = range.first + 1;
         place + 1 < range.end && search.open_matches() <= most_for_gaps && budget > 0; ++place) {
        if (search.rules_out(entrant, place, place, budget)) {
            range.gaps.push_back(place);
        }
    }
}

/// A share of an unknown number of matches has only its bounds.
bool can_be_searched(const OpenTable& table, std::span<const Entrant> group) {
    std::size_t sides = 0;
    for (const Entrant member : group) {
        const OpenTable::Prospect& prospect = table.prospects[member];
        if (table.book->rules().by_share &&
            (prospect.unpaired > 0 || (prospect.paired == 0 && table.book->matches(member) == 0))) {
            return false;
        }
        sides += prospect.paired;
    }
    return sides <= 2 * most_searched;
}

}  // namespace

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

std::optional<OpenTable> TableStage::open_table(const ReachQuery& query) const {
    const bool is_fresh = !query.supposed && std::ranges::all_of(members(), [&](Entrant member) {
        return book_.matches(member) == 0 && book_.points(member) == 0;
    });
    const std::vector to_come = is_fresh ? std::vector<std::uint32_t>() : matches_to_come();
    return to_come.empty() ? std::nullopt : std::optional(OpenTable(*this, to_come, query));
}

std::vector<PlacesInReach> TableStage::places_within_reach(const ReachQuery& query) const {
    const std::optional table = open_table(query);
    if (!table) {
        return {};
    }
    LevelBounds tiebreaks(*table);
    const bool knows_tiebreaks = has_only_listed_tiebreaks() && rounds_closed() >= rounds_planned();
    std::vector<PlacesInReach> reach(book_.field());
    std::int64_t budget = query.budget;
    auto waiting = std::ssize(query.searched.empty() ? members() : query.searched);
    std::span<const Entrant> rest = members();
    for (const std::uint32_t size : group_sizes(places(), groups_)) {
        const std::span group = rest.first(size);
        rest = rest.subspan(size);
        bound_by_points(*table, group, reach);
        if (budget <= 0 || !can_be_searched(*table, group)) {
            continue;
        }
        PlaceSearch search(*table, group, knows_tiebreaks ? &tiebreaks : nullptr);
        for (const Entrant member : group) {
            if (budget > 0 &&
                (query.searched.empty() || std::ranges::count(query.searched, member) > 0)) {
                // Most need little, so each may take more than an even share of what is left.
                std::int64_t share = std::min(budget, 3 * budget / (2 + waiting--));
                budget -= share;
                narrow_by_search(search, member, size, reach[member], share);
                budget += share;
            }
        }
    }
    return reach;
}

}  // namespace tourney
