#include "rules/machine/entry.hpp"

namespace tourney {
namespace {

/// A1-B2, C1-D2, ... in the top half, and B1-A2, D1-C2, ... in the bottom half. The thirds and the
/// fourths are crossed in the same way on a losers' side.
Entry crossed_pairs(std::uint32_t stage, std::uint32_t groups, std::uint32_t sides) {
    Entry entry{.sources = {}, .layout = {}, .seeded_by = stage};
    for (std::uint32_t half = 0; half < 2 * sides; ++half) {
        for (std::uint32_t group = 0; group < groups; group += 2) {
            for (const std::uint32_t place : {0U, 1U}) {
                entry.layout.push_back(static_cast<std::uint32_t>(entry.sources.size()));
                entry.sources.push_back(
                    {stage, (half / 2 * 2) + place, group + ((half % 2) ^ place)});
            }
        }
    }
    return entry;
}

}  // namespace

Entry best_of_stage(std::uint32_t stage, std::uint32_t groups, std::uint32_t qualifiers,
                    Frame next) {
    Entry entry{{}, place_ranks(next, qualifiers), {}, stage};
    const bool has_mates = next.shape != Shape::list && groups > 1 && groups < qualifiers;
    const std::uint32_t sides = next.losers_side > 0 ? 2 : 1;
    if (has_mates && next.shape == Shape::bracket && qualifiers == 2 * groups * sides &&
        qualifiers == entry.layout.size()) {
        return crossed_pairs(stage, groups, sides);
    }
    for (std::uint32_t place = 0; place < qualifiers; ++place) {
        entry.sources.push_back({stage, place});
    }
    std::ranges::replace_if(
        entry.layout, [&](std::uint32_t rank) { return rank >= qualifiers; }, bye);
    if (has_mates && sides == 1) {
        entry.crossover.emplace(groups, qualifiers, next);
    }
    return entry;
}

std::vector<std::uint32_t> Entry::exchangeable() const {
    std::vector sets = numbers_from(0, sources.size());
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

void Seating::note_groups(const Finish& finish, std::uint32_t field) {
    cell_of_.resize(field);
    for (std::uint32_t cell = 0; cell < finish.by_group.size(); ++cell) {
        if (finish.by_group[cell] != bye) {
            cell_of_[finish.by_group[cell]] = cell;
        }
    }
}

/// This takes exactly one word from the lot, as the entry kernel does.
void Seating::look_up(const Lookup& lookup, const Finish& grouped, Random& lot) {
    note_groups(grouped, static_cast<std::uint32_t>(placing_.seeds.size()));
    std::array<Entrant, Lookup::most_groups> from_group{};
    std::uint32_t set = 0;
    for (const std::uint32_t source : lookup.sources) {
        const std::uint32_t group = cell_of_[qualifiers_[source].entrant] / grouped.group_width;
        from_group.at(group) = qualifiers_[source].entrant;
        set |= 1U << group;
    }
    const std::span way = lookup.way(set, lot.word());
    for (std::size_t slot = 0; slot < way.size(); ++slot) {
        qualifiers_[lookup.sources[slot]].entrant = from_group.at(way[slot]);
    }
}

void Seating::give_seeds(const Entry& entry, const Finish& seeding) {
    for (std::size_t source = 0; source < qualifiers_.size(); ++source) {
        placing_.seeds[qualifiers_[source].entrant] =
            entry.seeds.empty() ? nobody : entry.seeds[source];
    }
    std::uint32_t seed = 0;
    for (const Entrant entrant : seeding.order) {
        if (placing_.seeds[entrant] == nobody) {
            placing_.seeds[entrant] = seed++;
        }
    }
}

Placing& Seating::seat(const Entry& entry, std::span<const Finish> finishes, std::uint32_t field,
                       Random* lot) {
    placing_.seeds.assign(field, 0);
    qualifiers_.clear();
    for (const Source& source : entry.sources) {
        qualifiers_.push_back({source.in(finishes[source.stage]), 0});
    }
    const Finish& seeding = finishes[entry.seeded_by];
    give_seeds(entry, seeding);
    if (lot != nullptr) {
        for (const Lookup& lookup : entry.lookups) {
            look_up(lookup, finishes[lookup.grouped_by], *lot);
        }
        // The entry kernel shuffles in just this way.
        for (const std::vector<std::uint32_t>& band : entry.bands) {
            for (std::uint32_t last = 1; last < band.size(); ++last) {
                std::swap(qualifiers_[band[last]], qualifiers_[band[lot->below(last + 1)]]);
            }
        }
    }
    if (!entry.crossover) {
        placing_.places.resize(entry.layout.size());
        std::ranges::transform(entry.layout, placing_.places.begin(), [&](std::uint32_t source) {
            return source == bye ? bye : qualifiers_[source].entrant;
        });
        return placing_;
    }
    note_groups(seeding, field);
    for (Crossover::Qualifier& qualifier : qualifiers_) {
        qualifier.group = cell_of_[qualifier.entrant] / seeding.group_width;
    }
    Crossover& crossover = crossover_ ? *crossover_ : crossover_.emplace(*entry.crossover);
    const std::span places = crossover.place(qualifiers_);
    placing_.places.assign(places.begin(), places.end());
    return placing_;
}

}  // namespace tourney
