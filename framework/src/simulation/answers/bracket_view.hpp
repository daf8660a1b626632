/// What a picture of a bracket needs to know.
#pragma once

#include "simulation/answers/forecast.hpp"
#include "simulation/plain/replay.hpp"

#include <functional>
#include <map>

namespace tourney {

/// A knockout or a double elimination that has been drawn.
struct BracketView {
    struct Decided {
        Result result;
        bool walkover = false;
    };

    std::shared_ptr<const BracketState> state;
    std::vector<std::uint32_t> seeds;               // by entrant; empty where none are shown
    std::vector<Decided> results;                   // in the order of play
    std::string title = {};                         // its stage's name, if that has one
    std::map<MatchId, std::uint32_t> numbers = {};  // if empty, the matches count from 1
};

/// The chance that an entrant gets to a match and wins it.
using MatchChances = std::function<double(MatchId, Entrant)>;

struct BracketOdds {
    BracketView bracket;        // without the matches for places below fourth
    bool has_lower_places;      // whether the competition plays those
    MatchChances chances = {};  // empty once it is over, or if they could not be counted
    std::uint64_t runs = 0;     // behind the chances; 0 where they are exact
    bool is_recounted = false;  // the chances come from the first runs, played again
};

/// Nothing unless the deciding stage is a bracket in which every run has the same places. The
/// chances refer to the forecast.
std::optional<BracketOdds> bracket_odds(const Design& design, const Forecast& forecast);

/// The deciding stage of a run that has a bracket.
BracketView bracket_of(const Design& design, const Replay& replay);

}  // namespace tourney
