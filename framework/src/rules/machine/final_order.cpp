#include "rules/machine/final_order.hpp"

#include <map>

namespace tourney {
namespace {

Outline outline_of_stage(const Machine& machine, std::size_t index) {
    return machine.has_begun(index) ? machine.stage(index).outline()
                                    : machine.pattern(index)->outline();
}

class FinalOrderMaker {
public:
    explicit FinalOrderMaker(const Machine& machine)
        : machine_(&machine),
          stages_(machine.competition().stages),
          ways_on_(stages_.size()),
          is_listed_(stages_.size()) {
        for (std::size_t index = 1; index < stages_.size(); ++index) {
            for (const Source& source : stages_[index].entry.sources) {
                note_way_on(source, index);
            }
        }
        for (std::uint32_t index = 0; index < stages_.size(); ++index) {
            if (!machine.finishes()[index].order.empty()) {
                follow_holders(index);
            }
        }
    }

    PlaceList make() && {
        list_from(0);
        return std::move(order_);
    }

private:
    /// By place of a node: the first node of the stage that it leads to, or 0.
    struct WaysOn {
        std::vector<std::uint32_t> overall;
        std::map<std::uint32_t, std::vector<std::uint32_t>> by_tier;  // and then by group
    };

    void note_way_on(const Source& source, std::size_t later) {
        WaysOn& ways = ways_on_[source.stage];
        const bool is_overall = source.group == no_group;
        std::vector<std::uint32_t>& list = is_overall ? ways.overall : ways.by_tier[source.place];
        list.resize(is_overall ? stages_[source.stage].entrants
                               : stages_[source.stage].rules->frame.groups);
        list[is_overall ? source.place : source.group] = stages_[later].first_of_name;
    }

    /// A stage has its finish from the start only if a later draw does not follow from it, as when
    /// a player has been removed. Each place then leads to the stage that its holder really
    /// entered.
    void follow_holders(std::uint32_t index) {
        std::vector<std::uint32_t> went_to(machine_->competition().entrants());
        for (std::size_t later = stages_.size(); --later > index;) {
            if (machine_->has_begun(later)) {
                for (const Entrant member : machine_->stage(later).members()) {
                    went_to[member] = stages_[later].first_of_name;
                }
            }
        }
        ways_on_[index] = {};
        for (const Entrant holder : machine_->finishes()[index].order) {
            ways_on_[index].overall.push_back(went_to[holder]);
        }
    }

    [[nodiscard]] std::uint32_t way_on(const Source& source) const {
        const WaysOn& ways = ways_on_[source.stage];
        if (source.group != no_group) {
            return ways.by_tier.at(source.place)[source.group];
        }
        return source.place < ways.overall.size() ? ways.overall[source.place] : 0;
    }

    /// The groups' winners come first, then their runners-up, and so on. A table's tie-breaks order
    /// each such tier, unless a later stage takes its places group by group.
    [[nodiscard]] PlaceList places_by_tier(std::uint32_t index) const {
        const StageRules& rules = *stages_[index].rules;
        const std::vector sizes = group_sizes(machine_->layout(index), rules.frame.groups);
        PlaceList list;
        for (std::uint32_t tier = 0; tier < std::ranges::max(sizes); ++tier) {
            const bool is_by_group = ways_on_[index].by_tier.contains(tier);
            for (std::uint32_t group = 0; group < sizes.size(); ++group) {
                const auto place = static_cast<std::uint32_t>(list.sources.size());
                if (tier < sizes[group]) {
                    list.sources.push_back(is_by_group ? Source{index, tier, group}
                                                       : Source{index, place});
                }
                if (tier < sizes[group] && !is_by_group && !rules.plays_nothing()) {
                    list.band_ends.push_back(place + 1);
                }
            }
            if (is_by_group || rules.plays_nothing()) {
                list.band_ends.push_back(static_cast<std::uint32_t>(list.sources.size()));
            }
        }
        return list;
    }

    [[nodiscard]] PlaceList places_of_name(std::uint32_t first) const {
        if (stages_[first].rules->frame.groups > 1) {
            return places_by_tier(first);
        }
        std::vector<PlaceList> nodes;
        for (std::uint32_t index = first;
             index < stages_.size() && stages_[index].first_of_name == first; ++index) {
            std::vector ends = outline_of_stage(*machine_, index).band_ends;
            nodes.push_back({places_of(index, ends.back()), std::move(ends)});
        }
        return side_by_side(nodes);
    }

