#pragma once

#include "core/result.hpp"
#include "formats/bracket/state.hpp"

#include <map>
#include <string>
#include <vector>

namespace tourney {

/// What `event show` shows, as plain text and numbers.
struct EventSheet {
    /// The standings, a round's pairings or a cross-table. Cells hold users' text as it is.
    struct Grid {
        std::string title;
        std::vector<std::string> headings;
        std::vector<bool> numeric;  // by column
        std::vector<std::vector<std::string>> rows;
        std::string key = {};  // what its marks mean
    };

    struct Decided {
        Result result;
        bool walkover = false;
    };

    /// A knockout or a double elimination that has been drawn.
    struct Tree {
        std::shared_ptr<const BracketState> state;
        std::vector<std::uint32_t> seeds;               // by entrant
        std::vector<Decided> results;                   // in the order of play
        std::string title = {};                         // its stage's name, in a competition file
        std::map<MatchId, std::uint32_t> numbers = {};  // if empty, they count from 1
    };

    std::string name;
    std::string summary;  // "9 players, swiss:rounds=4, round 3 of 4"
    std::uint64_t seed = 0;
    std::vector<std::string> players;  // by entrant
    std::vector<Grid> grids;           // the standings first
    std::vector<Tree> trees;           // the latest first
    std::string winner = {};           // of a competition file, once it is over
};

}  // namespace tourney
