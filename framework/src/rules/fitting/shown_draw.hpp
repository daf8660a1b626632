/// The draw of a stage, as far as its rows show it.
#pragma once

#include "rules/fitting/fitting.hpp"

namespace tourney {

struct ShownDraw {
    Placing placing;
    bool is_shuffled;  // a lot has placed what the rows do not show
};

/// Whether the rows can be played on a draw.
using DrawTest = std::function<bool(const Placing&)>;

/// A match, or a whole series.
struct ShownMatch {
    Entrant winner;
    Entrant loser;
    std::size_t number;    // in the order of the rows
    bool is_open = false;  // neither side has won, so either may go on
};

/// With series, the rows of two sides that play nobody else in between are one meeting.
std::vector<ShownMatch> meetings_of(std::span<const Result> rows, std::span<const Entrant> places,
                                    bool has_series);

/// Rearranges the entrants of `given` into a bracket that has the matches of the rows. Nothing if
/// the rows make no bracket.
std::optional<ShownDraw> shown_bracket(const Placing& given, const Competition& competition,
                                       std::size_t stage, std::span<const Result> rows,
                                       const FitOptions& options, Random& lot,
                                       const DrawTest& fits);

/// Moves those who start among the losers to the lower half of a draw, in the order in which they
/// first play. Returns false, and changes nothing, unless the meetings show them all.
bool place_losers_side(std::span<Entrant> places, std::span<const ShownMatch> meetings);

/// The order of drops under which a double elimination that has just started has these meetings.
/// It is the stage's own, with as few changes as will do. Empty if it needs none.
Drops shown_drops(const Stage& stage, std::span<const ShownMatch> meetings);

/// The same for groups of the sizes that `given` has. The rows do not show the groups' order.
std::optional<ShownDraw> shown_groups(const Placing& given, const Competition& competition,
                                      std::size_t stage, std::span<const Result> rows, Random& lot);

/// Joins the members into `count` groups by who plays whom. It reads the rows in order and stops at
/// `count`, since later rows would join the groups. Empty if the rows do not get that far.
std::vector<std::vector<Entrant>> linked_groups(std::span<const Entrant> members, std::size_t count,
                                                std::span<const Result> rows);

}  // namespace tourney
