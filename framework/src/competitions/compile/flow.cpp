/// Adding stages to a flow, and selecting their places. flow_exits.cpp has where they lead.
#include "competitions/compile/flow.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

namespace tourney {
namespace {

PlaceList each_apart(std::vector<Source> sources) {
    std::vector ends = numbers_from(1, sources.size() + 1);
    return {std::move(sources), std::move(ends)};
}

std::vector<Source> stretch(const PlaceList& list, const Selector& selector,
                            const std::string& owner) {
    const auto [first, end] = read_places(selector, list.sources.size(), owner);
    for (const std::uint32_t cut : {first, end}) {
        const auto band = std::ranges::lower_bound(list.band_ends, cut);
        if (cut > 0 && *band != cut) {
            selector.word.refuse(fmt::format(
                "{} splits places {} to {} of {}, which nothing tells apart: take them together, "
                "or have a match or a ranking part them",
                quote(selector.word.text), band == list.band_ends.begin() ? 1 : *(band - 1) + 1,
                *band, owner));
        }
    }
    return {list.sources.begin() + first, list.sources.begin() + end};
}

std::uint32_t group_in(const StagePlaces& stage, const std::string& group, const Word& word) {
    if (stage.groups.empty()) {
        word.refuse(fmt::format("{} asks for group {}, but {} is not played in groups",
                                quote(word.text), quote(group), quote(stage.name)));
    }
    const std::optional found = find_group(group, stage.groups);
    if (!found) {
        word.refuse(fmt::format("{} has no group {}; {}", quote(stage.name), quote(group),
                                suggest(group, stage.groups)));
    }
    return *found;
}

std::vector<Source> select_exit(const StagePlaces& stage, const Selector& selector,
                                const std::string& group) {
    const std::uint32_t place =
        stage.exits.at(fold(selector.name))[selector.kind == Selector::Kind::winner ? 0 : 1];
    if (place == nobody) {
        selector.word.refuse(fmt::format("the {} plays on in {}, and has no place yet",
                                         printable(selector.word.text), quote(stage.name)));
    }
    if (!group.empty()) {
        return {stage.by_group[group_in(stage, group, selector.word)].sources[place]};
    }
    std::vector<Source> sources;
    for (const PlaceList& group_name :
         stage.groups.empty() ? std::vector{stage.overall} : stage.by_group) {
        sources.push_back(group_name.sources[place]);
    }
    return sources;
}

/// The first place of every group, then the second, and so on. A smaller group may lack one. With
/// `only`, it takes just those groups.
std::vector<Source> select_tiers(const StagePlaces& stage, const Selector& selector,
                                 const std::set<std::uint32_t>* only) {
    const auto size = [](const PlaceList& group) { return group.sources.size(); };
    const PlaceList& largest = *std::ranges::max_element(stage.by_group, {}, size);
    const std::string owner = "each group of " + quote(stage.name);
    const std::size_t count = stretch(largest, selector, owner).size();
    const std::size_t first = read_places(selector, size(largest), owner).first;
    std::vector<Source> sources;
    for (std::size_t place = first; place < first + count; ++place) {
        for (std::uint32_t index = 0; const PlaceList& group : stage.by_group) {
            if (place < size(group) && (only == nullptr || only->contains(index))) {
                sources.push_back(group.sources[place]);
            }
            ++index;
        }
    }
    return sources;
}

}  // namespace

StagePlaces& Flow::add(const Competition& competition, std::uint32_t first_node,
                       std::vector<std::string> groups,
                       const std::vector<std::vector<std::uint32_t>>& band_ends) {
    const Competition::Node& node = competition.stages[first_node];
    stage_of_.resize(competition.stages.size(), stages_.size());
    StagePlaces& stage =
        stages_.emplace_back(StagePlaces{node.name, first_node, std::move(groups)});
    exits_.resize(competition.stages.size());
    stage.qualifiers = node.rules->qualifiers(node.entrants);
    const std::uint32_t group_count = node.rules->frame.groups;
    if (group_count == 1) {
        for (const std::vector<std::uint32_t>& ends : band_ends) {
            const auto index = static_cast<std::uint32_t>(first_node + stage.by_group.size());
            stage.by_group.push_back({places_of(index, ends.back()), ends});
        }
        stage.overall = side_by_side(stage.by_group);
        stage.by_group.resize(stage.groups.size());
        return stage;
    }
    for (std::uint32_t group = 0;
         const std::uint32_t size : group_sizes(node.entry.layout, group_count)) {
        stage.by_group.push_back(each_apart(places_of(first_node, size, group++)));
    }
    const PlaceList tiers = side_by_side(stage.by_group);
    stage.overall = each_apart(places_of(first_node, node.entrants));
    if (node.rules->has_table()) {
        exits_[first_node].tier_ends = tiers.band_ends;
        return stage;
    }
    // In a list of seeds, each group has a fixed position in every tier. So a group's places can be
    // named as overall places.
    stage.overall.band_ends = tiers.band_ends;
    for (std::uint32_t place = 0; place < tiers.sources.size(); ++place) {
        stage.by_group[tiers.sources[place].group].sources[tiers.sources[place].place] = {
            first_node, place};
    }
    return stage;
}

const StagePlaces& Flow::find(const Selector& selector) const {
    using enum Selector::Kind;
    const std::string name = selector.kind == value ? "seed" : fold(selector.name);
    const bool is_match = selector.kind == winner || selector.kind == loser;
    std::vector<std::string> names;
    for (const StagePlaces& stage : stages_) {
        if (is_match ? stage.exits.contains(name) : fold(stage.name) == name) {
            return stage;
        }
        for (const auto& [match, unused] : stage.exits) {
            names.insert(names.end(), is_match ? 1 : 0, match);
        }
        names.insert(names.end(), is_match ? 0 : 1, stage.name);
    }
    if (std::ranges::any_of(stages_,
                            [&](const StagePlaces& one) { return fold(one.name) == name; })) {
        refuse_stage_as_match(selector);
    }
    selector.word.refuse(fmt::format("there is no {} called {}; {}", is_match ? "match" : "stage",
                                     quote(selector.name), suggest(selector.name, names)));
}

std::vector<Source> Flow::select(const Selector& given, const std::string& group) const {
    const StagePlaces& stage = find(given);
    const Selector selector = stage.groups.empty() ? given : given.among_groups();
    if (selector.kind == Selector::Kind::winner || selector.kind == Selector::Kind::loser) {
        return select_exit(stage, selector, group);
    }
    const bool is_wider = stage.has_first_groups && wider_groups.contains(group);
    if (selector.kind == Selector::Kind::qualifiers) {
        if (stage.qualifiers == 0) {
            selector.word.refuse(quote(stage.name) + " needs `advance`, the number who go through");
        }
        const bool is_one_table = !exits_[stage.first_node].tier_ends.empty();
        Selector best = selector;
        best.kind = Selector::Kind::places;
        best.places =
            fmt::format("1-{}", stage.qualifiers / (is_one_table ? stage.groups.size() : 1));
        best.group = (group.empty() || is_wider) && !stage.groups.empty() ? "*" : "";
        return select(best, group);
    }
    if (is_wider && selector.group.empty() && !selector.places.empty()) {
        selector.word.refuse(fmt::format(
            "{} has several groups in {}, so write \"{}.*.{}\" for those places in each",
            quote(stage.name), quote(group), stage.name, selector.places));
    }
    if ((selector.group == "*" || (is_wider && selector.group.empty())) && !stage.groups.empty()) {
        return select_tiers(stage, selector, is_wider ? &wider_groups.at(group) : nullptr);
    }
    const std::string& group_name = selector.group.empty() ? group : selector.group;
    if (group_name.empty()) {
        return stretch(stage.overall, selector, quote(stage.name));
    }
    const std::uint32_t index = group_in(stage, group_name, selector.word);
    return stretch(stage.by_group[index], selector,
                   fmt::format("group {} of {}", quote(stage.groups[index]), quote(stage.name)));
}

std::optional<Tier> Flow::tier_of(const Source& source) const {
    const std::vector<std::uint32_t>& ends = exits_[source.stage].tier_ends;
    if (ends.empty()) {
        return std::nullopt;
    }
    const auto tier = std::ranges::upper_bound(ends, source.place) - ends.begin();
    return Tier{source.stage,
                source.group != no_group ? source.place : static_cast<std::uint32_t>(tier)};
}

}  // namespace tourney
