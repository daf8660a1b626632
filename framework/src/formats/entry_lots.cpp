/// The lookups and lots that move an entry's sources among their places.
#include "formats/entry.hpp"

#include <numeric>

namespace tourney {

std::vector<std::uint32_t> Entry::exchangeable() const {
    std::vector<std::uint32_t> sets(sources.size());
    std::iota(sets.begin(), sets.end(), 0U);
    const auto join = [&](std::span<const std::uint32_t> set) {
        for (const std::uint32_t source : set) {
            sets[source] = set[0];
        }
    };
    for (const Lookup& lookup : lookups) {
        join(lookup.sources);
    }
    std::ranges::for_each(bands, join);
    return sets;
}

void Usher::note_meetings(std::span<const KnownMatch> meetings, std::uint32_t field) {
    opponents_.assign(meetings.empty() ? 0 : field, bye);
    if (meetings.empty()) {
        return;
    }
    for (const Crossover::Qualifier& qualifier : qualifiers_) {
        opponents_[qualifier.entrant] = nobody;
    }
    for (const auto [one, other] : meetings) {
        if (opponents_[one] != bye && opponents_[other] != bye) {
            opponents_[one] = opponents_[one] == nobody ? other : opponents_[one];
            opponents_[other] = opponents_[other] == nobody ? one : opponents_[other];
        }
    }
}

void Usher::look_up(const Entry& entry, const Lookup& lookup, std::span<const Finish> finishes,
                    Random& lot) {
    const Finish& grouped = finishes[lookup.grouped_by];
    note_groups(grouped, static_cast<std::uint32_t>(placing_.seeds.size()));
    std::array<Entrant, Lookup::most_groups> from_group{};
    std::uint32_t set = 0;
    for (const std::uint32_t source : lookup.sources) {
        const std::uint32_t group = cell_of_[qualifiers_[source].entrant] / grouped.group_width;
        from_group.at(group) = qualifiers_[source].entrant;
        set |= 1U << group;
    }
    const auto follow = [&](std::span<const std::uint8_t> way) {
        for (std::size_t slot = 0; slot < way.size(); ++slot) {
            qualifiers_[lookup.sources[slot]].entrant = from_group.at(way[slot]);
        }
    };
    std::span chosen = lookup.way(set, lot.word());
    // Of the ways that bring the most pairs together, each stays chosen with the same chance.
    std::ptrdiff_t most = -1;
    std::uint32_t as_good = 0;
    for (std::size_t index = lookup.begins[set];
         !opponents_.empty() && index < lookup.begins[set + 1]; ++index) {
        const std::span way = std::span(lookup.ways).subspan(index * chosen.size(), chosen.size());
        follow(way);
        const auto pairs = std::ranges::count_if(entry.openers, [&](const auto& opener) {
            return opponents_[qualifiers_[opener[0]].entrant] == qualifiers_[opener[1]].entrant;
        });
        as_good = pairs > most ? 0 : as_good;
        most = std::max(most, pairs);
        if (pairs == most && lot.below(++as_good) == 0) {
            chosen = way;
        }
    }
    follow(chosen);
}

/// The entry kernel draws in just this way.
void Usher::draw_bands(const Entry& entry, Random& lot) {
    for (const std::vector<std::uint32_t>& band : entry.bands) {
        for (std::uint32_t last = 1; last < band.size(); ++last) {
            std::swap(qualifiers_[band[last]], qualifiers_[band[lot.below(last + 1)]]);
        }
    }
    if (!opponents_.empty() && !entry.bands.empty()) {
        bring_together(entry, lot);
    }
}

/// Swaps each pair that is known to meet into one of the opening matches that their bands allow.
void Usher::bring_together(const Entry& entry, Random& lot) {
    std::vector<std::uint32_t> band_of(qualifiers_.size());
    std::iota(band_of.begin(), band_of.end(), 0U);
    for (const std::vector<std::uint32_t>& band : entry.bands) {
        for (const std::uint32_t source : band) {
            band_of[source] = band[0];
        }
    }
    const auto source_of = [&](Entrant entrant) {
        return static_cast<std::uint32_t>(
            std::ranges::find(qualifiers_, entrant, &Crossover::Qualifier::entrant) -
            qualifiers_.begin());
    };
    std::vector<bool> is_taken(qualifiers_.size());
    std::vector<std::array<std::uint32_t, 2>> open;
    for (Entrant one = 0; one < opponents_.size(); ++one) {
        const Entrant other = opponents_[one];
        if (other >= bye || other < one || opponents_[other] != one) {
            continue;
        }
        const std::array bands{band_of[source_of(one)], band_of[source_of(other)]};
        open.clear();
        for (const auto [left, right] : entry.openers) {
            for (const std::array sides : {std::array{left, right}, std::array{right, left}}) {
                if (!is_taken[left] && bands == std::array{band_of[sides[0]], band_of[sides[1]]}) {
                    open.push_back(sides);
                }
            }
        }
        if (!open.empty()) {
            const auto [own, others] = open[lot.below(static_cast<std::uint32_t>(open.size()))];
            std::swap(qualifiers_[own], qualifiers_[source_of(one)]);
            std::swap(qualifiers_[others], qualifiers_[source_of(other)]);
            is_taken[own] = is_taken[others] = true;
        }
    }
}

}  // namespace tourney