    void list_from(std::uint32_t first) {
        is_listed_[first] = true;
        const PlaceList places = places_of_name(first);
        std::uint32_t begin = 0;
        for (const std::uint32_t end : places.band_ends) {
            const std::span band = std::span(places.sources).subspan(begin, end - begin);
            for (const Source& source : band) {
                if (const std::uint32_t next = way_on(source); !is_listed_[next]) {
                    list_from(next);
                }
            }
            const std::size_t before = order_.sources.size();
            std::ranges::copy_if(band, std::back_inserter(order_.sources),
                                 [&](const Source& source) { return way_on(source) == 0; });
            if (order_.sources.size() > before) {
                order_.band_ends.push_back(static_cast<std::uint32_t>(order_.sources.size()));
            }
            begin = end;
        }
    }

    const Machine* machine_;
    std::span<const Competition::Node> stages_;
    std::vector<WaysOn> ways_on_;  // by node
    std::vector<bool> is_listed_;  // likewise
    PlaceList order_;
};

/// A cut for each later stage whose entrants fill the top of the final order.
std::vector<Cut> stage_cuts(const Machine& machine, const PlaceList& order) {
    const std::vector<Competition::Node>& stages = machine.competition().stages;
    std::map<std::uint32_t, std::uint32_t> entrants;  // by the first node of each stage that plays
    for (std::uint32_t index = 0; index < stages.size(); ++index) {
        if (!stages[index].rules->plays_nothing()) {
            entrants[stages[index].first_of_name] += count_members(machine.layout(index));
        }
    }
    std::vector<Cut> cuts;
    for (const auto& stage : entrants) {
        const std::uint32_t first = stage.first;
        const std::uint32_t count = stage.second;
        const auto got_so_far = [&](const Source& place) { return place.stage >= first; };
        if (first != entrants.begin()->first &&
            std::ranges::all_of(std::span(order.sources).first(count), got_so_far) &&
            std::ranges::none_of(std::span(order.sources).subspan(count), got_so_far)) {
            cuts.push_back({stages[first].name, count});
        }
    }
    const Competition::Node& last = stages.back();
    if (const std::uint32_t through = last.rules->qualifiers(last.entrants);
        through > 0 && order.sources[0].stage + 1 == stages.size()) {
        cuts.push_back({"Through", through});
    }
    return cuts;
}

}  // namespace

std::vector<Source> places_of(std::uint32_t stage, std::size_t count, std::uint32_t group) {
    std::vector<Source> sources(count);
    for (std::uint32_t place = 0; place < count; ++place) {
        sources[place] = {stage, place, group};
    }
    return sources;
}

PlaceList side_by_side(std::span<const PlaceList> groups) {
    if (groups.size() == 1) {
        return groups[0];
    }
    std::map<std::uint32_t, std::vector<Source>> bands;
    for (const PlaceList& group : groups) {
        std::uint32_t begin = 0;
        for (const std::uint32_t end : group.band_ends) {
            bands[begin].insert(bands[begin].end(), group.sources.begin() + begin,
                                group.sources.begin() + end);
            begin = end;
        }
    }
    PlaceList all;
    for (const auto& [begin, band] : bands) {
        all.sources.insert(all.sources.end(), band.begin(), band.end());
        all.band_ends.push_back(static_cast<std::uint32_t>(all.sources.size()));
    }
    return all;
}

PlaceList final_order(const Machine& machine) {
    return FinalOrderMaker(machine).make();
}

/// The rounds come from the stage that decides the title. A competition that names its outcomes
/// reports those, and has no cuts for its stages.
Outline outline_of(const Machine& machine, const PlaceList& order) {
    const std::uint32_t deciding = order.sources[0].stage;
    Outline whole{order.band_ends, outline_of_stage(machine, deciding).rounds, {}};
    const auto others = std::ranges::find_if(
        order.sources, [&](const Source& place) { return place.stage != deciding; });
    std::erase_if(whole.rounds,
                  [&](const Cut& cut) { return cut.count > others - order.sources.begin(); });
    if (machine.competition().outcomes.empty()) {
        whole.stages = stage_cuts(machine, order);
    }
    return whole;
}

}  // namespace tourney
