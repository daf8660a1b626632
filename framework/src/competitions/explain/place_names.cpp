#include "competitions/explain/place_names.hpp"

#include "competitions/read/selector.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

namespace tourney {
namespace {

/// The places are in rising order. `name` gives the word for one, counted from 1.
std::string in_ranges(std::span<const std::uint32_t> places, std::string (*name)(std::uint64_t)) {
    std::vector<std::string> parts;
    for (std::size_t first = 0, end = 1; first < places.size(); first = end++) {
        while (end < places.size() && places[end] == places[end - 1] + 1) {
            ++end;
        }
        end = end - first == 2 ? first + 1 : end;
        parts.push_back(name(places[first] + 1) +
                        (end - first > 1 ? " to " + name(places[end - 1] + 1) : ""));
    }
    return in_a_row(parts);
}

}  // namespace

std::string place_range(std::uint32_t first, std::uint32_t end) {
    return end == first + 1
               ? ordinal(end)
               : ordinal(first + 1) + (end == first + 2 ? " and " : " to ") + ordinal(end);
}

std::string in_a_row(std::span<const std::string> items, std::string_view conjunction) {
    std::string text;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (index > 0) {
            text += index + 1 < items.size() ? ", " : fmt::format(" {} ", conjunction);
        }
        text += items[index];
    }
    return text;
}

std::string side_in_words(const Stage& stage, const Side& side) {
    return fmt::format("the {} of {}", side.as_loser ? "loser" : "winner",
                       quote(stage.match_name(side.from)));
}

PlaceNames::PlaceNames(const Machine& machine)
    : machine_(&machine), competition_(&machine.competition()) {
    const Competition& competition = *competition_;
    for (std::uint32_t index = 0; index < competition.stages.size(); ++index) {
        const Competition::Node& node = competition.stages[index];
        std::ranges::copy(node.groups, std::back_inserter(groups_[node.first_of_name]));
        const std::uint32_t groups = node.rules->frame.groups;
        const auto width = static_cast<std::uint32_t>(node.entry.layout.size() / groups);
        for (std::uint32_t cell = 0;
             groups > 1 && node.rules->plays_nothing() && cell < groups * width; ++cell) {
            const Spot spot{index, cell % groups, cell / groups};
            if (node.entry.layout[(spot.group * width) + spot.place] != bye) {
                spots_[index].push_back(spot);
            }
        }
    }
}

PlaceNames::Spot PlaceNames::spot_of(const Source& source) const {
    if (const auto found = spots_.find(source.stage); found != spots_.end()) {
        return found->second[source.place];
    }
    const Competition::Node& node = competition_->stages[source.stage];
    return {node.first_of_name,
            node.groups.size() == 1 ? source.stage - node.first_of_name : source.group,
            source.place};
}

/// `group` is empty where none is to be named.
std::string PlaceNames::phrase(std::uint32_t stage, const std::vector<std::uint32_t>& places,
                               const std::string& group) const {
    const Competition::Node& node = competition_->stages[stage];
    if (node.rules->names_matches) {
        const StageValue pattern = machine_->pattern(stage);
        const std::vector finishers = pattern->finishers();
        std::vector<std::string> exits(places.size());
        std::ranges::transform(places, exits.begin(), [&](std::uint32_t place) {
            return side_in_words(*pattern, finishers[place]);
        });
        return in_a_row(exits) + (group.empty() ? "" : " in " + group);
    }
    if (node.name == "seed") {
        return (places.size() > 1 ? "seeds " : "seed ") + in_ranges(places, with_commas) +
               (group.empty() ? "" : " of " + group);
    }
    if (group.empty() && node.groups.size() != 1 && places.size() == node.entrants) {
        return "everyone in " + quote(node.name);
    }
    return fmt::format("the {} of {}{}", in_ranges(places, ordinal),
                       group.empty() ? "" : group + " in ", quote(node.name));
}

std::string PlaceNames::of(std::span<const Source> sources, const std::string& within) const {
    using Places = std::vector<std::uint32_t>;
    std::map<std::uint32_t, std::map<std::uint32_t, Places>> by_stage;
    for (const Source& source : sources) {
        const Spot spot = spot_of(source);
        by_stage[spot.stage][spot.group].push_back(spot.place);
    }
    std::vector<std::string> phrases;
    for (auto& [stage, by_group] : by_stage) {
        std::map<Places, std::vector<std::string>> groups_with;
        const std::vector<std::string>& names = groups_.at(stage);
        for (auto& [group, places] : by_group) {
            std::ranges::sort(places);
            if (group == no_group) {
                phrases.push_back(phrase(stage, places, "") +
                                  (names.empty() ? "" : ", in the order over all its groups"));
            } else if (names[group] == within) {
                phrases.push_back(phrase(stage, places, ""));
            } else {
                groups_with[places].push_back(group_label(names[group]));
            }
        }
        for (const auto& [places, groups] : groups_with) {
            phrases.push_back(
                phrase(stage, places,
                       groups.size() == names.size() ? "each group" : list_of(groups, "and")));
        }
    }
    std::string text;
    for (const std::string& one : phrases) {
        text += (text.empty() ? "" : "; ") + one;
    }
    return text;
}

}  // namespace tourney
