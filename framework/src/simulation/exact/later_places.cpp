#include "simulation/exact/later_places.hpp"

#include "rules/stages/table/table_stage.hpp"

namespace tourney {
namespace {

/// One who may fill a slot of the stage, with the bounds on what it is ordered by, step by step.
struct SlotCandidate {
    Entrant entrant;
    std::vector<Bounds> keys;

    [[nodiscard]] bool is_sure_to_lead(const SlotCandidate& other) const {
        for (std::size_t step = 0; step < std::min(keys.size(), other.keys.size()); ++step) {
            if (keys[step][0] != other.keys[step][1]) {
                return keys[step][0] > other.keys[step][1];
            }
        }
        return false;
    }
};

using SlotCandidates = std::vector<SlotCandidate>;

/// The points of whoever takes one place in a group. The third, say, has at most the third highest
/// of the points that the members can reach, and at least the third highest that they are sure of.
/// That is taken for every ending of the group's first few matches, since both sides cannot win.
class PointsInPlace {
public:
    PointsInPlace(const OpenTable& table, std::uint32_t group, std::uint32_t place)
        : table_(&table), place_(place), points_(table.prospects.size()) {
        constexpr std::size_t most_ways = 729;
        const auto is_in_group = [&](Entrant one) { return table.stage->group_of(one) == group; };
        std::ranges::copy_if(table.stage->members(), std::back_inserter(members_), is_in_group);
        for (const Entrant member : members_) {
            points_[member] = table.points(member);
        }
        std::size_t ways = members_.size() <= 8 ? 1 : most_ways;
        for (const OpenMatch& match : table.matches) {
            if (std::ranges::all_of(match.sides, is_in_group) &&
                ways * table.endings.size() <= most_ways) {
                ways *= table.endings.size();
                matches_.push_back(&match);
            }
        }
        go_through(0);
    }

    [[nodiscard]] Bounds bounds() const { return bounds_; }

private:
    void go_through(std::size_t index) {
        if (index == matches_.size()) {
            bounds_ = {std::min(bounds_[0], in_place(0)), std::max(bounds_[1], in_place(1))};
            return;
        }
        const OpenMatch& match = *matches_[index];
        const std::array before{points_[match.sides[0]], points_[match.sides[1]]};
        for (const MatchEnding& ending : table_->endings) {
            if (!match.allows(ending)) {
                continue;
            }
            for (std::size_t side = 0; side < 2; ++side) {
                const auto [least, most] = table_->points_from(match, side);
                points_[match.sides[side]] = {before[side][0] + ending.points[side] - least,
                                              before[side][1] + ending.points[side] - most};
            }
            go_through(index + 1);
        }
        points_[match.sides[0]] = before[0];
        points_[match.sides[1]] = before[1];
    }

    double in_place(std::size_t end) {
        std::ranges::sort(members_, std::greater(), [&](Entrant one) { return points_[one][end]; });
        return points_[members_.at(place_)][end];
    }

