#include "simulation/observers/measures.hpp"

namespace tourney {

Measures::Measures(const Design& design)
    : entrants(design.size()),
      places(entrants > most_ranked_in_full ? first_places : entrants),
      outline(design.start().outline()) {
    std::vector<std::uint32_t>& ends = outline.band_ends;
    const std::uint32_t last_apart = *std::ranges::lower_bound(ends, places);
    std::erase_if(ends, [&](std::uint32_t end) {
        return end > last_apart && end < entrants &&
               std::ranges::count(outline.rounds, end, &Cut::count) == 0 &&
               std::ranges::count(outline.stages, end, &Cut::count) == 0;
    });
    const StageRules& first = design.competition().rules(0);
    has_points = first.table != nullptr;
    has_scores = has_points && first.table->by_score;
    if (first.rounds != nullptr) {
        wins = first.rounds->wins;
        losses = first.rounds->losses;
    }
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
