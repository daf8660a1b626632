/// Where the places of a flow lead: to later stages, to the final order, and to outcomes.
#include "competitions/flow.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

namespace tourney {

std::string Flow::name_of(const Source& source) const {
    const StagePlaces& stage = stage_of(source.stage);
    for (std::size_t group = 0; group < stage.by_group.size(); ++group) {
        const std::vector<Source>& own = stage.by_group[group].sources;
        if (const auto found = std::ranges::find(own, source); found != own.end()) {
            return fmt::format("the {} of group {} in {}",
                               ordinal(static_cast<std::uint64_t>(found - own.begin()) + 1),
                               quote(stage.groups[group]), quote(stage.name));
        }
    }
    return fmt::format("the {} of {}", ordinal(source.place + 1), quote(stage.name));
}

std::vector<Source> Flow::aliases(const Source& source) const {
    std::vector<Source> all{source};
    const std::optional tier = tier_of(source);
    if (tier && source.group == no_group) {
        for (const PlaceList& group : stage_of(source.stage).by_group) {
            if (tier->place < group.sources.size()) {
                all.push_back(group.sources[tier->place]);
            }
        }
    } else if (tier) {
        const std::vector<std::uint32_t>& ends = tier_ends_.at(source.stage);
        for (std::uint32_t place = tier->place > 0 ? ends[tier->place - 1] : 0;
             place < ends[tier->place]; ++place) {
            all.push_back({source.stage, place});
        }
    }
    return all;
}

void Flow::send(const Source& source, std::uint32_t node, const Word& selector) {
    for (const Source& alias : aliases(source)) {
        if (const auto earlier = sent_.find(alias); earlier != sent_.end()) {
            selector.refuse(fmt::format("{} {} be sent two ways: by {}, and by {} on line {}",
                                        name_of(source), alias == source ? "would" : "could",
                                        quote(selector.text), quote(earlier->second.selector.text),
                                        earlier->second.selector.line));
        }
    }
    sent_.emplace(source, Sent{node, selector});
    successors_[source.stage].insert(node);
}

PlaceList Flow::as_sent(const StagePlaces& stage) const {
    if (!stage.has_two_views) {
        return stage.overall;
    }
    PlaceList list;
    std::uint32_t begin = 0;
    for (const std::uint32_t end : tier_ends_.at(stage.first_node)) {
        const std::vector cells = aliases(stage.overall.sources[begin]);
        const bool is_by_group =
            std::any_of(cells.begin() + 1, cells.end(),
                        [&](const Source& cell) { return sent_.contains(cell); });
        for (std::uint32_t place = begin; place < end; ++place) {
            list.sources.push_back(is_by_group ? cells[1 + place - begin]
                                               : stage.overall.sources[place]);
            if (!is_by_group || place + 1 == end) {
                list.band_ends.push_back(place + 1);
            }
        }
        begin = end;
    }
    return list;
}

void Flow::list_from(std::size_t stage, std::vector<bool>& is_listed, PlaceList& order) const {
    is_listed[stage] = true;
    const PlaceList own = as_sent(stages_[stage]);
    std::uint32_t begin = 0;
    for (const std::uint32_t end : own.band_ends) {
        const std::span band = std::span(own.sources).subspan(begin, end - begin);
        for (const Source& source : band) {
            const auto sent = sent_.find(source);
            if (sent != sent_.end() && !is_listed[stage_of_[sent->second.node]]) {
                list_from(stage_of_[sent->second.node], is_listed, order);
            }
        }
        const std::size_t before = order.sources.size();
        std::ranges::remove_copy_if(band, std::back_inserter(order.sources),
                                    [&](const Source& source) { return sent_.contains(source); });
        if (order.sources.size() > before) {
            order.band_ends.push_back(static_cast<std::uint32_t>(order.sources.size()));
        }
        begin = end;
    }
}

PlaceList Flow::final_order() const {
    PlaceList order;
    std::vector<bool> is_listed(stages_.size());
    list_from(0, is_listed, order);
    return order;
}

std::set<std::uint32_t> Flow::nodes_after(std::span<const Source> sources) const {
    std::set<std::uint32_t> nodes;
    for (const Source& source : sources) {
        for (const Source& alias : aliases(source)) {
            if (const auto sent = sent_.find(alias); sent != sent_.end()) {
                nodes.insert(sent->second.node);
            }
        }
    }
    // A node's successors come after it, so this loop reaches them too.
    for (const std::uint32_t node : nodes) {
        if (const auto next = successors_.find(node); next != successors_.end()) {
            nodes.insert(next->second.begin(), next->second.end());
        }
    }
    return nodes;
}

std::vector<Source> Flow::outcome(const OutcomeText& text) const {
    std::set<Source> places;
    for (const Word& word : text.selectors) {
        const Selector selector(word);
        if (selector.by_lot || selector.kind == Selector::Kind::no_entrant) {
            word.refuse("an outcome names places, and has no use for " + quote(word.text));
        }
        std::ranges::copy(select(selector), std::inserter(places, places.end()));
    }
    std::vector<Source> all(places.begin(), places.end());
    const std::set later = nodes_after(all);
    for (const Source& source : all) {
        const std::vector same = aliases(source);
        if (later.contains(source.stage) ||
            std::any_of(same.begin() + 1, same.end(),
                        [&](const Source& alias) { return places.contains(alias); })) {
            text.name.refuse(fmt::format("{} could count one entrant twice, since {} may also have "
                                         "another of its places; leave one of them out",
                                         quote(text.name.text), name_of(source)));
        }
    }
    return all;
}

}  // namespace tourney
