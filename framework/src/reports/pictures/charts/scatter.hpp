#pragma once

#include "reports/pictures/drawing.hpp"
#include "simulation/answers/intervals.hpp"

#include <span>

namespace tourney::pictures {

/// One design: what it costs, and how well it does.
struct DesignMark {
    double games;
    Estimate merit;
    std::string hue;  // a kind, such as "hue0"
    std::string tip;
};

struct Scatter {
    std::string title;
    bool is_share;  // a share is better when higher, and any other merit when lower
    std::span<const DesignMark> marks;
};

/// Whether no other mark does better for as few games, or as well for fewer.
bool is_unbeaten(const Scatter& scatter, std::size_t mark);

/// The marks are numbered from 1. Those that are unbeaten have a ring, and a dashed line joins
/// them.
Drawing draw_scatter(const Scatter& scatter);

}  // namespace tourney::pictures
