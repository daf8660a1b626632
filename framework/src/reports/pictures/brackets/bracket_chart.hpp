/// A bracket as the boxes that a picture shows: one for each match that is really played.
#pragma once

#include "simulation/answers/bracket_view.hpp"

#include <functional>
#include <optional>
#include <span>
#include <string>

namespace tourney::pictures {

inline constexpr std::size_t no_box = SIZE_MAX;

struct BracketChart {
    struct Side {
        Entrant entrant = nobody;
        bool expected = false;  // the entrant is not here yet, but is the favourite

        std::string origin;           // "Winner of 3"
        std::string tag;              // the same in brief, "W3"; or "bye"
        std::size_t feeder = no_box;  // the box whose winner it is, within the same part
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
    std::string key;         // explains the tags, if the chart is large enough to need them
};

/// If `chances` is given, the likelier side of each open match is shown going on.
BracketChart chart_of(const BracketView& bracket, const MatchChances& chances = {});

}  // namespace tourney::pictures
