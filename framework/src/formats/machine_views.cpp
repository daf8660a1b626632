/// What a machine can be asked.
#include "formats/machine.hpp"

#include <fmt/core.h>

#include <numeric>

namespace tourney {
namespace {

/// How many groups of a draw have a first, a second, and so on.
std::vector<std::uint32_t> tier_sizes(std::span<const Entrant> places, std::uint32_t groups) {
    const std::size_t width = places.size() / groups;
    std::vector<std::uint32_t> sizes(width);
    for (std::size_t begin = 0; begin < places.size(); begin += width) {
        const auto byes = std::ranges::count(places.subspan(begin, width), bye);
        std::for_each(sizes.begin(), sizes.end() - byes, [](std::uint32_t& size) { ++size; });
    }
    return sizes;
}

}  // namespace

std::vector<std::uint32_t> Machine::group_widths() const {
    std::vector<std::uint32_t> widths;
    for (const Competition::Node& node : competition_->stages) {
        const std::size_t places =
            widths.empty() ? stage(0).places().size() : node.entry.layout.size();
        widths.push_back(static_cast<std::uint32_t>(places / node.rules->frame.groups));
    }
    return widths;
}

StageValue Machine::pattern(std::size_t stage) const {
    StageValue copy = stages_[stage].stage;
    if (!has_begun(stage)) {
        std::vector<Entrant> places = competition_->stages[stage].entry.layout;
        Entrant next = 0;
        for (Entrant& place : places) {
            place = place == bye ? bye : next++;
        }
        std::vector<std::uint32_t> seeds(competition_->entrants());
        std::iota(seeds.begin(), seeds.end(), 0U);
        copy->start(places, seeds);
    }
    return copy;
}

std::vector<std::uint8_t> Machine::going_on(std::size_t stage) const {
    std::vector<std::uint8_t> goes_on(competition_->entrants());
    for (std::size_t later = stage + 1; later < stages_.size(); ++later) {
        if (has_begun(later)) {
            for (const Entrant member : this->stage(later).members()) {
                goes_on[member] = 1;
            }
            continue;
        }
        for (const Source& source : competition_->stages[later].entry.sources) {
            if (source.stage == stage && source.in(finishes_[stage]) != bye) {
                goes_on[source.in(finishes_[stage])] = 1;
            }
        }
    }
    return goes_on;
}

/// Before the stage has a finish, a place in every group is a known stretch of the whole order.
Machine::Staying Machine::staying(std::size_t stage) const {
    Staying staying;
    if (const std::vector<Entrant>& order = finishes_[stage].order; !order.empty()) {
        const std::vector goes_on = going_on(stage);
        for (std::uint32_t place = 0; place < order.size(); ++place) {
            if (goes_on[order[place]] == 0) {
                staying.places.push_back(place);
            }
        }
        return staying;
    }
    const std::vector tiers = tier_sizes(
        has_begun(stage) ? this->stage(stage).places() : competition_->stages[stage].entry.layout,
        competition_->rules(stage).frame.groups);
    std::vector<std::uint32_t> next(tiers.size() + 1);  // the first place of a tier not yet taken
    std::inclusive_scan(tiers.begin(), tiers.end(), next.begin() + 1);
    const std::vector<std::uint32_t> begins = next;
    std::vector<bool> is_taken(begins.back());
    for (const Competition::Node& later : competition_->stages) {
        for (const Source& source : later.entry.sources) {
            if (source.stage == stage && source.place < is_taken.size()) {
                is_taken[source.group == no_group ? source.place : next[source.place]++] = true;
            }
        }
    }
    for (std::size_t tier = 0; tier < tiers.size(); ++tier) {
        staying.is_certain &= next[tier] == begins[tier] || next[tier] == begins[tier + 1];
    }
    for (std::uint32_t place = 0; place < is_taken.size(); ++place) {
        if (!is_taken[place]) {
            staying.places.push_back(place);
        }
    }
    return staying;
}

/// A file's rounds are those of the stage that gives its first places.
Outline Machine::outline() const {
    if (!competition_->file) {
        return outline_of_chain();
    }
    const Competition::File& file = *competition_->file;
    Outline whole{file.band_ends, pattern(file.places[0].stage)->outline().rounds, {}};
    std::erase_if(whole.rounds, [&](const Cut& cut) {
        const auto is_its_own = [&](const Source& place) {
            return place.stage == file.places[0].stage;
        };
        return !std::ranges::all_of(std::span(file.places).first(cut.count), is_its_own);
    });
    return whole;
}

Outline Machine::outline_of_chain() const {
    const auto outline_of = [&](std::size_t index) {
        return has_begun(index) ? stage(index).outline() : pattern(index)->outline();
    };
    const std::size_t last = stages_.size() - 1;
    Outline whole = outline_of(last);
    std::uint32_t placed = whole.band_ends.back();
    if (const std::uint32_t through = competition_->rules(last).qualifiers(placed); through > 0) {
        whole.stages.push_back({"Through", through});
    }
    for (std::size_t index = last; index-- > 0;) {
        whole.stages.insert(whole.stages.begin(), {fmt::format("Stage {}", index + 2), placed});
        const std::vector places = staying(index).places;
        auto place = places.begin();
        for (const std::uint32_t end : outline_of(index).band_ends) {
            for (; place != places.end() && *place < end; ++place) {
                ++placed;
            }
            if (placed > whole.band_ends.back()) {
                whole.band_ends.push_back(placed);
            }
        }
    }
    return whole;
}

}  // namespace tourney
