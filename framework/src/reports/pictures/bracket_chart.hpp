/// A bracket as the boxes that a picture shows: one for each match that is really played.
#pragma once

#include "events/sheet/event_sheet.hpp"

#include <functional>
#include <optional>
#include <span>
#include <string>

namespace tourney::pictures {

using Results = std::span<const EventSheet::Decided>;

inline constexpr std::size_t no_box = SIZE_MAX;

/// The chance that an entrant gets to a match and wins it.
using Chances = std::function<double(MatchId, Entrant)>;

/// What a live event calls the matches.
using Numbers = std::map<MatchId, std::uint32_t>;

struct BracketChart {
    struct Side {
        Entrant entrant = nobody;
        bool expected = false;  // is only the favourite to get here

        std::string origin;           // "Winner of 3"
        std::string tag;              // the same in brief, "W3"; or "bye"
        std::size_t feeder = no_box;  // whose winner it is, if that is in the same part
        std::optional<double> chance;
        std::string score;
    };

    struct Box {
        std::uint32_t number = 0;
        std::size_t part = 0;
        std::size_t column = 0;
        std::size_t next = no_box;  // the box that it feeds
        std::array<Side, 2> sides;
        Entrant winner = nobody;
        bool crowns = false;  // its winner is the champion
        bool if_needed = false;
        std::string prize;  // "5th place"
    };

    /// The winners' bracket, say, with the names of its rounds.
    struct Part {
        std::string name;
        std::vector<std::string> columns;
    };

    std::vector<Part> parts;
    std::vector<Box> boxes;  // in the order of play
    std::string remarks;     // on byes, and on what is left out
    std::string key;         // to the tags, where the chart is too large to do without
};

/// The results give the scores. With `chances`, the open matches are filled in by letting the
/// likelier of each two go on.
BracketChart chart_of(const BracketState& state, Results results, const Chances& chances = {},
                      const Numbers& numbers = {});

}  // namespace tourney::pictures
