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

/// Rearranges the entrants of `given` into a bracket that has the matches of the rows. Nothing if
/// the rows make no bracket.
std::optional<ShownDraw> shown_bracket(const Placing& given, const Competition& competition,
                                       std::size_t stage, std::span<const Result> rows,
                                       FirstDraw known, Random& lot, const DrawTest& fits);

/// The same for groups of the sizes that `given` has. The rows do not show the groups' order.
std::optional<ShownDraw> shown_groups(const Placing& given, const Competition& competition,
                                      std::size_t stage, std::span<const Result> rows, Random& lot);

/// Joins the members into `count` groups by who plays whom. It reads the rows in order and stops at
/// `count`, since later rows would join the groups. Empty if the rows do not get that far.
std::vector<std::vector<Entrant>> linked_groups(std::span<const Entrant> members, std::size_t count,
                                                std::span<const Result> rows);

}  // namespace tourney
