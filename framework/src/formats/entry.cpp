#include "formats/entry.hpp"

namespace tourney {
namespace {

/// A1-B2, C1-D2, ... in the top half, and B1-A2, D1-C2, ... in the bottom half.
Entry crossed_pairs(std::uint32_t stage, std::uint32_t groups) {
    Entry entry{.sources = {}, .layout = {}, .seeded_by = stage};
    for (const std::uint32_t half : {0U, 1U}) {
        for (std::uint32_t group = 0; group < groups; group += 2) {
            for (const std::uint32_t place : {0U, 1U}) {
                entry.layout.push_back(static_cast<std::uint32_t>(entry.sources.size()));
                entry.sources.push_back({stage, place, group + (half ^ place)});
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
    if (has_mates && next.shape == Shape::bracket && qualifiers == 2 * groups &&
        qualifiers == entry.layout.size()) {
        return crossed_pairs(stage, groups);
    }
    for (std::uint32_t place = 0; place < qualifiers; ++place) {
        entry.sources.push_back({stage, place});
    }
    std::ranges::replace_if(
        entry.layout, [&](std::uint32_t rank) { return rank >= qualifiers; }, bye);
    if (has_mates) {
        entry.crossover.emplace(groups, qualifiers, next);
    }
    return entry;
}

void Usher::note_groups(const Finish& finish, std::uint32_t field) {
    cell_of_.resize(field);
    for (std::uint32_t cell = 0; cell < finish.by_group.size(); ++cell) {
        if (finish.by_group[cell] != bye) {
            cell_of_[finish.by_group[cell]] = cell;
        }
    }
}

void Usher::pass_over(Finish& finish, std::span<const std::uint8_t> withdrawn,
                      std::uint32_t field) {
    const auto stays = [&](Entrant entrant) { return entrant != bye && withdrawn[entrant] == 0; };
    std::ranges::stable_partition(finish.order, stays);
    for (std::size_t begin = 0; begin < finish.by_group.size(); begin += finish.group_width) {
        std::ranges::stable_partition(std::span(finish.by_group).subspan(begin, finish.group_width),
                                      stays);
    }
    if (!finish.by_group.empty()) {
        note_groups(finish, field);
        std::ranges::stable_sort(finish.order, {}, [&](Entrant entrant) {
            return cell_of_[entrant] % finish.group_width;
        });
    }
}

void Usher::give_seeds(const Entry& entry, const Finish& seeding) {
    for (std::size_t source = 0; source < qualifiers_.size(); ++source) {
        if (qualifiers_[source].entrant != bye) {
            placing_.seeds[qualifiers_[source].entrant] =
                entry.seeds.empty() ? nobody : entry.seeds[source];
        }
    }
    std::uint32_t seed = 0;
    for (const Entrant entrant : seeding.order) {
        if (placing_.seeds[entrant] == nobody) {
            placing_.seeds[entrant] = seed++;
        }
    }
}

Placing& Usher::seat(const Entry& entry, std::span<const Finish> finishes,
                     std::span<const std::uint8_t> withdrawn, std::uint32_t field, Random* lot,
                     std::span<const KnownMatch> meetings) {
    if (!withdrawn.empty() && entry.passes_over) {
        remaining_.assign(finishes.begin(), finishes.end());
        for (Finish& finish : remaining_) {
            pass_over(finish, withdrawn, field);
        }
        finishes = remaining_;
    }
    placing_.seeds.assign(field, 0);
    qualifiers_.clear();
    for (const Source& source : entry.sources) {
        qualifiers_.push_back({source.in(finishes[source.stage]), 0});
    }
    const Finish& seeding = finishes[entry.seeded_by];
    give_seeds(entry, seeding);
    if (lot != nullptr && entry.moves_sources()) {
        note_meetings(meetings, field);
        for (const Lookup& lookup : entry.lookups) {
            look_up(entry, lookup, finishes, *lot);
        }
        draw_bands(entry, *lot);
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
