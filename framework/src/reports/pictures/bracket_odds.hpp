/// A design's bracket, with the chance of winning each match.
#pragma once

#include "reports/pictures/bracket_picture.hpp"
#include "simulation/forecast.hpp"

namespace tourney::pictures {

/// Nothing unless the deciding stage is a bracket in which every run has the same places.
std::optional<Exhibit> bracket_with_odds(const Design& design, const Forecast& forecast,
                                         const std::function<std::string(Entrant)>& name);

/// The given results, for the scores in the deciding stage's bracket. There are none where a row
/// may be one leg or one game of a competition file's match.
std::vector<EventSheet::Decided> scores_for_bracket(const Design& design);

/// The seeds, if they placed the entrants in the design's only stage.
std::span<const std::uint32_t> seeds_to_show(const Design& design,
                                             std::span<const std::uint32_t> seeds);

}  // namespace tourney::pictures