    const OpenTable* table_;
    std::uint32_t place_;
    std::vector<Bounds> points_;  // by entrant
    std::vector<Entrant> members_;
    std::vector<const OpenMatch*> matches_;
    Bounds bounds_{HUGE_VAL, -HUGE_VAL};
};

/// Whether a figure can only rise where a loss becomes a tie or a win.
bool rises_with_results(const Figure& figure) {
    using enum Quantity::Kind;
    const auto is_among = [](const Quantity& quantity,
                             std::initializer_list<Quantity::Kind> kinds) {
        return std::ranges::count(kinds, quantity.kind) > 0;
    };
    return !figure.is_net && is_among(figure.part, {points, wins, points_above_loss}) &&
           (!figure.whole || is_among(*figure.whole, {matches, most_points, win_above_loss}));
}

/// The bounds of a ranking's first steps, as far as the table's lines give them.
std::vector<Bounds> ranking_keys(const Entry& entry, const OpenTable& table, Entrant entrant,
                                 Bounds points) {
    const OpenTable::Prospect& prospect = table.prospects[entrant];
    std::array lines{table.book->line(entrant), table.book->line(entrant)};
    for (std::size_t end = 0; end < 2; ++end) {
        lines[end].points = static_cast<std::int32_t>(points[end]);
        lines[end].results[end == 0 ? Meeting::loss : Meeting::win] +=
            static_cast<std::int32_t>(prospect.paired + prospect.unpaired);
    }
    const Scale scale = table.book->rules().scale();
    std::vector<Bounds> keys;
    for (const TieBreak& step : entry.ranking) {
        const Figure& figure = step.measure.figure;
        const bool is_bounded =
            prospect.is_final()
                ? !figure.whole || (!figure.is_net && figure.is_share())
                : rises_with_results(figure) && (!figure.whole || prospect.unpaired == 0);
        if (!step.measure.is_in_line() || step.measure.floor || !is_bounded ||
            (figure.whole && lines[0].total(*figure.whole, scale) == 0)) {
            break;
        }
        const auto value = [&](const Scorebook::Line& line) {
            return (line.total(figure.part, scale) -
                    (figure.is_net ? line.total(figure.part.of_opponent(), scale) : 0)) /
                   (figure.whole ? line.total(*figure.whole, scale) : 1);
        };
        keys.push_back(step.measure.less_is_better ? Bounds{-value(lines[1]), -value(lines[0])}
                                                   : Bounds{value(lines[0]), value(lines[1])});
    }
    return keys;
}

/// The least and the most that a table adds to anyone's carried points, if its points order it.
std::optional<Bounds> points_added_by(const TableStage& stage) {
    const TableRules& rules = stage.table_rules();
    const std::vector to_come = stage.matches_to_come();
    if (to_come.empty() || rules.by_score || rules.by_share) {
        return std::nullopt;
    }
    const double matches = std::ranges::max(to_come);
    return Bounds{(matches * rules.match_bounds()[0]) + std::min(rules.points_for_every_win(), 0),
                  (matches * rules.match_bounds()[1]) + std::max(rules.points_for_every_win(), 0)};
}

/// The places in its group that one candidate of a slot may take.
PlaceRange places_among(std::span<const SlotCandidates> slots, std::size_t slot,
                        const SlotCandidate& one, std::size_t field) {
    std::array<std::uint32_t, 2> sure_slots{};  // that hold someone ahead of it, and behind it
    std::array may{EntrantSet(field), EntrantSet(field)};
    for (std::size_t other = 0; other < slots.size(); ++other) {
        std::array is_sure{other != slot, other != slot};
        for (const SlotCandidate& rival : slots[other]) {
            if (other != slot && rival.entrant != one.entrant) {
                const std::array leads{rival.is_sure_to_lead(one), one.is_sure_to_lead(rival)};
                for (std::size_t side = 0; side < 2; ++side) {
                    is_sure[side] = is_sure[side] && leads[side];
                    may[side][rival.entrant] |= !leads[1 - side];
                }
            }
        }
        sure_slots[0] += is_sure[0] ? 1U : 0U;
        sure_slots[1] += is_sure[1] ? 1U : 0U;
    }
    const auto size = static_cast<std::uint32_t>(slots.size());
    const auto at_most = [&](std::size_t side) {
        return std::min(size - 1 - sure_slots[1 - side],
                        static_cast<std::uint32_t>(may[side].count()));
    };
    return {size - 1 - at_most(1), at_most(0) + 1};
}

/// The points of whoever fills a slot, if it is a place of a table that goes by points.
Bounds points_of_source(const Entry& entry, const OpenTable& table, const Source& source) {
    if (source.stage != table_behind(entry) || table.book->rules().by_share ||
        (source.group == no_group && table.stage->groups() > 1)) {
        return {-HUGE_VAL, HUGE_VAL};
    }
    return PointsInPlace(table, source.group == no_group ? 0 : source.group, source.place).bounds();
}

/// Leaves each candidate only the places that it may take.
void allow_places(std::span<const std::vector<SlotCandidates>> groups, StageCandidates& found) {
    const EntrantSet none(found.members.size());
    std::ranges::fill(found.order, none);
    std::ranges::fill(found.by_group, none);
    for (std::uint32_t group = 0; group < groups.size(); ++group) {
        for (std::size_t slot = 0; slot < groups[group].size(); ++slot) {
            for (const SlotCandidate& one : groups[group][slot]) {
                const PlaceRange range = places_among(groups[group], slot, one, none.size());
                for (std::uint32_t place = range.first; place < range.end; ++place) {
                    found.allow(one.entrant, group, place);
                }
            }
        }
    }
}

}  // namespace

std::uint32_t table_behind(const Entry& entry) {
    if (entry.carried_from != nobody || entry.tables.empty()) {
        return entry.carried_from;
    }
    return std::ranges::count(entry.tables, entry.tables[0]) == std::ssize(entry.tables)
               ? entry.tables[0]
               : nobody;
}

void bound_later_places(const Entry& entry, const Stage& pattern, const OpenTable& table,
                        std::span<const StageCandidates> earlier, StageCandidates& found) {
    constexpr std::size_t most_candidates = 1024;
    const auto* carrying = dynamic_cast<const TableStage*>(&pattern);
    const std::optional added = carrying != nullptr ? points_added_by(*carrying) : std::nullopt;
    if (entry.moves_sources() || entry.crossover || (carrying != nullptr && !added)) {
        return;
    }
    const auto keys_of = [&](Entrant entrant, Bounds points) {
        if (carrying == nullptr || !added) {
            return ranking_keys(entry, table, entrant, points);
        }
        for (std::size_t end = 0; end < 2; ++end) {
            points[end] = (*added)[end] + carrying->table_rules().carried_points(
                                              static_cast<std::int32_t>(points[end]));
        }
        return std::vector{points};
    };
    std::vector<std::vector<SlotCandidates>> groups(entry.layout.size() / found.group_width);
    std::size_t count = 0;
    for (std::size_t cell = 0; cell < entry.layout.size() && count <= most_candidates; ++cell) {
        if (entry.layout[cell] == bye) {
            continue;
        }
        const Source& source = entry.sources[entry.layout[cell]];
        const Bounds limits = points_of_source(entry, table, source);
        SlotCandidates& slot = groups[cell / found.group_width].emplace_back();
        const EntrantSet& holders = earlier[source.stage].at(source);
        for (Entrant entrant = 0; entrant < holders.size(); ++entrant) {
            if (holders[entrant]) {
                const auto [least, most] = table.points(entrant);
                slot.push_back({entrant, keys_of(entrant, {std::max(least, limits[0]),
                                                           std::min(most, limits[1])})});
                ++count;
            }
        }
    }
    if (count <= most_candidates) {
        allow_places(groups, found);
    }
}

}  // namespace tourney
