/// Where the places of a flow lead: to later stages, and to outcomes.
#include "competitions/compile/flow.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

namespace tourney {

std::string Flow::name_of(const Source& source) const {
    const StagePlaces& stage = stage_of(source.stage);
    for (std::size_t group = 0; group < stage.by_group.size(); ++group) {
        const std::vector<Source>& places = stage.by_group[group].sources;
        if (const auto found = std::ranges::find(places, source); found != places.end()) {
            return fmt::format("the {} of group {} in {}",
                               ordinal(static_cast<std::uint64_t>(found - places.begin()) + 1),
                               quote(stage.groups[group]), quote(stage.name));
        }
    }
    return fmt::format("the {} of {}", ordinal(source.place + 1), quote(stage.name));
}

const Flow::Sent* Flow::sent_from(const Source& source) const {
    const Exits& exits = exits_[source.stage];
    if (source.group != no_group && source.group >= exits.by_group.size()) {
        return nullptr;
    }
    const std::vector<const Sent*>& list =
        source.group == no_group ? exits.overall : exits.by_group[source.group];
    return source.place < list.size() ? list[source.place] : nullptr;
}

std::vector<const Flow::Sent*> Flow::sent_in_other_view(const Source& source) const {
    const std::optional tier = tier_of(source);
    const auto& by_tier = exits_[source.stage].by_tier;
    const auto found = tier ? by_tier.find({tier->place, source.group == no_group}) : by_tier.end();
    return found == by_tier.end() ? std::vector<const Sent*>()
                                  : std::vector(found->second.begin(), found->second.end());
}

void Flow::send(const Source& source, std::uint32_t node, const Word& selector) {
    const auto refuse = [&](const Sent& earlier, const char* verb) {
        selector.refuse(fmt::format("{} {} be sent two ways: by {}, and by {} on line {}",
                                    name_of(source), verb, quote(selector.text),
                                    quote(earlier.selector.text), earlier.selector.line));
    };
    if (const Sent* earlier = sent_from(source)) {
        refuse(*earlier, "would");
    }
    if (const std::vector others = sent_in_other_view(source); !others.empty()) {
        refuse(*std::ranges::min(others, {}, [](const Sent* one) { return one->selector.line; }),
               "could");
    }
    if (sent_.empty() || sent_.back().node != node || sent_.back().selector.text != selector.text) {
        sent_.push_back({node, selector});
    }
    Exits& exits = exits_[source.stage];
    if (source.group != no_group && source.group >= exits.by_group.size()) {
        exits.by_group.resize(source.group + 1);
    }
    std::vector<const Sent*>& list =
        source.group == no_group ? exits.overall : exits.by_group[source.group];
    list.resize(std::max<std::size_t>(list.size(), source.place + 1));
    list[source.place] = &sent_.back();
    if (const std::optional tier = tier_of(source)) {
        exits.by_tier[{tier->place, source.group != no_group}].insert(&sent_.back());
    }
    exits.next_nodes.insert(node);
}

std::set<std::uint32_t> Flow::nodes_after(std::span<const Source> sources) const {
    std::set<std::uint32_t> nodes;
    for (const Source& source : sources) {
        if (const Sent* sent = sent_from(source)) {
            nodes.insert(sent->node);
        }
        for (const Sent* sent : sent_in_other_view(source)) {
            nodes.insert(sent->node);
        }
    }
    // A node's successors come after it, so this loop reaches them too.
    for (const std::uint32_t node : nodes) {
        nodes.insert(exits_[node].next_nodes.begin(), exits_[node].next_nodes.end());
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
    std::set<std::pair<std::optional<Tier>, bool>> views;
    for (const Source& source : all) {
        views.emplace(tier_of(source), source.group == no_group);
    }
    for (const Source& source : all) {
        const std::optional tier = tier_of(source);
        if (later.contains(source.stage) ||
            (tier && views.contains({tier, source.group != no_group}))) {
            text.name.refuse(fmt::format("{} could count one entrant twice, since {} may also have "
                                         "another of its places; leave one of them out",
                                         quote(text.name.text), name_of(source)));
        }
    }
    return all;
}

}  // namespace tourney
