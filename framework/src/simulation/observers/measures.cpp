#include "simulation/observers/measures.hpp"

#include <set>

namespace tourney {

Measures::Measures(const Design& design)
    : entrants(design.size()),
      places(entrants > most_ranked_in_full ? first_places : entrants),
      outline(design.outline()),
      questions(std::make_shared<const Questions>(design)) {
    std::vector<std::uint32_t>& ends = outline.band_ends;
    const std::uint32_t last_apart = *std::ranges::lower_bound(ends, places);
    std::erase_if(ends, [&](std::uint32_t end) {
        return end > last_apart && end < entrants &&
               std::ranges::count(outline.rounds, end, &Cut::count) == 0 &&
               std::ranges::count(outline.stages, end, &Cut::count) == 0;
    });
    const StageRules& first = design.competition().rules(0);
    has_points = first.has_table();
    has_scores = has_points && first.table->by_score;
    wins = first.pairing().wins;
    losses = first.pairing().losses;
    for (const Competition::NamedPlaces& outcome : design.competition().outcomes) {
        add_outcome(outcome, design.final_order().sources);
    }
    group_widths = design.start().group_widths();
}

void Measures::add_outcome(const Competition::NamedPlaces& outcome, std::span<const Source> order) {
    const std::set<Source> wanted(outcome.places.begin(), outcome.places.end());
    NamedOutcome named{outcome.name, {}, {}};
    std::size_t covered = 0;
    for (std::size_t band = 0, begin = 0; band < bands(); begin = outline.band_ends[band++]) {
        const std::span sources = order.subspan(begin, outline.band_ends[band] - begin);
        if (std::ranges::all_of(sources, [&](const Source& one) { return wanted.contains(one); })) {
            named.bands.push_back(band);
            covered += sources.size();
        }
    }
    outcomes.push_back(covered == wanted.size()
                           ? std::move(named)
                           : NamedOutcome{outcome.name, {}, outcome.places, counted_outcomes++});
}

std::size_t Measures::band_of(std::size_t place) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(outline.band_ends, place) -
                                    outline.band_ends.begin());
}

std::string Measures::record_name(std::size_t record) const {
    return record < losses ? std::to_string(wins) + "-" + std::to_string(record)
                           : std::to_string(records() - 1 - record) + "-" + std::to_string(losses);
}

}  // namespace tourney
